// What each kind of bake does to a material.

import type { GLTF } from '@gltf-transform/core';
import type { Image, Lightmap } from '@lambent/math';
import { encodeHdr } from '../hdr';
import { LIGHTMAP_EXTENSION, LIGHTMAP_VERSION, type LightmapExtension, quantizeLightmap } from '../lightmap';
import { encodePng } from '../png';
import type { Glb } from './glb';

export type Look = { lightmap: Lightmap } | { occlusion: Image } | { unlit: Image };

const [LINEAR, CLAMP_TO_EDGE] = [9729, 33071] as const;

export const LOOK_EXTENSIONS = ['MOZ_lightmap', LIGHTMAP_EXTENSION, 'KHR_materials_unlit'];

/** Mipmaps would mix charts that lie side by side, so it has none. */
function addAtlas(glb: Glb, name: string, image: Image, earlier?: GLTF.ITexture): { index: number; texCoord: number } {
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

/** Takes every earlier lightmap of ours out of the file, and returns its texture for reuse. */
function removeEarlierLightmap(glb: Glb): GLTF.ITexture | undefined {
  const { materials = [], textures, images } = glb.json;
  let texture: GLTF.ITexture | undefined;
  const views = new Set<number>();
  for (const { extensions } of materials) {
    const ours = extensions?.[LIGHTMAP_EXTENSION] as LightmapExtension | undefined;
    if (!extensions || !ours) continue;
    texture = textures?.[(extensions.MOZ_lightmap as { index: number } | undefined)?.index ?? -1];
    views.add(ours.bufferView).add(images?.[texture?.source ?? -1]?.bufferView ?? ours.bufferView);
    extensions[LIGHTMAP_EXTENSION] = extensions.MOZ_lightmap = undefined;
  }
  glb.release([], views);
  return texture;
}

/** Stores a bake's images, and returns what gives it to a material. */
export function addLook(glb: Glb, look: Look): (material: GLTF.IMaterial) => GLTF.IMaterial {
  if ('occlusion' in look) {
    const occlusionTexture = addAtlas(glb, 'occlusion', look.occlusion);
    return (material) => ({ ...material, occlusionTexture });
  }
  const earlier = removeEarlierLightmap(glb);
  if ('unlit' in look) {
    const baseColorTexture = addAtlas(glb, 'baked colour', look.unlit, earlier);
    return ({ name, extras, alphaMode, alphaCutoff, doubleSided }) => ({
      ...{ name, extras, alphaMode, alphaCutoff, doubleSided },
      pbrMetallicRoughness: { baseColorTexture, metallicFactor: 0, roughnessFactor: 1 },
      extensions: { KHR_materials_unlit: {} },
    });
  }
  const { width, height, data, holdsLights, holdsSky } = look.lightmap;
  const { image, intensity } = quantizeLightmap(look.lightmap);
  const moz = { ...addAtlas(glb, 'lightmap', image, earlier), intensity };
  const bufferView = glb.addView(encodeHdr({ width, height, channels: 3, data }));
  const ours: LightmapExtension = { version: LIGHTMAP_VERSION, bufferView, texCoord: 1, holdsLights, holdsSky };
  return (material) => ({
    ...material,
    extensions: { ...material.extensions, MOZ_lightmap: moz, [LIGHTMAP_EXTENSION]: ours },
  });
}

/** A copy of a material whose textures, in any extension, read another UV set in place of set 1. */
export function withUvSetMoved(material: GLTF.IMaterial, set: number): GLTF.IMaterial {
  const { extras, ...rest } = material;
  const moved = JSON.parse(JSON.stringify(rest), (key, value) => (key === 'texCoord' && value === 1 ? set : value));
  return { ...moved, extras };
}
