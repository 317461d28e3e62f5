// The clustered forward path: one pass, in which each pixel loops over the lights of its cluster.

import type { PassName } from '../glsl/sources';
import { beginOpaque, type RenderContext } from './context';
import { bindCanvas } from './present';
import { drawTranslucent } from './translucent';

/** These run from the most general shader to the shortest. Each frame uses the shortest that can shade its lights. */
export const CLUSTERED_PASSES = ['clustered', 'clusteredNoGrids', 'clusteredPlain', 'clusteredSun'] as const;

export function clusteredPass({ visibleLights }: RenderContext): PassName {
  const { usesGrids, inView, directionalEnd, plainStart, areaStart, areaEnd } = visibleLights;
  if (usesGrids) return 'clustered';
  if (inView.length === 1 && directionalEnd === 1) return 'clusteredSun';
  return plainStart > areaEnd - areaStart ? 'clusteredNoGrids' : 'clusteredPlain';
}

/** Draws all that follows the opaque meshes, with every light. */
export function drawTranslucentClustered(context: RenderContext): void {
  drawTranslucent(context, (mesh, culled) => context.submitter.drawSingle(clusteredPass(context), mesh, culled));
}

export function drawClustered(context: RenderContext): void {
  const { device, submitter, targets, opaque, visibleLights, toCanvas } = context;
  const { gl } = device;
  if (toCanvas) bindCanvas(context);
  else targets.bind('scene');
  // Where shading is costly, a depth prepass means that each pixel is shaded once.
  const depthPrepass = visibleLights.plainStart > 2 && opaque.length > 1;
  beginOpaque(context, depthPrepass ? 'depth' : 'opaque');
  if (depthPrepass) {
    gl.drawBuffers([gl.NONE]);
    submitter.drawInstanced('depth', opaque);
    gl.drawBuffers([toCanvas ? gl.BACK : gl.COLOR_ATTACHMENT0]);
    device.beginPass('opaque', 'none', 'test');
  }
  submitter.drawInstanced(clusteredPass(context), opaque);
  drawTranslucentClustered(context);
}
