import { addScaled, type CameraView } from '@lambent/math';
import { reachAlong } from '@lambent/scene/internal';
import type { LiveMesh, Meshes } from './store/meshes';
import { type Lens, nearFor, View } from './view';

/** What the camera sees in one frame. */
export interface Sight {
  /** As the caller set it up. */
  camera: CameraView;
  /** With its depth range drawn in round what is visible, which keeps the depth buffer's precision. */
  view: View;
  opaque: LiveMesh[];
  /** From back to front. */
  blended: LiveMesh[];
}

const fartherFirst = (a: LiveMesh, b: LiveMesh): number => b.depth - a.depth;

export function look(camera: CameraView, aspectRatio: number, meshes: Meshes): Sight {
  const { position, forward, orthographic, halfHeight } = camera;
  const lens: Lens = {
    ...camera,
    origin: position,
    halfWidth: halfHeight * aspectRatio,
    far: Math.min(camera.far, 1e37),
  };
  const wide = new View(lens);
  const opaque: LiveMesh[] = [];
  const blended: LiveMesh[] = [];
  let nearest = Infinity;
  let farthest = 0;
  for (const mesh of meshes.all) {
    if (mesh.batch.geometry.indexCount === 0 || !wide.sees(mesh.box)) continue;
    const reach = reachAlong(mesh.box, forward);
    mesh.depth = wide.depthOf(mesh.box);
    nearest = Math.min(nearest, mesh.depth - reach);
    farthest = Math.max(farthest, mesh.depth + reach);
    (mesh.batch.material.resolved.alphaMode === 'blend' ? blended : opaque).push(mesh);
  }
  blended.sort(fartherFirst);
  if (!(farthest > camera.near)) [nearest, farthest] = [0, camera.near + meshes.typicalSize];

  if (orthographic) {
    const margin = 0.01 * (farthest - Math.max(nearest, camera.near) + halfHeight);
    const start = Math.max(camera.near, nearest - margin);
    const far = Math.min(camera.far, farthest + margin) - start;
    return {
      camera,
      opaque,
      blended,
      view: new View({ ...lens, origin: addScaled(position, forward, start), near: 0, far }),
    };
  }
  const far = Math.min(camera.far, farthest * 1.01);
  const near = Math.max(camera.near || nearFor(far, meshes.typicalSize), Math.min(nearest, far) * 0.99);
  return { camera, opaque, blended, view: new View({ ...lens, near, far }) };
}
