// What each kind of bake does to a material.

import type { GLTF } from '@gltf-transform/core';
import type { Image, Lightmap } from '@lambent/math';
import type { Scene } from '../../scene/scene';
import { TEXTURE_TRANSFORM, UNLIT } from '../gltf/extensions';
import { propertiesIn } from '../gltf/json';
import {
  BAKE_EXTENSION,
  LIGHTMAP_EXTENSION,
  LIGHTMAP_VERSION,
  type LightmapExtension,
  lightmapViews,
  MOZ_LIGHTMAP,
} from '../lightmap';
import { encodePng } from '../png';
import { extensionsWithout, type GlbEditor, mimeTypeOf } from './glb';
import { type StoredPage, storePage } from './page';

type Pages<Page> = Page | readonly Page[];

/**
 * What a bake makes, for each of its pages: irradiance, ambient occlusion, or the finished colour for unlit materials,
 * which may be a PNG or a JPEG already. With the bake's `scene`, a lightmap's probes, sky and lights are stored too. With
 * `moz` false, it has no second copy for `MOZ_lightmap`.
 */
export type BakedAtlas =
  | { lightmap: Pages<Lightmap | StoredPage>; scene?: Scene; moz?: boolean }
  | { occlusion: Pages<Image> }
  | { unlit: Pages<Image | Uint8Array> };

/** Where in the atlas a material reads. */
export interface AtlasPlace extends Pick<LightmapExtension, 'offset' | 'offsetAttribute' | 'twoSided'> {
  page: number;
}

type Baker = (material: GLTF.IMaterial, place: AtlasPlace) => GLTF.IMaterial;

const [LINEAR, CLAMP_TO_EDGE] = [9729, 33071] as const;

export const LIGHTMAPS = [MOZ_LIGHTMAP, LIGHTMAP_EXTENSION];

export const ATLAS_EXTENSIONS = [...LIGHTMAPS, BAKE_EXTENSION, TEXTURE_TRANSFORM, UNLIT];

/** A lightmap multiplies an unlit material's colour, so a bake neither gives it one nor takes its own. */
const isUnlit = ({ extensions }: GLTF.IMaterial): boolean => extensions?.[UNLIT] !== undefined;

/** Adds an atlas as a texture on UV set 1. It has no mipmaps, which would mix charts that lie side by side. */
function addAtlasTexture(
  glb: GlbEditor,
  name: string,
  image: Image | Uint8Array,
  earlier?: GLTF.ITexture,
): { index: number; texCoord: number } {
  const slot = earlier && glb.json.textures?.indexOf(earlier);
  const bytes = image instanceof Uint8Array ? image : encodePng(image);
  const source = glb.add(
    'images',
    { name, mimeType: mimeTypeOf(bytes), bufferView: glb.addView(bytes) },
    earlier?.source,
  );
  const sampler =
    earlier?.sampler ??
    glb.add('samplers', { magFilter: LINEAR, minFilter: LINEAR, wrapS: CLAMP_TO_EDGE, wrapT: CLAMP_TO_EDGE });
  return { index: glb.add('textures', { name, source, sampler }, slot), texCoord: 1 };
}

/** Takes every earlier lightmap of ours off the lit materials. It returns the textures that this frees, for reuse. */
function removeEarlierLightmap(glb: GlbEditor): GLTF.ITexture[] {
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
  const free = [...new Set(earlier.map(textureOf))].flatMap((texture) =>
    texture && !keptTextures.has(texture) ? texture : [],
  );
  glb.release([], earlier.flatMap(viewsOf), new Set(kept.flatMap(viewsOf)));
  for (const material of earlier) material.extensions = extensionsWithout(material, ...LIGHTMAPS);
  return free;
}

