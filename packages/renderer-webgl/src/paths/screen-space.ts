// Passes that the forward and deferred paths and the debug views share.

import { UNITS } from '../layout';
import { beginOpaque, type Frame } from './frame';

function bindInputs({ device, targets }: Frame, names: ('sceneDepth' | 'gNormals' | 'gDiffuse' | 'gSpecular')[]): void {
  for (const name of names) device.bind(UNITS[name], targets.texture(name));
}

export function drawGBuffer(frame: Frame): void {
  frame.targets.bind('gbuffer');
  beginOpaque(frame, 'gbuffer');
  frame.painter.drawAll('gbuffer', frame.opaque);
  bindInputs(frame, ['sceneDepth', 'gNormals', 'gDiffuse', 'gSpecular']);
}

export function drawDepthAndNormals(frame: Frame): void {
  const { device } = frame;
  frame.targets.bind('normals');
  device.beginPass('depth', 'none', 'write');
  device.gl.clear(device.gl.DEPTH_BUFFER_BIT);
  frame.painter.drawAll('normals', frame.opaque);
  bindInputs(frame, ['sceneDepth', 'gNormals']);
}

/** Fills the mask with the main light's shadow, from the depth and normals that are bound. */
export function collectShadows({ device, painter, targets, lighting }: Frame): void {
  targets.bind('shadowMask');
  device.beginPass('shadow collection', 'none', 'none');
  painter.passLight = lighting.main?.index ?? -1;
  painter.drawScreen('collectShadows');
  device.bind(UNITS.shadowMask, targets.texture('shadowMask'));
}
