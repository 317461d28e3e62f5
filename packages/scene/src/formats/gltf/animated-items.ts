// What KHR_animation_pointer can change in materials, lights and cameras. A change is made in the item's JSON, which is
// then read as it is on loading.

import type { GLTF } from '@gltf-transform/core';
import type { Material, Texture } from '@lambent/math';
import { MAP_ROWS, PROPERTY_ROWS } from '@lambent/math/internal';
import type { AnimatedItem } from '../../nodes/types';
import { readProjection } from './cameras';
import { EMISSIVE_STRENGTH, SPECULAR_GLOSSINESS, TEXTURE_TRANSFORM } from './extensions';
import { valueAt } from './json';
import { type LightDefinition, readEmission } from './lights';
import { readProperties, textureInfosOf, tinted, withTablePaths } from './materials';
import { transformOf } from './texture-info';

const sizesUnder = (parent: string, sizes: Record<string, number>): [string, number][] =>
  Object.entries(sizes).map(([key, size]) => [`${parent}/${key}`, size]);

const materialPaths = (): [string, number][] => [
  ...PROPERTY_ROWS.flatMap(([, { type, gltf }]): [string, number][] =>
    gltf && (type === 'number' || type === 'color') ? [[gltf, type === 'color' ? 3 : 1]] : [],
  ),
  ['pbrMetallicRoughness/baseColorFactor', 4],
  [`extensions/${EMISSIVE_STRENGTH}/emissiveStrength`, 1],
  ...sizesUnder(`extensions/${SPECULAR_GLOSSINESS}`, { diffuseFactor: 4, glossinessFactor: 1 }),
  ...MAP_ROWS.flatMap(([, { gltf }]) =>
    sizesUnder(`${gltf}/extensions/${TEXTURE_TRANSFORM}`, { offset: 2, rotation: 1, scale: 2 }),
  ),
];

/** For each kind of item, the numbers in each value that can be animated, by its path. */
export const animatablePaths = (): Record<AnimatedItem['kind'], Map<string, number>> => ({
  material: new Map(materialPaths().filter(([path]) => !/\d$/.test(path))),
  light: new Map([
    ...Object.entries({ color: 3, intensity: 1, range: 1 }),
    ...sizesUnder('spot', { innerConeAngle: 1, outerConeAngle: 1 }),
  ]),
  areaLight: new Map(Object.entries({ color: 3, intensity: 1 })),
  camera: new Map([
    ...sizesUnder('perspective', { aspectRatio: 1, yfov: 1, zfar: 1, znear: 1 }),
    ...sizesUnder('orthographic', { xmag: 1, ymag: 1, zfar: 1, znear: 1 }),
  ]),
});

/** An item's fields. A material has the transform of each map under that map's name. */
function fieldsOf({ kind, definition }: AnimatedItem): object {
  if (kind === 'camera') return readProjection(definition as GLTF.ICamera);
  if (kind !== 'material') {
    // A cubic curve can swing below 0 between its keys.
    const { color = [], intensity = 1, ...rest } = readEmission(definition as LightDefinition);
    return { ...rest, color: color.map((part) => Math.max(part, 0)), intensity: Math.max(intensity, 0) };
  }
  const material = withTablePaths(definition);
  const transforms = textureInfosOf(material).map(([map, info]) => [map, transformOf(info)]);
  return { ...readProperties(material), ...Object.fromEntries(transforms) };
}

/** Sets values in an item's definition. Only the fields that this changes are written, so direct edits of others stay. */
export function changeItem(item: AnimatedItem, changes: [path: string[], value: number[]][]): void {
  const before = fieldsOf(item) as Record<string, unknown>;
  for (const [path, value] of changes) {
    const owner = valueAt(item.definition, path.slice(0, -1)) as Record<string, unknown>;
    owner[path[path.length - 1]] = value.length > 1 ? value : value[0];
  }
  const after = fieldsOf(item);
  const changed = Object.entries(after).filter(([field, value]) => String(value) !== String(before[field]));
  for (const [target, tint] of item.targets) {
    const [fields, own] = [target as Record<string, unknown>, tint && tinted(after as Material, tint)];
    for (const [field, value] of changed) {
      if (!field.endsWith('Map')) fields[field] = own?.[field as keyof Material] ?? value;
      else if (fields[field]) (fields[field] as Texture).transform = value;
    }
  }
}
