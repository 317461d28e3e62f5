// Which layers a material has. Each form pays only for those.

import type { ReadonlyVec } from '../algebra/vec3';
import { reflectanceFromIor } from '../brdf/microfacet';
import type { Material, ResolvedMaterial } from './material';
import { LAYERS, type LayerName, type MATERIAL_PROPERTIES, type PropertyName } from './material-table';

type Rows = typeof MATERIAL_PROPERTIES;

/** The name of a property that a layer reads. */
export type LayerProperty = {
  [Name in PropertyName]: Rows[Name] extends { layer: string } ? Name : never;
}[PropertyName];

/** The properties of the layers at one point, with any maps applied. Each has a material's default. */
export type LayerValues = { [Name in LayerProperty]?: Rows[Name]['type'] extends 'color' ? ReadonlyVec : number };

/** A set of layers has the bit of each. */
export const layerBit = (layer: LayerName): number => 1 << LAYERS.indexOf(layer);

const differs = (color: ReadonlyVec | undefined, grey: number): boolean =>
  !!color && (color[0] !== grey || color[1] !== grey || color[2] !== grey);

/** The set of layers that change how a material looks. Only `gltf` has any, and lit glass is always shaded as `gltf`. */
export function layersOf(material: Material): number {
  const model = material.model ?? 'gltf';
  const allMetal = material.metallic === 1 && !material.metallicRoughnessMap && !material.specular;
  const transmission = !allMetal && material.transmission;
  if (model !== 'gltf' && (model === 'unlit' || !transmission)) return 0;
  const diffuseTransmission = !allMetal && material.diffuseTransmission;
  const present: Record<LayerName, unknown> = {
    specular:
      (material.ior ?? 1.5) !== 1.5 ||
      (material.specularFactor ?? 1) < 1 ||
      differs(material.specularColor, 1) ||
      material.specularFactorMap ||
      material.specularColorMap,
    iridescence: material.iridescence,
    anisotropy: material.anisotropy,
    clearcoat: material.clearcoat,
    sheen: differs(material.sheenColor, 0),
    transmission,
    volume: (transmission || diffuseTransmission) && material.thickness,
    dispersion: transmission && material.thickness && material.dispersion,
    diffuseTransmission,
  };
  return LAYERS.reduce((bits, layer, index) => (present[layer] ? bits | (1 << index) : bits), 0);
}

export const hasLayer = (material: Material, layer: LayerName): boolean => (layersOf(material) & layerBit(layer)) > 0;

/** A glass volume is seen only from outside, as its `thickness` stands for its far side. */
export const isDoubleSided = (material: Material): boolean =>
  !!material.doubleSided && !(material.thickness && hasLayer(material, 'transmission'));

/**
 * The kernels and shaders have one form for both workflows: the metallic one has a dielectric f0, and the other no
 * metal. A material with layers has the `gltf` model.
 */
export function unifyWorkflows(resolved: ResolvedMaterial): ResolvedMaterial {
  const material = layersOf(resolved) ? { ...resolved, model: 'gltf' as const } : resolved;
  if (material.specular) return { ...material, metallic: 0 };
  const f0 = reflectanceFromIor(material.model === 'gltf' ? material.ior : 1.5);
  return { ...material, specular: [f0, f0, f0] };
}

/** Whether a material gives off light that falls on others. */
export function emitsLight({ model, emissive = [0, 0, 0] }: Material): boolean {
  return model !== 'unlit' && emissive.some((value) => value > 0);
}
