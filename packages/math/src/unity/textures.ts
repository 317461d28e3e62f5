import { checkNumber } from '../data/check';
import type { Material } from '../data/material';
import { resolveTexture, type Texture } from '../data/texture';
import { readPair, type UnityPair } from './values';

/** A material's maps, with their channels as Unity packs them. Only those of colour are taken to be sRGB. */
export interface UnityTextures {
  /** URP's Base Map, or Standard's Albedo. */
  baseMap?: Texture;
  /** Metallic in red, in place of the slider, and smoothness in alpha. */
  metallicGlossMap?: Texture;
  /** The specular colour, with smoothness in alpha. Giving it selects the specular workflow. */
  specGlossMap?: Texture;
  normalMap?: Texture;
  /** The default is 1. */
  normalScale?: number;
  /** Occlusion in green. */
  occlusionMap?: Texture;
  /** The default is 1. */
  occlusionStrength?: number;
  emissionMap?: Texture;
  /** The Tiling and the Offset of the main maps, for UVs that were exported to glTF. */
  tiling?: UnityPair;
  offset?: UnityPair;
}

// biome-ignore format: a list of words
export const TEXTURE_FIELDS: (keyof UnityTextures)[] = [
  'baseMap', 'metallicGlossMap', 'specGlossMap', 'normalMap', 'normalScale', 'occlusionMap', 'occlusionStrength',
  'emissionMap', 'tiling', 'offset',
];

/** A copy of a texture, in which `repack` has rewritten each texel. */
function repacked(texture: Texture, repack: (data: Uint8ClampedArray, at: number) => void): Texture {
  const data = new Uint8ClampedArray(texture.image.data);
  for (let at = 0; at < data.length; at += 4) repack(data, at);
  return { ...texture, image: { ...texture.image, data } };
}

/** The maps in glTF's channels, with the factors that they replace or need. */
export function readMaps(prefix: string, unity: UnityTextures, smoothness: number): Material {
  const [u, v] = readPair(`${prefix} tiling`, unity.tiling ?? [1, 1]);
  const [x, y] = readPair(`${prefix} offset`, unity.offset ?? [0, 0]);
  // Unity's v runs up the image, and glTF's down.
  const tiled = (unity.tiling ?? unity.offset) ? { transform: [u, 0, 0, v, x, 1 - v - y] as Texture['transform'] } : {};
  const names = ['baseMap', 'metallicGlossMap', 'specGlossMap', 'normalMap', 'occlusionMap', 'emissionMap'] as const;
  const [base, metallic, specular, normal, occlusion, emission] = names.map(
    (name) => unity[name] && { ...resolveTexture(unity[name], `${prefix} ${name}`), ...tiled },
  );
  const maps: Material = { ...(base && { baseColorMap: base }), ...(emission && { emissiveMap: emission }) };
  if (normal)
    Object.assign(maps, {
      normalMap: normal,
      normalScale: checkNumber(`${prefix} normalScale`, unity.normalScale ?? 1),
    });
  if (specular) Object.assign(maps, { specularGlossinessMap: specular, specular: [1, 1, 1] });
  else if (metallic) {
    maps.metallic = maps.roughness = 1;
    maps.metallicRoughnessMap = repacked(metallic, (data, at) => {
      data[at + 1] = 255 - smoothness * data[at + 3];
      data[at + 2] = data[at];
      data[at + 3] = 255;
    });
  }
  if (!occlusion) return maps;
  return {
    ...maps,
    occlusionMap: repacked(occlusion, (data, at) => data.copyWithin(at, at + 1, at + 2)),
    occlusionStrength: checkNumber(`${prefix} occlusionStrength`, unity.occlusionStrength ?? 1, 0, 1),
  };
}
