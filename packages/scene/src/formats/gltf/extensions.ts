import type { Extension, GLTF } from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTTextureAVIF,
  EXTTextureWebP,
  KHRDracoMeshCompression,
  KHRLightsPunctual,
  KHRMeshQuantization,
  KHRNodeVisibility,
  KHRTextureBasisu,
} from '@gltf-transform/extensions';
import { MAP_ROWS, PROPERTY_ROWS } from '@lambent/math/internal';
import { InputError } from '../../io/errors';
import { BAKE_EXTENSION, LIGHTMAP_EXTENSION, MOZ_LIGHTMAP, RGBE_EXTENSION } from '../lightmap';
import { MESHOPT_EXTENSIONS } from './buffers';
import { extensionsIn, valueAt } from './json';

export const EMISSIVE_STRENGTH = 'KHR_materials_emissive_strength';
export const LIGHTS_IES = 'EXT_lights_ies';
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
  KHRLightsPunctual,
  KHRMeshQuantization,
  KHRNodeVisibility,
  KHRTextureBasisu,
];

const IN_MATERIAL_TABLE = [...PROPERTY_ROWS, ...MAP_ROWS].flatMap(
  ([, { gltf }]) => gltf?.match(/^extensions\/(\w+)/)?.[1] ?? [],
);

const READ_FROM_JSON = [
  ...IN_MATERIAL_TABLE,
  ...[EMISSIVE_STRENGTH, LIGHTS_IES, TEXTURE_TRANSFORM, UNLIT, VARIANTS],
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

/** An IES file that a glTF file holds or names. */
export interface StoredProfile {
  name?: string;
  uri?: string;
  bufferView?: number;
}

export function profilesIn({ extensions }: GLTF.IGLTF): StoredProfile[] {
  return (valueAt(extensions, [LIGHTS_IES, 'lights']) as StoredProfile[] | undefined) ?? [];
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
