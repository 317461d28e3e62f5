import type { PassName } from '../glsl/sources';
import { beginOpaque, drawBackground, type Frame } from './frame';

/** From the most general to the shortest. Each frame uses the shortest that can shade its lights. */
export const CLUSTERED_PASSES = ['clustered', 'clusteredNoGrids', 'clusteredPlain'] as const;

const passFor = ({ lighting }: Frame): PassName =>
  CLUSTERED_PASSES[lighting.usesGrids ? 0 : lighting.plainStart > 0 ? 1 : 2];

/** Draws the blended meshes over the bound target, with every light. */
export function drawBlendedClustered(frame: Frame): void {
  const { device, painter } = frame;
  device.beginPass('blended', 'over', 'test');
  painter.eachLayer(frame.blended, (mesh, culled) => painter.drawOne(passFor(frame), mesh, culled));
}

export function drawClustered(frame: Frame): void {
  const { device, painter, targets, opaque, lighting } = frame;
  const { gl } = device;
  targets.bind('scene');
  // Where shading is costly, finding the depth first means that each pixel is shaded once.
  const depthFirst = lighting.plainStart > 2 && opaque.length > 1;
  beginOpaque(frame, depthFirst ? 'depth' : 'opaque');
  if (depthFirst) {
    gl.drawBuffers([gl.NONE]);
    painter.drawAll('depth', opaque);
    gl.drawBuffers([gl.COLOR_ATTACHMENT0]);
    device.beginPass('opaque', 'none', 'test');
  }
  painter.drawAll(passFor(frame), opaque);
  drawBackground(frame);
  drawBlendedClustered(frame);
}
