// The fields of the kernels' material records, which follow from math's material table.

import type { MATERIAL_PROPERTIES, MapName, PropertyName } from '@lambent/math';
import { MAP_ROWS, PROPERTY_ROWS } from '@lambent/math/internal';

/** A choice is stored as its index. */
const PROPERTY_TYPES = { color: 'vec', number: 'f32', choice: 'i32', flag: 'i32' } as const;

type PropertyFields = { [Name in PropertyName]: (typeof PROPERTY_TYPES)[(typeof MATERIAL_PROPERTIES)[Name]['type']] };

/** Only maps hold `smoothness` and `occlusion`, and so they are 1 in a Material. */
type InputFields = PropertyFields & Record<'smoothness' | 'occlusion', 'f32'>;

/** `channels` is an array of MapChannels. */
type MaterialFields = InputFields & Record<MapName, 'Texture'> & { channels: 'ptr'; channelCount: 'i32' };

/** What maps vary over a surface. Colours come first, so that no bytes are lost to aligning them. */
export function inputFields(): InputFields {
  const properties = PROPERTY_ROWS.map(([name, { type }]) => [name, PROPERTY_TYPES[type]]);
  properties.sort((a, b) => +(b[1] === 'vec') - +(a[1] === 'vec'));
  return { ...Object.fromEntries(properties), smoothness: 'f32', occlusion: 'f32' };
}

export function materialFields(): MaterialFields {
  const maps = Object.fromEntries(MAP_ROWS.map(([name]) => [name, 'Texture'])) as Record<MapName, 'Texture'>;
  return { ...inputFields(), ...maps, channels: 'ptr', channelCount: 'i32' };
}
