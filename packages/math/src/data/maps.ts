// Which of a material's maps shading reads.

import { hasLayer } from './layers';
import type { Material } from './material';
import { MAP_ROWS, type MapName, type MaterialMap } from './material-table';
import type { Texture } from './texture';

/** The texture that shading reads for a map. It is undefined where the material lacks what the map requires. */
export function activeMap(material: Material, name: MapName, { requires, layer }: MaterialMap): Texture | undefined {
  const map = material[name];
  return map && (!requires || material[requires]) && (!layer || hasLayer(material, layer)) ? map : undefined;
}

/** The texture that holds a quantity of a material, such as `emissive`, if the material has one. */
export function mapOf(material: Material, quantity: keyof MaterialMap['channels']): Texture | undefined {
  const found = MAP_ROWS.find(([, { channels }]) => channels[quantity]);
  return found && activeMap(material, ...found);
}

/** The map whose UVs give a material its tangents, where its geometry has none. */
export function tangentMapOf(material: Material): Texture | undefined {
  return mapOf(material, 'normal') ?? mapOf(material, 'anisotropyDirection') ?? mapOf(material, 'clearcoatNormal');
}

/** Whether shading a material takes a tangent. */
export const needsTangents = (material: Material): boolean =>
  !!tangentMapOf(material) || hasLayer(material, 'anisotropy');
