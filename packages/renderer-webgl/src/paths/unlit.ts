import type { LiveMesh } from '../store/meshes';
import type { Frame } from './frame';

const isUnlit = ({ batch }: LiveMesh): boolean => batch.material.resolved.model === 'unlit';

/**
 * Draws unlit colour into a layer of its own, against the depth that a path has left, so that exposure and tone
 * mapping can pass it by. Returns false, having done nothing, if no unlit mesh is in view.
 */
export function drawUnlitLayer({ device, painter, targets, opaque, blended }: Frame): boolean {
  if (!opaque.some(isUnlit) && !blended.some(isUnlit)) return false;
  const { gl } = device;
  painter.beforeDraw = undefined;
  targets.bind('unlitScene');
  device.beginPass('unlit', 'none', 'test');
  gl.clearBufferfv(gl.COLOR, 0, [0, 0, 0, 0]);
  painter.drawAll('unlit', opaque.filter(isUnlit));
  painter.eachLayer(blended, (mesh, culled) => {
    device.beginPass('unlit', isUnlit(mesh) ? 'over' : 'hide', 'test');
    painter.drawOne('unlit', mesh, culled);
  });
  targets.resolve('unlit');
  return true;
}
