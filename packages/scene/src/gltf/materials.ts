import {
  type Material as GltfMaterial,
  type Texture as GltfTexture,
  ImageUtils,
  type TextureInfo,
} from '@gltf-transform/core';
import type { EmissiveStrength, PBRSpecularGlossiness, Transform } from '@gltf-transform/extensions';
import {
  type Filter,
  type Image,
  type Material,
  type MaterialMaps,
  perChannel,
  saturate,
  scale,
  type Texture,
  type WrapMode,
} from '@lambent/math';
import { platform } from '#platform';
import { InputError, inFile } from '../errors';
import { checkTextureSize, MAX_TEXTURE_SIZE } from '../platform/platform';
import type { GltfFile } from './document';
import { lightmapReader } from './lightmaps';
import { checkLimit } from './limits';

// A sampler's values are OpenGL's constants.
const WRAPS: Record<number, WrapMode> = { 33071: 'clamp', 33648: 'mirror', 10497: 'repeat' };
const NEAREST_FILTERS = [9728, 9984, 9986];
const MIP_FILTERS: Record<number, Filter> = { 9728: 'none', 9729: 'none', 9984: 'nearest', 9985: 'nearest' };

/** glTF's material for a primitive that names none. */
const DEFAULT_MATERIAL: Material = { metallic: 1, roughness: 1 };

/** 64 textures of 4096 a side, or 4 GB. */
const MAX_TEXELS = 2 ** 30;

/** A header that cannot be read gives 0, and is left for the decoder to report. */
function sizeOf(bytes: Uint8Array | null): [number, number] {
  try {
    return (bytes && ImageUtils.getSize(bytes, ImageUtils.getMimeType(bytes) ?? '')) ?? [0, 0];
  } catch {
    return [0, 0];
  }
}

async function decodeImage(texture: GltfTexture, { failures, document }: GltfFile): Promise<Image> {
  const bytes = texture.getImage();
  if (!bytes) throw failures.get(texture.getURI()) ?? new InputError('a texture has no image.');
  try {
    // The decoders take many more formats than glTF allows, some of which can refer to other files.
    if (!ImageUtils.getMimeType(bytes))
      throw new InputError('it is not PNG, JPEG, WebP or AVIF. Save it as one of those.');
    checkTextureSize(...sizeOf(bytes));
    return await platform.decodeImage(bytes);
  } catch (cause) {
    const name = texture.getURI() || texture.getName() || document.getRoot().listTextures().indexOf(texture);
    throw inFile(`cannot decode image "${name}"`, cause);
  }
}

/** Images compress well, so their sizes are added up from their headers before any is decoded. */
function checkTexelCount({ document }: GltfFile): void {
  let texels = 0;
  for (const texture of document.getRoot().listTextures()) {
    const [width, height] = sizeOf(texture.getImage());
    if (Math.max(width, height) <= MAX_TEXTURE_SIZE) texels += width * height;
  }
  checkLimit(texels, MAX_TEXELS, 'texels in its images');
}

function samplerOf(info: TextureInfo): Omit<Texture, 'image'> {
  const transform = info.getExtension<Transform>('KHR_texture_transform');
  const filter = (constant: number | null): 'nearest' | 'linear' =>
    NEAREST_FILTERS.includes(constant ?? 0) ? 'nearest' : 'linear';
  const sampler: Omit<Texture, 'image'> = {
    uvSet: transform?.getTexCoord() ?? info.getTexCoord(),
    wrapU: WRAPS[info.getWrapS()],
    wrapV: WRAPS[info.getWrapT()],
    magFilter: filter(info.getMagFilter()),
    minFilter: filter(info.getMinFilter()),
    mipFilter: MIP_FILTERS[info.getMinFilter() ?? 0] ?? 'linear',
  };
  if (!transform) return sampler;
  const [cos, sin] = [Math.cos(transform.getRotation()), Math.sin(transform.getRotation())];
  const [scaleU, scaleV] = transform.getScale();
  return { ...sampler, transform: [cos * scaleU, -sin * scaleU, sin * scaleV, cos * scaleV, ...transform.getOffset()] };
}

