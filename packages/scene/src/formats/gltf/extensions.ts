import type { Extension, GLTF } from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTTextureAVIF,
  EXTTextureWebP,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
  KHRNodeVisibility,
  KHRTextureBasisu,
} from '@gltf-transform/extensions';
import { MAP_ROWS, PROPERTY_ROWS } from '@lambent/math/internal';
import { InputError } from '../../io/errors';
import { BAKE_EXTENSION, LIGHTMAP_EXTENSION, MOZ_LIGHTMAP, RGBE_EXTENSION } from '../lightmap';
import { MESHOPT_EXTENSIONS } from './buffers';
import { extensionsIn, valueAt } from './json';

export const ANIMATION_POINTER = 'KHR_animation_pointer';
export const EMISSIVE_STRENGTH = 'KHR_materials_emissive_strength';
export const LIGHTS_AREA = 'EXT_lights_area';
export const LIGHTS_IES = 'EXT_lights_ies';
export const LIGHTS_PUNCTUAL = 'KHR_lights_punctual';
export const SPECULAR_GLOSSINESS = 'KHR_materials_pbrSpecularGlossiness';
export const TEXTURE_TRANSFORM = 'KHR_texture_transform';
export const UNLIT = 'KHR_materials_unlit';
export const VARIANTS = 'KHR_materials_variants';

/** The extensions that glTF-Transform reads for us. */
export const EXTENSIONS: (typeof Extension)[] = [
  EXTMeshGPUInstancing,
  EXTTextureAVIF,
  EXTTextureWebP,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
  KHRNodeVisibility,
  KHRTextureBasisu,
];

const IN_MATERIAL_TABLE = [...PROPERTY_ROWS, ...MAP_ROWS].flatMap(
  ([, { gltf }]) => gltf?.match(/^extensions\/(\w+)/)?.[1] ?? [],
);

const READ_FROM_JSON = [
  ...IN_MATERIAL_TABLE,
  ...[LIGHTS_AREA, LIGHTS_IES, LIGHTS_PUNCTUAL],
  ...[ANIMATION_POINTER, EMISSIVE_STRENGTH, TEXTURE_TRANSFORM, UNLIT, VARIANTS],
  ...[BAKE_EXTENSION, LIGHTMAP_EXTENSION, MOZ_LIGHTMAP, RGBE_EXTENSION],
  ...MESHOPT_EXTENSIONS,
];

const isSupported = (name: string): boolean =>
  READ_FROM_JSON.includes(name) || EXTENSIONS.some((extension) => extension.EXTENSION_NAME === name);

/** The PNG, JPEG, WebP, AVIF or KTX2 image that a texture shows. */
export function imageOfTexture({ source, extensions }: GLTF.ITexture): number | undefined {
  const others = [extensions?.EXT_texture_webp, extensions?.EXT_texture_avif, extensions?.KHR_texture_basisu] as (
    | GLTF.ITexture
    | undefined
  )[];
  return others.find((other) => other?.source !== undefined)?.source ?? source;
}

export function lightsIn({ extensions }: GLTF.IGLTF, extension: string): object[] | undefined {
  return valueAt(extensions, [extension, 'lights']) as object[] | undefined;
}

/** An IES file that a glTF file holds or names. */
export interface StoredProfile {
  name?: string;
  uri?: string;
  bufferView?: number;
}

export function profilesIn(json: GLTF.IGLTF): StoredProfile[] {
  return lightsIn(json, LIGHTS_IES) ?? [];
}

/** Adds the extensions that a file has but does not list, as glTF-Transform reads only those that are listed. */
export function listEveryExtension(json: GLTF.IGLTF): void {
  const names = new Set(json.extensionsUsed);
  for (const [name] of extensionsIn(json)) names.add(name);
  if (names.size > 0) json.extensionsUsed = [...names];
}

/** Refuses a file that cannot be shown without an extension that we lack, and warns once of each that it can. */
export function checkExtensions(
  { extensionsUsed = [], extensionsRequired = [] }: GLTF.IGLTF,
  warn: (message: string) => void,
): void {
  const missing = extensionsRequired.filter((name) => !isSupported(name));
  if (missing.length > 0) {
    throw new InputError(
      `it requires ${missing.join(' and ')}, which Lambent cannot decode. Export it again without that.`,
    );
  }
  for (const name of new Set(extensionsUsed)) {
    if (!isSupported(name)) warn(`${name} is not supported, so it has no effect on the result.`);
  }
}

/** Loads the decoders that a file needs, under the names that glTF-Transform knows them by. */
export async function loadDecoders({ extensionsUsed = [] }: GLTF.IGLTF): Promise<Record<string, unknown>> {
  if (!extensionsUsed.includes(KHRDracoMeshCompression.EXTENSION_NAME)) return {};
  return { 'draco3d.decoder': await (await import('./draco')).dracoDecoder };
}
