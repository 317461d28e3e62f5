import type { Mesh } from '@lambent/math';
import { inFile } from '../errors';
import type { ReadOptions } from '../gltf/document';
import { openGltf } from '../gltf/open';
import type { Scene } from '../scene';
import { nameOf, type Source } from '../source';
import type { Look } from './looks';
import { writeBaked } from './write';

export type { Look } from './looks';

export interface BakeableGltf {
  scene: Scene;
  /** Its skinned meshes, for a bake's option of the same name. */
  moving: Set<Mesh>;
  /** Whether any of its nodes is animated. A bake shows them as they stand. */
  animated: boolean;
  /** The whole file as a GLB, with a bake of its scene added. `meshes` is the bake's. */
  encode(meshes: ReadonlyMap<Mesh, Float32Array | undefined>, look: Look): Uint8Array;
}

/** Loads a file as `loadGltf` does, and keeps what is needed to write it again. */
export async function loadGltfToBake(source: Source, options: ReadOptions = {}): Promise<BakeableGltf> {
  const opened = await openGltf(source, options);
  const { scene, origins, file } = opened;
  // An image that no material uses is still written, so it must be found missing before the bake and not after.
  for (const failure of file.failures.values()) throw inFile(nameOf(source, 'glTF data'), failure);
  const skinned = [...origins].filter(
    ([, { node, primitive }]) => node.getSkin() && primitive.getAttribute('JOINTS_0'),
  );
  return {
    scene,
    moving: new Set(skinned.map(([mesh]) => mesh)),
    animated: (file.json.animations?.length ?? 0) > 0,
    encode: (meshes, look) => writeBaked(opened, meshes, look),
  };
}
