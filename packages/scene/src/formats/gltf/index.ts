import type { Source } from '../../io/source';
import type { Scene } from '../../scene/scene';
import { type ReadOptions, readGltf } from './document';
import { namingFile, openGltf } from './open';
import { variantNames } from './variants';

export type { Source } from '../../io/source';
/** The options of `loadGltf`. */
export type LoadGltfOptions = ReadOptions;

/**
 * Loads the default scene of a .gltf or .glb file into world space, with skins and morph targets in their
 * default pose. It throws an InputError that names the file and the cause.
 */
export async function loadGltf(source: Source, options: LoadGltfOptions = {}): Promise<Scene> {
  return (await openGltf(source, options)).scene;
}

/** The names of a file's material variants, any of which `loadGltf` takes as its `variant`. */
export function listVariants(source: Source, options: LoadGltfOptions = {}): Promise<string[]> {
  return namingFile(source, async () => variantNames((await readGltf(source, options)).json));
}
