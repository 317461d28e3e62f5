import type { Extension, GLTF } from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  EXTTextureAVIF,
  EXTTextureWebP,
  KHRDracoMeshCompression,
  KHRLightsPunctual,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMaterialsUnlit,
  KHRMeshQuantization,
  KHRNodeVisibility,
  KHRTextureTransform,
} from '@gltf-transform/extensions';
import { InputError } from '../errors';

export const EXTENSIONS: (typeof Extension)[] = [
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  EXTTextureAVIF,
  EXTTextureWebP,
  KHRDracoMeshCompression,
  KHRLightsPunctual,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMaterialsUnlit,
  KHRMeshQuantization,
  KHRNodeVisibility,
  KHRTextureTransform,
];

/** Read from the JSON, as glTF-Transform does not know them. */
const LIGHTMAPS = ['MOZ_lightmap', 'LAMBENT_lightmap'];

const isSupported = (name: string): boolean =>
  LIGHTMAPS.includes(name) || EXTENSIONS.some((extension) => extension.EXTENSION_NAME === name);

/** Adds the extensions that a file has but does not list, as glTF-Transform reads only those that are listed. */
export function listEveryExtension(json: GLTF.IGLTF): void {
  const names = new Set(json.extensionsUsed);
  const pending: object[] = [json];
  for (const owner of pending) {
    for (const [key, value] of Object.entries(owner)) {
      if (key === 'extras' || typeof value !== 'object' || !value) continue;
      if (key === 'extensions') for (const name of Object.keys(value)) names.add(name);
      pending.push(value);
    }
  }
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
  const decoders: Record<string, unknown> = {};
  if (extensionsUsed.includes(KHRDracoMeshCompression.EXTENSION_NAME)) {
    decoders['draco3d.decoder'] = await (await import('./draco')).dracoDecoder;
  }
  if (extensionsUsed.includes(EXTMeshoptCompression.EXTENSION_NAME)) {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    decoders['meshopt.decoder'] = MeshoptDecoder;
  }
  return decoders;
}
