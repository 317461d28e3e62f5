import type { Device } from '../gl/device';
import type { Programs } from '../gl/programs';
import type { Targets } from '../gl/targets';
import type { Lighting } from '../lights/lighting';
import type { RendererSettings } from '../options';
import type { Painter } from '../painter';
import type { Sight } from '../sight';

/** What a path has to work with. Lights and shadows are ready on the GPU. */
export interface Frame extends Sight {
  device: Device;
  programs: Programs;
  painter: Painter;
  targets: Targets;
  lighting: Lighting;
  settings: RendererSettings;
  /** As the radiance target stores it. */
  background: number[];
  showsEnvironment: boolean;
}

/** Starts a pass that fills the bound target from nothing. */
export function beginOpaque({ device, background }: Frame, name: string): void {
  const { gl } = device;
  device.beginPass(name, 'none', 'write');
  gl.clearBufferfv(gl.COLOR, 0, background);
  gl.clear(gl.DEPTH_BUFFER_BIT);
}

/** Draws the environment wherever no opaque surface is. */
export function drawBackground({ device, painter, showsEnvironment }: Frame): void {
  if (!showsEnvironment) return;
  device.beginPass('background', 'none', 'test');
  painter.drawScreen('background');
}
