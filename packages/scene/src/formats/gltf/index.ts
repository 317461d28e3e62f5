import type { Source } from '../../io/source';
import type { Scene } from '../../scene/scene';
import { type GltfFiles, type LoadGltfOptions, readFiles, readGltf } from './document';
import { namingFile, openGltf } from './open';
import { variantNames } from './variants';

export type { Source } from '../../io/source';
export { animate, findAnimation } from './animate';
export type { GltfFiles, LoadGltfOptions } from './document';

/**
 * Loads the default scene of a .gltf or .glb file into world space, with skins and morph targets in their
 * default pose, and with its nodes and animations. It throws an InputError that names the file and the cause.
 */
export async function loadGltf(source: Source, options: LoadGltfOptions = {}): Promise<Scene> {
  return (await openGltf(source, options, true)).scene;
}

/** The names of a file's material variants, any of which `loadGltf` takes as its `variant`. */
export function listVariants(source: Source, options: LoadGltfOptions = {}): Promise<string[]> {
  return namingFile(source, async () => variantNames((await readGltf(source, options)).json));
}

/**
 * Reads a model and the files that it refers to, and decodes none, so that `loadGltf` can open them elsewhere. If they
 * have more than `maxBytes` in all, the error ends with `remedy`.
 */
export function collectGltf(
  source: Source,
  { maxBytes, remedy, ...options }: LoadGltfOptions & { maxBytes?: number; remedy?: string } = {},
): Promise<GltfFiles> {
  return namingFile(source, () => readFiles(source, options, { maxBytes, remedy }));
}
