// The fields of the kernels' material records, which follow from math's material table.

import type { LayerName, MATERIAL_PROPERTIES, MapName, MapQuantity, PropertyName } from '@lambent/math';
import { MAP_ROWS, PROPERTY_ROWS } from '@lambent/math/internal';

/** A choice is stored as its index. */
const PROPERTY_TYPES = { color: 'vec', number: 'f32', choice: 'i32', flag: 'i32' } as const;

type PropertyFields = { [Name in PropertyName]: (typeof PROPERTY_TYPES)[(typeof MATERIAL_PROPERTIES)[Name]['type']] };

/** Only maps hold these, and so they are 1 in a Material. Normal maps are read with their tangent frame instead. */
type MapFields = Record<Exclude<MapQuantity, 'normal' | 'clearcoatNormal' | 'anisotropyDirection'>, 'f32'>;

/** `layers` has the LAYER_ bits of those that the material has. Their fields follow it, and mean nothing if it is 0. */
type InputFields = PropertyFields & MapFields & { layers: 'i32'; sheenTable: 'Grid' };

/** `channels` is an array of MapChannels. The UVs of `tangentMap` give tangents to a geometry that has none. */
type MaterialFields = InputFields &
  Record<MapName | 'tangentMap', 'Texture'> & { channels: 'ptr'; channelCount: 'i32' };

/** Colours come first, so that no bytes are lost to aligning them. */
function propertyFields(wanted: (layer?: LayerName) => boolean): Partial<PropertyFields> {
  const rows = PROPERTY_ROWS.filter(([, { layer }]) => wanted(layer));
  rows.sort(([, a], [, b]) => +(b.type === 'color') - +(a.type === 'color'));
  return Object.fromEntries(rows.map(([name, { type }]) => [name, PROPERTY_TYPES[type]]));
}

/** What maps vary over a surface. */
export function inputFields(): InputFields {
  return {
    ...propertyFields((layer) => !layer),
    smoothness: 'f32',
    occlusion: 'f32',
    layers: 'i32',
    ...propertyFields(Boolean),
    iridescenceThickness: 'f32',
    sheenTable: 'Grid',
  } as InputFields;
}

export function materialFields(): MaterialFields {
  const maps = Object.fromEntries(MAP_ROWS.map(([name]) => [name, 'Texture'])) as Record<MapName, 'Texture'>;
  return { ...inputFields(), ...maps, tangentMap: 'Texture', channels: 'ptr', channelCount: 'i32' };
}
