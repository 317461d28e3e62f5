// Ambient occlusion in screen space, which the opaque meshes then read.

import { defineFlags } from '../glsl/declarations';
import { variant } from '../glsl/variant';
import type { RenderContext } from './context';
import { drawDepthAndNormals } from './screen-space';

export { default as glsl } from '../glsl/passes/occlusion.glsl';

export function drawOcclusion(context: RenderContext): void {
  const { device, submitter, targets } = context;
  drawDepthAndNormals(context);
  device.beginPass('ambient occlusion', 'none', 'none');
  for (const target of ['noisyOcclusion', 'screenOcclusion'] as const) {
    targets.bind(target);
    submitter.drawFullScreen('occlusion', variant(defineFlags({ BLUR: target === 'screenOcclusion' })));
  }
}
