// Passes that the forward and deferred paths and the debug views share.

import { UNITS } from '../layout';
import { beginOpaque, type RenderContext } from './context';

function bindInputs(
  { device, targets }: RenderContext,
  names: ('sceneDepth' | 'gNormals' | 'gDiffuse' | 'gSpecular')[],
): void {
  for (const name of names) device.bind(UNITS[name], targets.texture(name));
}

export function drawGBuffer(context: RenderContext): void {
  context.targets.bind('gbuffer');
  beginOpaque(context, 'gbuffer');
  context.submitter.drawInstanced('gbuffer', context.opaque);
  bindInputs(context, ['sceneDepth', 'gNormals', 'gDiffuse', 'gSpecular']);
}

export function drawDepthAndNormals(context: RenderContext): void {
  const { device } = context;
  context.targets.bind('normals');
  device.beginPass('depth', 'none', 'write');
  device.gl.clear(device.gl.DEPTH_BUFFER_BIT);
  context.submitter.drawInstanced('normals', context.opaque);
  bindInputs(context, ['sceneDepth', 'gNormals']);
}

/** Fills the mask with the main light's shadow, from the depth and normals that are bound. */
export function collectShadows({ device, submitter, targets, visibleLights }: RenderContext): void {
  targets.bind('shadowMask');
  device.beginPass('shadow collection', 'none', 'none');
  submitter.passLight = visibleLights.main?.index ?? -1;
  submitter.drawFullScreen('collectShadows');
  device.bind(UNITS.shadowMask, targets.texture('shadowMask'));
}
