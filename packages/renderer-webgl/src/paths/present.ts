// The last step of a frame, onto the canvas.

import type { Texture } from '../gl/device';
import { glslName } from '../glsl/constants';
import { defineFlags, variant } from '../glsl/sources';
import { UNITS } from '../layout';
import type { DebugView } from '../options';
import type { Frame } from './frame';
import { collectShadows, drawGBuffer } from './screen-space';

function bindCanvas({ device: { gl }, targets }: Frame): void {
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.viewport(0, 0, targets.width, targets.height);
}

export function present(frame: Frame, withUnlit: boolean): void {
  const { device, painter, targets, settings } = frame;
  const { toneMap, path, antialias } = settings;
  const smoothed = antialias && path === 'deferred';
  if (smoothed) targets.bind('display');
  else bindCanvas(frame);
  device.beginPass('tone mapping', 'none', 'none');
  device.bind(UNITS.source, targets.texture('radiance'));
  if (withUnlit) device.bind(UNITS.unlitLayer, targets.texture('unlit'));
  const mapper = `#define TONE_MAP toneMap${toneMap[0].toUpperCase()}${toneMap.slice(1)}\n`;
  painter.drawScreen('output', variant(mapper + defineFlags(withUnlit ? ['UNLIT_LAYER'] : [])));
  if (!smoothed) return;
  bindCanvas(frame);
  device.beginPass('antialiasing', 'none', 'none');
  device.bind(UNITS.source, targets.texture('display'));
  painter.drawScreen('antialias');
}

/** Every view is made from a G-buffer, whatever the path. */
export function presentDebugView(frame: Frame, name: DebugView, cascadeMaps: Texture): void {
  const { device, painter, targets, lighting } = frame;
  drawGBuffer(frame);
  if (lighting.main) collectShadows(frame);
  bindCanvas(frame);
  device.beginPass('debug view', 'none', 'none');
  device.bind(UNITS.rawDepths, cascadeMaps);
  device.bind(UNITS.source, targets.texture('radiance'));
  painter.passLight = lighting.main?.index ?? -1;
  painter.drawScreen('debug', variant(`#define DEBUG_${glslName(name)}\n`));
}
