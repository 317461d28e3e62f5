import type { Renderable } from '../store/meshes';
import type { RenderContext } from './context';

const isUnlit = ({ batch }: Renderable): boolean => batch.material.resolved.model === 'unlit';

/**
 * Draws unlit colour into a layer of its own, against the depth that a path has left, so that exposure and tone
 * mapping can leave it alone. Returns false, having done nothing, if no unlit mesh is in view.
 */
export function drawUnlitLayer({ device, submitter, targets, opaque, blended }: RenderContext): boolean {
  if (!opaque.some(isUnlit) && !blended.some(isUnlit)) return false;
  const { gl } = device;
  submitter.beforeDraw = undefined;
  targets.bind('unlitScene');
  device.beginPass('unlit', 'none', 'test');
  gl.clearBufferfv(gl.COLOR, 0, [0, 0, 0, 0]);
  submitter.drawInstanced('unlit', opaque.filter(isUnlit));
  submitter.forEachSide(blended, (mesh, culled) => {
    device.beginPass('unlit', isUnlit(mesh) ? 'over' : 'holdout', 'test');
    submitter.drawSingle('unlit', mesh, culled);
  });
  targets.resolve('unlitLayer');
  return true;
}
