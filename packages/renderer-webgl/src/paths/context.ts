import type { VisibleSet } from '../culling';
import type { Device } from '../gl/device';
import type { ProgramCache } from '../gl/program-cache';
import type { RenderTargets } from '../gl/targets';
import type { VisibleLights } from '../lights/visible';
import type { RendererSettings } from '../options';
import type { DrawSubmitter } from '../submitter';

/** What a render path draws one frame with. Its lights and shadow maps are already on the GPU. */
export interface RenderContext extends VisibleSet {
  device: Device;
  programs: ProgramCache;
  submitter: DrawSubmitter;
  targets: RenderTargets;
  visibleLights: VisibleLights;
  settings: RendererSettings;
  /** What the radiance target starts as: RGBA, pre-exposed as it stores it. */
  clearColor: number[];
  /** Whether the clustered path is to tone-map as it draws, straight to the canvas. `clearColor` is then the canvas's. */
  toCanvas: boolean;
  showsEnvironment: boolean;
  /** Whether any mesh in view is glass, and whether any is unlit. */
  hasGlass: boolean;
  hasUnlit: boolean;
}

/** Starts an opaque pass, and clears the bound target's colour and depth. */
export function beginOpaque({ device, clearColor }: RenderContext, name: string): void {
  const { gl } = device;
  device.beginPass(name, 'none', 'write');
  gl.clearBufferfv(gl.COLOR, 0, clearColor);
  gl.clear(gl.DEPTH_BUFFER_BIT);
}
