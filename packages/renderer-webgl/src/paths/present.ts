// The last step of a frame, onto the canvas.

import type { Texture } from '../gl/device';
import { glslName } from '../glsl/constants';
import { defineFlags, variant } from '../glsl/sources';
import { UNITS } from '../layout';
import type { DebugView } from '../options';
import type { RenderContext } from './context';
import { collectShadows, drawGBuffer } from './screen-space';

function bindCanvas({ device: { gl }, targets }: RenderContext): void {
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.viewport(0, 0, targets.width, targets.height);
}

export function present(context: RenderContext, withUnlit: boolean): void {
  const { device, submitter, targets, settings } = context;
  const { toneMap, path, antialias } = settings;
  const smoothed = antialias && path === 'deferred';
  if (smoothed) targets.bind('display');
  else bindCanvas(context);
  device.beginPass('tone mapping', 'none', 'none');
  device.bind(UNITS.source, targets.texture('radiance'));
  if (withUnlit) device.bind(UNITS.unlitLayer, targets.texture('unlit'));
  const mapper = `#define TONE_MAP toneMap${toneMap[0].toUpperCase()}${toneMap.slice(1)}\n`;
  submitter.drawFullScreen('output', variant(mapper + defineFlags(withUnlit ? ['UNLIT_LAYER'] : [])));
  if (!smoothed) return;
  bindCanvas(context);
  device.beginPass('antialiasing', 'none', 'none');
  device.bind(UNITS.source, targets.texture('display'));
  submitter.drawFullScreen('antialias');
}

/** Every view is made from a G-buffer, whatever the path. */
export function presentDebugView(context: RenderContext, name: DebugView, cascadeMaps: Texture): void {
  const { device, submitter, targets, visibleLights } = context;
  drawGBuffer(context);
  if (visibleLights.main) collectShadows(context);
  bindCanvas(context);
  device.beginPass('debug view', 'none', 'none');
  device.bind(UNITS.rawDepths, cascadeMaps);
  device.bind(UNITS.source, targets.texture('radiance'));
  submitter.passLight = visibleLights.main?.index ?? -1;
  submitter.drawFullScreen('debug', variant(`#define DEBUG_${glslName(name)}\n`));
}
