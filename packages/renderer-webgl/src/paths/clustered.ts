// The clustered forward path: one pass, in which each pixel loops over the lights of its cluster.

import type { PassName } from '../glsl/sources';
import { beginOpaque, drawBackground, type RenderContext } from './context';

/** These run from the most general shader to the shortest. Each frame uses the shortest that can shade its lights. */
export const CLUSTERED_PASSES = ['clustered', 'clusteredNoGrids', 'clusteredPlain'] as const;

const passFor = ({ visibleLights }: RenderContext): PassName =>
  CLUSTERED_PASSES[visibleLights.usesGrids ? 0 : visibleLights.plainStart > 0 ? 1 : 2];

/** Draws the blended meshes over the bound target, with every light. */
export function drawBlendedClustered(context: RenderContext): void {
  const { device, submitter } = context;
  device.beginPass('blended', 'over', 'test');
  submitter.forEachSide(context.blended, (mesh, culled) => submitter.drawSingle(passFor(context), mesh, culled));
}

export function drawClustered(context: RenderContext): void {
  const { device, submitter, targets, opaque, visibleLights } = context;
  const { gl } = device;
  targets.bind('scene');
  // Where shading is costly, a depth prepass means that each pixel is shaded once.
  const depthPrepass = visibleLights.plainStart > 2 && opaque.length > 1;
  beginOpaque(context, depthPrepass ? 'depth' : 'opaque');
  if (depthPrepass) {
    gl.drawBuffers([gl.NONE]);
    submitter.drawInstanced('depth', opaque);
    gl.drawBuffers([gl.COLOR_ATTACHMENT0]);
    device.beginPass('opaque', 'none', 'test');
  }
  submitter.drawInstanced(passFor(context), opaque);
  drawBackground(context);
  drawBlendedClustered(context);
}
