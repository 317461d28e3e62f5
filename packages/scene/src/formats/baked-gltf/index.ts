import type { Mesh } from '@lambent/math';
import { inFile } from '../../io/errors';
import { nameOf, type Source } from '../../io/source';
import type { Scene } from '../../scene/scene';
import type { ReadOptions } from '../gltf/document';
import { openGltf } from '../gltf/open';
import { unreadable } from '../gltf/unreadable';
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
  const { scene, placements, file } = opened;
  // An image that no material uses is still written, so it must be found missing before the bake and not after.
  if (file.failures.size > 0) throw inFile(nameOf(source, 'glTF data'), unreadable(file.failures));
  const skinned = [...placements].flatMap(([node, placed]) =>
    [...placed].flatMap(([primitive, meshes]) => (node.getSkin() && primitive.getAttribute('JOINTS_0') ? meshes : [])),
  );
  return {
    scene,
    moving: new Set(skinned),
    animated: (file.json.animations?.length ?? 0) > 0,
    encode: (meshes, look) => writeBaked(opened, meshes, look),
  };
}
