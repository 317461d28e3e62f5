// What each kind of bake does to a material.

import type { GLTF } from '@gltf-transform/core';
import type { Image, Lightmap } from '@lambent/math';
import { LIGHTMAP_MAP_NAMES } from '@lambent/math/internal';
import { deflate } from '#platform';
import type { Scene } from '../../scene/scene';
import { UNLIT } from '../gltf/extensions';
import { propertiesIn } from '../gltf/json';
import { encodeHdr } from '../hdr';
import {
  BAKE_EXTENSION,
  LIGHTMAP_EXTENSION,
  LIGHTMAP_VERSION,
  type LightmapExtension,
  lightmapViews,
  MOZ_LIGHTMAP,
} from '../lightmap';
import { encodePng } from '../png';
import { extensionsWithout, type GlbEditor } from './glb';
import { quantizeLightmap } from './quantize';

/**
 * The image that a bake makes: irradiance, ambient occlusion, or the finished colour for unlit materials. With the bake's
 * `scene`, a lightmap's probes, sky and lights are stored too.
 */
export type BakedAtlas = { lightmap: Lightmap; scene?: Scene } | { occlusion: Image } | { unlit: Image };

const [LINEAR, CLAMP_TO_EDGE] = [9729, 33071] as const;

const LIGHTMAPS = [MOZ_LIGHTMAP, LIGHTMAP_EXTENSION];

export const ATLAS_EXTENSIONS = [...LIGHTMAPS, BAKE_EXTENSION, UNLIT];

/** A lightmap multiplies an unlit material's colour, so a bake neither gives it one nor takes its own. */
const isUnlit = ({ extensions }: GLTF.IMaterial): boolean => extensions?.[UNLIT] !== undefined;

/** Adds an atlas as a texture on UV set 1. It has no mipmaps, which would mix charts that lie side by side. */
function addAtlasTexture(
  glb: GlbEditor,
  name: string,
  image: Image,
  earlier?: GLTF.ITexture,
): { index: number; texCoord: number } {
  const slot = earlier && glb.json.textures?.indexOf(earlier);
  const source = glb.add(
    'images',
    { name, mimeType: 'image/png', bufferView: glb.addView(encodePng(image)) },
    earlier?.source,
  );
  const sampler =
    earlier?.sampler ??
    glb.add('samplers', { magFilter: LINEAR, minFilter: LINEAR, wrapS: CLAMP_TO_EDGE, wrapT: CLAMP_TO_EDGE });
  return { index: glb.add('textures', { name, source, sampler }, slot), texCoord: 1 };
}

/** Takes every earlier lightmap of ours off the lit materials. If that frees its texture, it returns that for reuse. */
function removeEarlierLightmap(glb: GlbEditor): GLTF.ITexture | undefined {
  const { materials = [], textures, images } = glb.json;
  const textureOf = ({ extensions }: GLTF.IMaterial): GLTF.ITexture | undefined =>
    textures?.[(extensions?.[MOZ_LIGHTMAP] as { index: number } | undefined)?.index ?? -1];
  const viewsOf = (material: GLTF.IMaterial): number[] => {
    const ours = material.extensions?.[LIGHTMAP_EXTENSION] as LightmapExtension | undefined;
    const image = images?.[textureOf(material)?.source ?? -1];
    return [...(ours ? lightmapViews(ours) : []), image?.bufferView].filter((view) => view !== undefined);
  };
  const earlier = materials.filter((material) => material.extensions?.[LIGHTMAP_EXTENSION] && !isUnlit(material));
  const kept = materials.filter(isUnlit);
  const keptTextures = new Set(kept.map(textureOf));
  const free = earlier.map(textureOf).findLast((texture) => !keptTextures.has(texture));
  glb.release([], earlier.flatMap(viewsOf), new Set(kept.flatMap(viewsOf)));
  for (const material of earlier) material.extensions = extensionsWithout(material, ...LIGHTMAPS);
  return free;
}

/** Stores a bake's images, and returns a function that makes a material's baked version. */
export function addAtlas(glb: GlbEditor, atlas: BakedAtlas): (material: GLTF.IMaterial) => GLTF.IMaterial {
  if ('occlusion' in atlas) {
    const occlusionTexture = addAtlasTexture(glb, 'occlusion', atlas.occlusion);
    return (material) => ({ ...material, occlusionTexture });
  }
  const earlier = removeEarlierLightmap(glb);
  if ('unlit' in atlas) {
    const baseColorTexture = addAtlasTexture(glb, 'baked colour', atlas.unlit, earlier);
    return ({ name, extras, alphaMode, alphaCutoff, doubleSided }) => ({
      ...{ name, extras, alphaMode, alphaCutoff, doubleSided },
      pbrMetallicRoughness: { baseColorTexture, metallicFactor: 0, roughnessFactor: 1 },
      extensions: { [UNLIT]: {} },
    });
  }
  const { width, height, data, holdsLights, holdsSky } = atlas.lightmap;
  const { image, intensity } = quantizeLightmap(atlas.lightmap);
  const moz = { ...addAtlasTexture(glb, 'lightmap', image, earlier), intensity };
  const bufferView = glb.addView(encodeHdr({ width, height, channels: 3, data }));
  const ours: LightmapExtension = { version: LIGHTMAP_VERSION, bufferView, texCoord: 1, holdsLights, holdsSky };
  for (const name of LIGHTMAP_MAP_NAMES) {
    const bytes = atlas.lightmap[name];
    if (bytes) ours[name] = glb.addView(deflate(bytes));
  }
  return (material) =>
    isUnlit(material)
      ? material
      : { ...material, extensions: { ...material.extensions, [MOZ_LIGHTMAP]: moz, [LIGHTMAP_EXTENSION]: ours } };
}

/** A copy of a material, or of a primitive's extensions, whose textures read another UV set in place of set 1. */
export function withUvSetMoved<Owner extends object>(owner: Owner, set: number): Owner {
  const copy = structuredClone(owner);
  for (const [key, value] of propertiesIn(copy)) {
    const info = value as Partial<GLTF.ITextureInfo> | null;
    // Set 1 is the default for a lightmap.
    if (info && (info.texCoord ?? (LIGHTMAPS.includes(key) ? 1 : 0)) === 1) info.texCoord = set;
  }
  return copy;
}