type MapSources = Partial<Record<keyof MaterialMaps, [GltfTexture | null, TextureInfo | null]>>;

function colorOf(factor: readonly number[]): Material {
  return { baseColor: perChannel((c) => Math.max(factor[c], 0)), opacity: saturate(factor[3] ?? 1) };
}

/** The factors and maps that depend on the workflow. */
function workflowOf(source: GltfMaterial): [Material, MapSources] {
  const glossy = source.getExtension<PBRSpecularGlossiness>('KHR_materials_pbrSpecularGlossiness');
  if (glossy) {
    return [
      {
        ...colorOf(glossy.getDiffuseFactor()),
        specular: perChannel((c) => saturate(glossy.getSpecularFactor()[c])),
        roughness: saturate(1 - glossy.getGlossinessFactor()),
      },
      {
        baseColorMap: [glossy.getDiffuseTexture(), glossy.getDiffuseTextureInfo()],
        specularGlossinessMap: [glossy.getSpecularGlossinessTexture(), glossy.getSpecularGlossinessTextureInfo()],
      },
    ];
  }
  return [
    {
      ...colorOf(source.getBaseColorFactor()),
      metallic: saturate(source.getMetallicFactor()),
      roughness: saturate(source.getRoughnessFactor()),
    },
    {
      baseColorMap: [source.getBaseColorTexture(), source.getBaseColorTextureInfo()],
      metallicRoughnessMap: [source.getMetallicRoughnessTexture(), source.getMetallicRoughnessTextureInfo()],
    },
  ];
}

/** Converts a file's materials on demand. Each material is converted once, and each image decoded once. */
export function materialReader(file: GltfFile): (source: GltfMaterial | null) => Promise<Material> {
  const images = new Map<GltfTexture, Promise<Image>>();
  const materials = new Map<GltfMaterial | null, Promise<Material>>();

  checkTexelCount(file);
  const readLightmap = lightmapReader(file, (texture) => decodeImage(texture, file));

  async function convert(source: GltfMaterial): Promise<Material> {
    const [factors, workflowMaps] = workflowOf(source);
    const strength = source.getExtension<EmissiveStrength>('KHR_materials_emissive_strength')?.getEmissiveStrength();
    const material: Material = {
      name: source.getName() || undefined,
      model: source.getExtension('KHR_materials_unlit') ? 'unlit' : 'gltf',
      ...factors,
      emissive: scale(source.getEmissiveFactor(), strength ?? 1),
      normalScale: source.getNormalScale(),
      occlusionStrength: saturate(source.getOcclusionStrength()),
      alphaMode: ({ OPAQUE: 'opaque', MASK: 'mask', BLEND: 'blend' } as const)[source.getAlphaMode()],
      alphaCutoff: source.getAlphaCutoff(),
      doubleSided: source.getDoubleSided(),
    };
    material.lightmap = await readLightmap(source);
    const maps: MapSources = {
      ...workflowMaps,
      normalMap: [source.getNormalTexture(), source.getNormalTextureInfo()],
      occlusionMap: [source.getOcclusionTexture(), source.getOcclusionTextureInfo()],
      emissiveMap: [source.getEmissiveTexture(), source.getEmissiveTextureInfo()],
    };
    await Promise.all(
      Object.entries(maps).map(async ([slot, [texture, info]]) => {
        if (!texture || !info) return;
        const image = images.get(texture) ?? decodeImage(texture, file);
        images.set(texture, image);
        material[slot as keyof MaterialMaps] = { image: await image, ...samplerOf(info) };
      }),
    );
    return material;
  }

  return (source) => {
    const material = materials.get(source) ?? (source ? convert(source) : Promise.resolve({ ...DEFAULT_MATERIAL }));
    materials.set(source, material);
    return material;
  };
}
