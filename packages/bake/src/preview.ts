import { type EnvironmentMap, type Image, luminance, sampleCube } from '@lambent/math';
import { toDisplay } from './display';

const PANEL_WIDTH = 512;

/** Every level and then the irradiance as panoramas, two to a row, exposed for the light from above. */
export async function previewEnvironment({ levels, irradiance }: EnvironmentMap): Promise<Image> {
  const { cubeToPanorama } = await import('@lambent/scene/panorama');
  const cubes = [...levels, irradiance];
  const [width, panelHeight] = [2 * PANEL_WIDTH, PANEL_WIDTH / 2];
  const height = Math.ceil(cubes.length / 2) * panelHeight;
  const data = new Float32Array(4 * width * height);
  for (const [index, cube] of cubes.entries()) {
    const panel = cubeToPanorama(cube, PANEL_WIDTH).data;
    const corner = (index >> 1) * panelHeight * width + (index & 1) * PANEL_WIDTH;
    for (let pixel = 0; pixel < PANEL_WIDTH * panelHeight; pixel++) {
      const at = 4 * (corner + Math.floor(pixel / PANEL_WIDTH) * width + (pixel % PANEL_WIDTH));
      data.set([panel[3 * pixel], panel[3 * pixel + 1], panel[3 * pixel + 2], 1], at);
    }
  }
  const exposure = -1 - Math.log2(luminance(sampleCube(irradiance, [0, 1, 0])) || 1);
  return toDisplay({ width, height, channels: 4, data }, { exposure });
}
