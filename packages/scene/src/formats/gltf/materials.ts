// Reads materials from a file's JSON, by the glTF paths in the material table.

import type { GLTF, Material as GltfMaterial, Texture as GltfTexture } from '@gltf-transform/core';
import {
  clamp,
  type MapName,
  type Material,
  type MaterialProperty,
  type Mesh,
  perChannel,
  type ReadonlyVec,
  saturate,
  scale,
  type Vec3,
} from '@lambent/math';
import { MAP_ROWS, PROPERTY_ROWS } from '@lambent/math/internal';
import { entryOf } from '../../entry';
import { LIGHTMAP_EXTENSION, MOZ_LIGHTMAP, storedLightmap } from '../lightmap';
import type { GltfFile } from './document';
import { EMISSIVE_STRENGTH, imageOfTexture, SPECULAR_GLOSSINESS, UNLIT } from './extensions';
import { checkTexelCount, imageReader } from './images';
import { valueAt } from './json';
import { lightmapReader } from './lightmaps';
import { samplingOf } from './texture-info';

/** glTF stores a lightmap on a material, and so each mesh that uses the material gets it. */
export type MaterialAndLightmap = Pick<Mesh, 'material' | 'lightmap'> & {
  /** The attribute of a node's instances that has the lightmap's offset for each. */
  offsetAttribute?: string;
};

interface SpecularGlossiness {
  diffuseFactor?: number[];
  diffuseTexture?: GLTF.ITextureInfo;
  glossinessFactor?: number;
}

/** glTF's material for a primitive that names none. */
const DEFAULT_MATERIAL: Material = { metallic: 1, roughness: 1 };

/** A stored value as a material holds it. One that is out of its row's range is clamped, as viewers do. */
function readProperty(row: MaterialProperty, stored: unknown): unknown {
  switch (row.type) {
    case 'number':
      return clamp((stored ?? row.gltfDefault ?? row.default) as number, row.min ?? -Infinity, row.max ?? Infinity);
    case 'color': {
      const color = (stored ?? row.default) as Vec3 | undefined;
      return color && perChannel((c) => clamp(color[c], row.min ?? -Infinity, row.max ?? Infinity));
    }
    case 'choice':
      return (stored as string | undefined)?.toLowerCase() ?? row.default;
    case 'flag':
      return stored ?? row.default;
  }
}

/** Specular-glossiness replaces the metallic-roughness block, so its colour and gloss are put at that block's paths. */
export function withTablePaths(definition: GLTF.IMaterial): GLTF.IMaterial {
  const glossy = definition.extensions?.[SPECULAR_GLOSSINESS] as SpecularGlossiness | undefined;
  if (!glossy) return definition;
  const { diffuseFactor: baseColorFactor, diffuseTexture: baseColorTexture, glossinessFactor = 1 } = glossy;
  const roughnessFactor = 1 - glossinessFactor;
  return { ...definition, pbrMetallicRoughness: { baseColorFactor, baseColorTexture, roughnessFactor } };
}

export function readProperties(definition: GLTF.IMaterial): Material {
  const { name, extensions = {} } = definition;
  const material: Material = { name: name || undefined, model: extensions[UNLIT] ? 'unlit' : 'gltf' };
  for (const [property, row] of PROPERTY_ROWS) {
    const stored = row.gltf && valueAt(definition, row.gltf.split('/'));
    // A layer's properties are left to their defaults, so that a core material stays short.
    const value = row.gltf && (stored !== undefined || !row.layer) ? readProperty(row, stored) : undefined;
    if (value !== undefined) Object.assign(material, { [property]: value });
  }
  // A distance of 0 is not valid glTF, but exporters write it to mean none, as three.js reads it.
  if (material.attenuationDistance === 0) material.attenuationDistance = Infinity;
  const strength = valueAt(extensions, [EMISSIVE_STRENGTH, 'emissiveStrength']) as number | undefined;
  material.emissive = scale(material.emissive as Vec3, strength ?? 1);
  if (!extensions[SPECULAR_GLOSSINESS]) return material;
  const { metallic: _, specular = [1, 1, 1], ...rest } = material;
  return { ...rest, specular: perChannel((c) => saturate(specular[c])) };
}

/** A material's colour and opacity, multiplied by an instance's linear RGBA. */
export function tinted({ baseColor = [1, 1, 1], opacity = 1 }: Material, color: ReadonlyVec): Material {
  return { baseColor: perChannel((c) => baseColor[c] * Math.max(color[c], 0)), opacity: opacity * saturate(color[3]) };
}

export function textureInfosOf(definition: GLTF.IMaterial): [MapName, GLTF.ITextureInfo][] {
  return MAP_ROWS.flatMap(([map, row]) => {
    const info = valueAt(definition, row.gltf.split('/')) as GLTF.ITextureInfo | undefined;
    return info ? [[map, info]] : [];
  });
}

/** Converts these of a file's materials, with null for the default. It decodes only the images that they use. */
export async function readMaterials(
  file: GltfFile,
  sources: ReadonlySet<GltfMaterial | null>,
): Promise<Map<GltfMaterial | null, MaterialAndLightmap>> {
  const { json, document } = file;
  const { materials = [], textures = [] } = json;
  const definitions = new Map<GltfMaterial, GLTF.IMaterial>();
  for (const [index, source] of document.getRoot().listMaterials().entries())
    if (sources.has(source)) definitions.set(source, withTablePaths(materials[index]));

  // glTF-Transform has one Texture for each of the file's images.
  const images = document.getRoot().listTextures();
  const imageOf = ({ index }: GLTF.ITextureInfo): GltfTexture => images[imageOfTexture(textures[index]) as number];
  const readImage = imageReader(file);
  const lightmaps = lightmapReader(file, sources, readImage);
  const used = [...definitions.values()].flatMap(textureInfosOf).map(([, info]) => imageOf(info));
  checkTexelCount([...new Set(used), ...lightmaps.images]);

  async function readMaterial(definition: GLTF.IMaterial): Promise<Material> {
    const material = readProperties(definition);
    await Promise.all(
      textureInfosOf(definition).map(async ([map, info]) => {
        material[map] = { image: await readImage(imageOf(info)), ...samplingOf(json, info) };
      }),
    );
    return material;
  }

  // A bake gives each copy of a mesh a material of its own, which differs only in its lightmap.
  const unbaked = new Map<string, Promise<Material>>();
  async function convert(source: GltfMaterial): Promise<MaterialAndLightmap> {
    const definition = definitions.get(source) as GLTF.IMaterial;
    const { [LIGHTMAP_EXTENSION]: ours, [MOZ_LIGHTMAP]: _, ...extensions } = definition.extensions ?? {};
    const read = (): Promise<Material> => readMaterial(definition);
    const [material, lightmap] = await Promise.all([
      ours ? entryOf(unbaked, JSON.stringify({ ...definition, extensions }), read) : read(),
      lightmaps.read(source),
    ]);
    return { material, lightmap, offsetAttribute: storedLightmap(definition)?.ours?.offsetAttribute };
  }

  const entries = [...sources].map(
    async (source) => [source, source ? await convert(source) : { material: { ...DEFAULT_MATERIAL } }] as const,
  );
  return new Map(await Promise.all(entries));
}
