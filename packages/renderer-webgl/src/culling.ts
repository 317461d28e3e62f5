import { addScaled, type CameraView } from '@lambent/math';
import { reachAlong } from '@lambent/scene/internal';
import type { MeshStore, Renderable } from './store/meshes';
import { type Frustum, nearPlaneFor, View } from './view';

/** What the camera sees in one frame. */
export interface VisibleSet {
  /** The camera as the caller set it up. */
  camera: CameraView;
  /** Its near and far planes are fitted to the visible meshes, which keeps the depth buffer's precision. */
  view: View;
  opaque: Renderable[];
  /** The blended and the glass ones. */
  translucent: Renderable[];
}

/** Finds the meshes in a camera's frustum, and sets the `depth` of each. */
export function cullMeshes(camera: CameraView, aspectRatio: number, meshes: MeshStore): VisibleSet {
  const { position, forward, orthographic, halfHeight } = camera;
  const frustum: Frustum = {
    ...camera,
    origin: position,
    halfWidth: halfHeight * aspectRatio,
    far: Math.min(camera.far, 1e37),
  };
  const unfitted = new View(frustum);
  const opaque: Renderable[] = [];
  const translucent: Renderable[] = [];
  let nearest = Infinity;
  let farthest = 0;
  for (const mesh of meshes.all) {
    if (mesh.batch.geometry.indexCount === 0 || !unfitted.intersectsBox(mesh.box)) continue;
    const extent = reachAlong(mesh.box, forward);
    mesh.depth = unfitted.depthOf(mesh.box);
    nearest = Math.min(nearest, mesh.depth - extent);
    farthest = Math.max(farthest, mesh.depth + extent);
    (mesh.batch.material.isTranslucent ? translucent : opaque).push(mesh);
  }
  if (!(farthest > camera.near)) [nearest, farthest] = [0, camera.near + meshes.typicalSize];

  if (orthographic) {
    const margin = 0.01 * (farthest - Math.max(nearest, camera.near) + halfHeight);
    const start = Math.max(camera.near, nearest - margin);
    const far = Math.min(camera.far, farthest + margin) - start;
    return {
      camera,
      opaque,
      translucent,
      view: new View({ ...frustum, origin: addScaled(position, forward, start), near: 0, far }),
    };
  }
  const far = Math.min(camera.far, farthest * 1.01);
  const near = Math.max(camera.near || nearPlaneFor(far, meshes.typicalSize), Math.min(nearest, far) * 0.99);
  return { camera, opaque, translucent, view: new View({ ...frustum, near, far }) };
}
