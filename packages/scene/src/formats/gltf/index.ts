import type { Source } from '../../io/source';
import type { Scene } from '../../scene/scene';
import type { ReadOptions } from './document';
import { openGltf } from './open';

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