function addLightmapPage(
  glb: GlbEditor,
  { views, moz, holdsLights, holdsSky }: StoredPage,
  free: GLTF.ITexture[],
): Baker {
  const copy = moz && { ...addAtlasTexture(glb, 'lightmap', moz.png, free.pop()), intensity: moz.intensity };
  const numbers = Object.fromEntries(Object.entries(views).map(([name, bytes]) => [name, glb.addView(bytes)]));
  return (material, { offset, offsetAttribute, twoSided }) => {
    if (isUnlit(material)) return material;
    const ours = {
      version: LIGHTMAP_VERSION,
      ...numbers,
      texCoord: 1,
      offset,
      offsetAttribute,
      twoSided,
      holdsLights,
      holdsSky,
    };
    // MOZ_lightmap cannot give each instance its own place.
    const theirs = copy &&
      !offsetAttribute && { [MOZ_LIGHTMAP]: { ...copy, extensions: offset && { [TEXTURE_TRANSFORM]: { offset } } } };
    return { ...material, extensions: { ...material.extensions, ...theirs, [LIGHTMAP_EXTENSION]: ours } };
  };
}

function addUnlitPage(glb: GlbEditor, image: Image | Uint8Array, free: GLTF.ITexture[]): Baker {
  const baseColorTexture = addAtlasTexture(glb, 'baked colour', image, free.pop());
  return ({ name, extras, alphaMode, alphaCutoff, doubleSided }, { twoSided }) => ({
    ...{ name, extras, alphaMode, alphaCutoff },
    doubleSided: twoSided ? undefined : doubleSided,
    pbrMetallicRoughness: { baseColorTexture, metallicFactor: 0, roughnessFactor: 1 },
    extensions: { [UNLIT]: {} },
  });
}

const listed = <Page>(pages: Pages<Page>): readonly Page[] => (Array.isArray(pages) ? pages : [pages as Page]);

function addPages(glb: GlbEditor, atlas: BakedAtlas): Baker[] {
  if ('occlusion' in atlas) {
    const textures = listed(atlas.occlusion).map((image) => addAtlasTexture(glb, 'occlusion', image));
    return textures.map((occlusionTexture) => (material) => ({ ...material, occlusionTexture }));
  }
  const free = removeEarlierLightmap(glb);
  const bakers =
    'unlit' in atlas
      ? listed(atlas.unlit).map((image) => addUnlitPage(glb, image, free))
      : listed(atlas.lightmap).map((page) =>
          addLightmapPage(glb, 'views' in page ? page : storePage(page, atlas), free),
        );
  // Nothing is renumbered, so a texture that no page has taken stays, with one pixel.
  for (const texture of free) addAtlasTexture(glb, 'unused', { width: 1, height: 1, data: new Uint8Array(4) }, texture);
  return bakers;
}

/** Stores a bake's pages, and returns a function that makes a material's baked version. */
export function addAtlas(glb: GlbEditor, atlas: BakedAtlas): Baker {
  const bakers = addPages(glb, atlas);
  return (material, place) => {
    if (!bakers[place.page])
      throw new RangeError('The bake has more pages than were given. Pass the list of them all.');
    return bakers[place.page](material, place);
  };
}

/** A copy of a material, or of a primitive's extensions, whose textures read another UV set in place of set 1. */
export function withUvSetMoved<Owner extends object>(owner: Owner, set: number): Owner {
  const copy = structuredClone(owner);
  for (const [key, value] of propertiesIn(copy)) {
    const info = value as Partial<GLTF.ITextureInfo> | null;
    // glTF-Transform renumbers a texture's own set, and leaves the one that its transform names.
    const transform = info?.extensions?.[TEXTURE_TRANSFORM] as { texCoord?: number } | undefined;
    if (info && transform?.texCoord === (info.texCoord ?? 0)) delete transform.texCoord;
    // Set 1 is the default for a lightmap.
    if (info && (info.texCoord ?? (LIGHTMAPS.includes(key) ? 1 : 0)) === 1) info.texCoord = set;
  }
  return copy;
}
