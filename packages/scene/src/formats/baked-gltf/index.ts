import type { Mesh } from '@lambent/math';
import { inFile } from '../../io/errors';
import { nameOf, type Source } from '../../io/source';
import type { Scene } from '../../scene/scene';
import type { ReadOptions } from '../gltf/document';
import { openGltf } from '../gltf/open';
import { unreadable } from '../gltf/unreadable';
import type { ObjectSettings } from '../recipe/objects';
import type { BakedAtlas } from './atlas';
import { writeBaked } from './write';

export type { BakedAtlas } from './atlas';

/** A glTF file that has been opened for baking: its scene, and the means to write the file again with the bake. */
export interface BakeableGltf {
  /** Its default scene, as `loadGltf` returns it. */
  scene: Scene;
  /** Its skinned meshes and those whose `bake` is `moving`, for a bake's option of the same name. */
  moving: Set<Mesh>;
  /** Whether any of its nodes is animated. A bake shows them as they stand. */
  animated: boolean;
  /** The whole file as a GLB, with a bake of its scene added. `meshes` is the bake's. */
  encode(meshes: ReadonlyMap<Mesh, Float32Array | undefined>, atlas: BakedAtlas): Uint8Array;
}

/** Loads a file as `loadGltf` does, and keeps what is needed to write it again. */
export async function loadGltfToBake(source: Source, options: ReadOptions = {}): Promise<BakeableGltf> {
  const opened = await openGltf(source, options);
  const { scene, placements, file, settings } = opened;
  // An image that no material uses is still written, so it must be found missing before the bake and not after.
  if (file.failures.size > 0) throw inFile(nameOf(source, 'glTF data'), unreadable(file.failures));
  const unheeded = ({ bake = 'static', texelScale = 1 }: ObjectSettings): boolean =>
    texelScale !== 1 || !['static', 'moving', 'baked'].includes(bake);
  if ([...settings.values()].some(unheeded))
    (options.onWarning ?? console.warn)(
      'A bake takes no account of texelScale, or of caster, mixed or live on a node.',
    );
  const moving = [...placements].flatMap(([node, placed]) =>
    [...placed].flatMap(([primitive, meshes]) =>
      settings.get(node)?.bake === 'moving' || (node.getSkin() && primitive.getAttribute('JOINTS_0')) ? meshes : [],
    ),
  );
  return {
    scene,
    moving: new Set(moving),
    animated: (file.json.animations?.length ?? 0) > 0,
    encode: (meshes, atlas) => writeBaked(opened, meshes, atlas),
  };
}
