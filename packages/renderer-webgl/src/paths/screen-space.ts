// Passes that the forward and deferred paths and the debug views share.

import { NO_LIGHT } from '../layout';
import { beginOpaque, type RenderContext } from './context';

export function drawGBuffer(context: RenderContext): void {
  context.targets.bind('gbuffer');
  beginOpaque(context, 'gbuffer');
  context.submitter.drawInstanced('gbuffer', context.opaque);
}

/** Fills only the parts of the G-buffer that `collectShadows` reads. */
export function drawDepthAndNormals({ device, submitter, targets, opaque }: RenderContext): void {
  targets.bind('normals');
  device.beginPass('depth', 'none', 'write');
  device.gl.clear(device.gl.DEPTH_BUFFER_BIT);
  submitter.drawInstanced('normals', opaque);
}

/** Fills the shadow mask with the main light's shadow, from the G-buffer's depth and normals. */
export function collectShadows({ device, submitter, targets, visibleLights }: RenderContext): void {
  targets.bind('shadowMask');
  device.beginPass('shadow collection', 'none', 'none');
  submitter.passLight = visibleLights.main?.index ?? NO_LIGHT;
  submitter.drawFullScreen('collectShadows');
}
