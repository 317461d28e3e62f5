import type { GLTF, Node } from '@gltf-transform/core';
import { isAreaLight, type Light, type Mesh } from '@lambent/math';
import type { MeshLayout } from '../../geometry/cut';
import { inFile } from '../../io/errors';
import { nameOf, type Source } from '../../io/source';
import type { Scene } from '../../scene/scene';
import { MESHOPT_EXTENSIONS } from '../gltf/buffers';
import type { LoadGltfOptions } from '../gltf/document';
import { type OpenedGltf, openGltf } from '../gltf/open';
import { unreadable } from '../gltf/unreadable';
import { movedNodes } from './animated';
import type { BakedAtlas } from './atlas';
import { loadMeshopt } from './meshopt';
import { DRACO } from './references';
import { type Encoders, writeBaked } from './write';

export type { BakedAtlas } from './atlas';
export { type StoredPage, storePage } from './page';

/** The options of `loadGltfToBake`. */
export interface BakeReadOptions extends LoadGltfOptions {
  /** Whether `encode` compresses with meshopt a file that did not come so. */
  compress?: boolean;
}

/** A glTF file that has been opened for baking: its scene, and the means to write the file again with the bake. */
export interface BakeableGltf {
  /** Its default scene, as `loadGltf` returns it. */
  scene: Scene;
  /** The meshes that are skinned, that an animation moves or whose `bake` is `moving`, for a bake's option of the same name. */
  moving: Set<Mesh>;
  /** Those among them that are there only because an animation moves them. They keep their shape, and so their occlusion. */
  carried: Set<Mesh>;
  /** Whether it has any animation. */
  animated: boolean;
  /** The scene's lights that an earlier bake added to the file. */
  addedLights: Light[];
  /** The whole file as a GLB, with a bake of its scene added. `meshes` is the bake's. */
  encode(meshes: ReadonlyMap<Mesh, MeshLayout | undefined>, atlas: BakedAtlas): Uint8Array;
}

/**
 * Unless it is told otherwise, a light that moves is `mixed`, so that its shadows follow it. One that changes in itself is
 * `live`, as is a moving area light, which cannot be mixed.
 */
function markMovingLights({ scene, nodeLights, settings }: OpenedGltf, moved: Set<Node>): void {
  const moves = (node: Node): boolean => moved.has(node) || settings.get(node)?.bake === 'moving';
  const places = new Set(
    [...nodeLights].flatMap(([node, lights]) => (moves(node) ? lights.map(({ position }) => position) : [])),
  );
  const tracks = scene.animations?.flatMap((animation) => animation.tracks) ?? [];
  const changing = new Set(
    tracks.flatMap((track) => ('item' in track ? track.item.targets.map(([target]) => target) : [])),
  );
  for (const light of scene.lights) {
    if (changing.has(light) || (places.has(light.position) && isAreaLight(light))) light.bake ??= 'live';
    if (places.has(light.position)) light.bake ??= 'mixed';
  }
}

function findMoving(opened: OpenedGltf): Pick<BakeableGltf, 'moving' | 'carried'> {
  const moved = movedNodes(opened.file);
  const [moving, carried] = [new Set<Mesh>(), new Set<Mesh>()];
  for (const [node, placed] of opened.placements) {
    for (const [primitive, meshes] of placed) {
      for (const mesh of meshes) {
        if (mesh.bake === 'moving' || (node.getSkin() && primitive.getAttribute('JOINTS_0'))) moving.add(mesh);
        else if (!mesh.bake && moved.has(node)) carried.add(mesh);
      }
    }
  }
  // Where nothing lit stays still, as on a turntable, the scene is baked as it stands.
  const isStill = (mesh: Mesh): boolean => !moving.has(mesh) && !carried.has(mesh) && mesh.material.model !== 'unlit';
  if (!opened.scene.meshes.some(isStill)) return { moving, carried: new Set() };
  markMovingLights(opened, moved);
  return { moving: new Set([...moving, ...carried]), carried };
}

/** A file that opened without a meshopt decoder still must, so only one that requires it counts as compressed. */
async function loadEncoders({ extensionsUsed, extensionsRequired }: GLTF.IGLTF, compress?: boolean): Promise<Encoders> {
  const usesMeshopt = compress || MESHOPT_EXTENSIONS.some((name) => extensionsRequired?.includes(name));
  return {
    meshopt: usesMeshopt ? await loadMeshopt() : undefined,
    draco: extensionsUsed?.includes(DRACO) ? await (await import('./draco-encoder')).dracoEncoder : undefined,
  };
}

/** Loads a file as `loadGltf` does, and keeps what is needed to write it again. */
export async function loadGltfToBake(source: Source, options: BakeReadOptions = {}): Promise<BakeableGltf> {
  const opened = await openGltf(source, options);
  const { scene, file, addedLights } = opened;
  // An image that no material uses is still written, so it must be found missing before the bake and not after.
  if (file.failures.size > 0) throw inFile(nameOf(source, 'glTF data'), unreadable(file.failures));
  const encoders = await loadEncoders(file.json, options.compress);
  return {
    scene,
    ...findMoving(opened),
    addedLights,
    animated: (file.json.animations?.length ?? 0) > 0,
    encode: (meshes, atlas) => writeBaked(opened, meshes, atlas, encoders),
  };
}
