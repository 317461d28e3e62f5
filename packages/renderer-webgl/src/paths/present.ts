// The last passes of a frame, which draw onto the canvas.

import type { ToneMapper } from '@lambent/math';
import { defineAll, defineFlags, macroName } from '../glsl/declarations';
import { variant } from '../glsl/variant';
import { NO_LIGHT } from '../layout';
import type { DebugView } from '../options';
import type { RenderContext } from './context';
import { collectShadows, drawGBuffer } from './screen-space';

/** The name of a tone mapper's GLSL function. */
export const mapperOf = (name: ToneMapper): string => `toneMap${name[0].toUpperCase()}${name.slice(1)}`;

export function bindCanvas({ device: { gl }, targets }: RenderContext): void {
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.viewport(0, 0, targets.width, targets.height);
}

/** Exposes and tone-maps the radiance, and adds the unlit layer. The deferred path is then antialiased. */
export function present(context: RenderContext): void {
  const { device, submitter, targets, settings, hasUnlit } = context;
  const { toneMap, path, antialias } = settings;
  const withFxaa = antialias && path === 'deferred';
  if (withFxaa) targets.bind('displayColor');
  else bindCanvas(context);
  device.beginPass('tone mapping', 'none', 'none');
  const mapper = defineAll({ TONE_MAP: mapperOf(toneMap) });
  submitter.drawFullScreen('output', variant(mapper + defineFlags({ UNLIT_LAYER: hasUnlit })));
  if (!withFxaa) return;
  bindCanvas(context);
  device.beginPass('antialiasing', 'none', 'none');
  submitter.drawFullScreen('antialias');
}

/** Every debug view is made from a G-buffer, whatever the path. */
export function presentDebugView(context: RenderContext, name: DebugView): void {
  const { device, submitter, visibleLights } = context;
  drawGBuffer(context);
  if (visibleLights.main) collectShadows(context);
  bindCanvas(context);
  device.beginPass('debug view', 'none', 'none');
  submitter.passLight = visibleLights.main?.index ?? NO_LIGHT;
  submitter.drawFullScreen('debug', variant(defineFlags({ [`DEBUG_${macroName(name)}`]: true })));
}
