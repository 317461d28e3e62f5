import type { VisibleSet } from '../culling';
import type { Device } from '../gl/device';
import type { ProgramCache } from '../gl/program-cache';
import type { RenderTargets } from '../gl/targets';
import type { VisibleLights } from '../lights/visible';
import type { RendererSettings } from '../options';
import type { DrawSubmitter } from '../submitter';

/** What a path has to work with. Lights and shadows are ready on the GPU. */
export interface RenderContext extends VisibleSet {
  device: Device;
  programs: ProgramCache;
  submitter: DrawSubmitter;
  targets: RenderTargets;
  visibleLights: VisibleLights;
  settings: RendererSettings;
  /** As the radiance target stores it. */
  background: number[];
  showsEnvironment: boolean;
}

/** Starts a pass that fills the bound target from nothing. */
export function beginOpaque({ device, background }: RenderContext, name: string): void {
  const { gl } = device;
  device.beginPass(name, 'none', 'write');
  gl.clearBufferfv(gl.COLOR, 0, background);
  gl.clear(gl.DEPTH_BUFFER_BIT);
}

/** Draws the environment wherever no opaque surface is. */
export function drawBackground({ device, submitter, showsEnvironment }: RenderContext): void {
  if (!showsEnvironment) return;
  device.beginPass('background', 'none', 'test');
  submitter.drawFullScreen('background');
}
