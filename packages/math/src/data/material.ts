import type { Vec3 } from '../algebra/vec3';
import { checkChoice, checkInteger, checkNumber, checkObject, checkVector, label, refusal } from './check';
import { WRAP_MODES, type WrapMode } from './grid';
import { checkLightmap, type Lightmap } from './lightmap';

export const SHADING_MODELS = [
  'gltf',
  'urp',
  'standard',
  'blinn-phong',
  'phong',
  'lambert',
  'half-lambert',
  'unlit',
] as const;
export type ShadingModel = (typeof SHADING_MODELS)[number];

export const ALPHA_MODES = ['opaque', 'mask', 'blend'] as const;
export type AlphaMode = (typeof ALPHA_MODES)[number];

export const FILTERS = ['none', 'nearest', 'linear'] as const;
export type Filter = (typeof FILTERS)[number];

/** Eight-bit RGBA pixels, top row first, not premultiplied. */
export interface Image {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** An image and the way it is sampled. Wrapping defaults to `repeat` and every filter to `linear`. */
export interface Texture {
  image: Image;
  /** Which of the geometry's UV sets to use. The default is 0. */
  uvSet?: number;
  /** [a, b, c, d, e, f], which turns (u, v) into (a·u + c·v + e, b·u + d·v + f). */
  transform?: [number, number, number, number, number, number];
  wrapU?: WrapMode;
  wrapV?: WrapMode;
  magFilter?: Exclude<Filter, 'none'>;
  minFilter?: Exclude<Filter, 'none'>;
  mipFilter?: Filter;
}

export function checkImage(name: string, image: Image): Image {
  if (image?.data?.BYTES_PER_ELEMENT !== 1) {
    const pixels = '{ width, height, data } with data a Uint8Array of RGBA';
    throw refusal(name, image, `${pixels}. In a browser, draw it on a 2D canvas and pass what getImageData returns`);
  }
  const { width, height, data } = image;
  const pixelCount = checkInteger(`${name}.width`, width, 1, 16384) * checkInteger(`${name}.height`, height, 1, 16384);
  if (data.length !== pixelCount * 4) {
    throw new RangeError(
      `${name} is ${width}×${height} and needs ${pixelCount * 4} bytes of RGBA, but has ${data.length}.`,
    );
  }
  return image;
}

/** Fills in a texture's defaults, and throws a RangeError if a value makes no sense. It calls the texture `name`. */
export function resolveTexture(texture: Texture, name = 'texture'): Required<Texture> {
  if (!texture?.image)
    throw refusal(name, texture, '{ image }, where image is { width, height, data } as getImageData returns it');
  return {
    image: checkImage(`${name}.image`, texture.image),
    uvSet: checkInteger(`${name}.uvSet`, texture.uvSet ?? 0, 0, 255),
    transform: checkVector(`${name}.transform`, texture.transform ?? [1, 0, 0, 1, 0, 0], 6),
    wrapU: checkChoice(`${name}.wrapU`, texture.wrapU ?? 'repeat', WRAP_MODES),
    wrapV: checkChoice(`${name}.wrapV`, texture.wrapV ?? 'repeat', WRAP_MODES),
    magFilter: checkChoice(`${name}.magFilter`, texture.magFilter ?? 'linear', ['nearest', 'linear']),
    minFilter: checkChoice(`${name}.minFilter`, texture.minFilter ?? 'linear', ['nearest', 'linear']),
    mipFilter: checkChoice(`${name}.mipFilter`, texture.mipFilter ?? 'linear', FILTERS),
  };
}

/** Each map multiplies the factor of the same name, and uses glTF's channels. */
export interface MaterialMaps {
  /** sRGB colour, with opacity in alpha. */
  baseColorMap?: Texture;
  /** Roughness in green and metallic in blue. */
  metallicRoughnessMap?: Texture;
  /** sRGB specular colour, with smoothness in alpha. */
  specularGlossinessMap?: Texture;
  /** Tangent space, with +Y towards the top of the image. */
  normalMap?: Texture;
  /** In red. It darkens ambient light only. */
  occlusionMap?: Texture;
  /** sRGB colour. */
  emissiveMap?: Texture;
}

export const MAP_NAMES: readonly (keyof MaterialMaps)[] = [
  'baseColorMap',
  'metallicRoughnessMap',
  'specularGlossinessMap',
  'normalMap',
  'occlusionMap',
  'emissiveMap',
];

/** A material with every default filled in. Colours are linear. */
export interface ResolvedMaterial extends MaterialMaps {
  name?: string;
  model: ShadingModel;
  baseColor: Vec3;
  opacity: number;
  metallic: number;
  /** Perceptual roughness, which is one minus Unity's smoothness. */
  roughness: number;
  /** Reflectance seen head on. Giving it selects the specular workflow, which ignores `metallic`. */
  specular?: Vec3;
  /** Emitted radiance. It may exceed 1. */
  emissive: Vec3;
  normalScale: number;
  occlusionStrength: number;
  alphaMode: AlphaMode;
  /** With `mask`, the surface exists where its opacity is at least this. */
  alphaCutoff: number;
  doubleSided: boolean;
  /** The share of light that glass passes. It is not shaded: it only tells a clear bulb from an opaque one. */
  transmission: number;
  /** In the forward path, lights it at its vertices and interpolates the result (Gouraud shading). */
  perVertex: boolean;
  lightmap?: Lightmap;
}

/** `{}` is a white, opaque, single-sided non-metal of roughness 0.5. */
export type Material = Partial<ResolvedMaterial>;

/** Fills in a material's defaults, and throws a RangeError if a value makes no sense. It names `meshIndex`. */
export function resolveMaterial(material: Material, meshIndex?: number): ResolvedMaterial {
  const name = label('material', material?.name, meshIndex);
  checkObject(name, material);
  const of = `${name}:`;
  for (const map of MAP_NAMES) if (material[map]) resolveTexture(material[map], `${of} ${map}`);
  return {
    ...material,
    model: checkChoice(`${of} model`, material.model ?? 'gltf', SHADING_MODELS),
    baseColor: checkVector(`${of} baseColor`, material.baseColor ?? [1, 1, 1], 3, 0),
    opacity: checkNumber(`${of} opacity`, material.opacity ?? 1, 0, 1),
    metallic: checkNumber(`${of} metallic`, material.metallic ?? 0, 0, 1),
    roughness: checkNumber(`${of} roughness`, material.roughness ?? 0.5, 0, 1),
    specular: material.specular && checkVector(`${of} specular`, material.specular, 3, 0),
    emissive: checkVector(`${of} emissive`, material.emissive ?? [0, 0, 0], 3, 0),
    normalScale: checkNumber(`${of} normalScale`, material.normalScale ?? 1),
    occlusionStrength: checkNumber(`${of} occlusionStrength`, material.occlusionStrength ?? 1, 0, 1),
    alphaMode: checkChoice(`${of} alphaMode`, material.alphaMode ?? 'opaque', ALPHA_MODES),
    alphaCutoff: checkNumber(`${of} alphaCutoff`, material.alphaCutoff ?? 0.5, 0),
    transmission: checkNumber(`${of} transmission`, material.transmission ?? 0, 0, 1),
    doubleSided: material.doubleSided ?? false,
    perVertex: material.perVertex ?? false,
    lightmap: material.lightmap && checkLightmap(`${of} lightmap`, material.lightmap),
  };
}
