import type { RealtimeKernels } from '@lambent/kernels-as/realtime';
import { luminance } from '@lambent/math';
import { DataTexture } from '../gl/data-texture';
import type { Device } from '../gl/device';
import { FIELDS, GRID_ROW, LIGHT_ROW, UNITS } from '../layout';
import type { View } from '../view';
import { isPlain, type LiveLight, LiveLights } from './live';
import { LightTable } from './table';

/** The lights of one frame, on the GPU. */
export class Lighting {
  readonly live: LiveLights;
  readonly table = new LightTable();
  /** Those that reach the view: directional ones, then local ones with no range, then the rest, and plain ones last. */
  readonly inView: LiveLight[] = [];
  directionalEnd = 0;
  unrangedEnd = 0;
  plainStart = 0;
  /** Whether any of them has a cookie, a profile or a falloff table. */
  usesGrids = false;
  /** The brightest directional light that may be per-pixel. */
  main?: LiveLight;
  private readonly lightData: DataTexture;
  private readonly gridData: DataTexture;
  private uploadedGrids?: Float32Array;

  constructor(device: Device, kernels: RealtimeKernels) {
    const { gl } = device;
    this.live = new LiveLights(kernels);
    this.lightData = new DataTexture(device, 'The light table', UNITS.lightData, LIGHT_ROW, [
      gl.RGBA32F,
      gl.RGBA,
      gl.FLOAT,
    ]);
    this.gridData = new DataTexture(device, 'The table of cookies', UNITS.gridData, GRID_ROW, [
      gl.R32F,
      gl.RED,
      gl.FLOAT,
    ]);
  }

  static reaches(light: LiveLight, view: View): boolean {
    return light.shines && (light.type === 'directional' || view.seesSphere(light.position, light.range));
  }

  /** Call it once the shadows are settled, as they decide which lights are plain. */
  upload(view: View): void {
    const { inView, table } = this;
    const ends = [0, 0, 0, 0];
    let count = 0;
    for (let group = 0; group < 4; group++) {
      for (const light of this.live.all) {
        if (groupOf(light) === group && Lighting.reaches(light, view)) inView[count++] = light;
      }
      ends[group] = count;
    }
    inView.length = count;
    [this.directionalEnd, this.unrangedEnd, this.plainStart] = ends;
    this.usesGrids = inView.some(hasGrid);
    this.main = undefined;
    for (const light of inView.slice(0, this.directionalEnd)) {
      const brighter = !this.main || luminance(light.terms.color) > luminance(this.main.terms.color);
      if (brighter && light.importance !== 'not-important') this.main = light;
    }

    table.placeGrids(this.live.all);
    if (this.uploadedGrids !== table.grids) this.gridData.write(table.grids, 1, 0, table.grids.length / GRID_ROW);
    this.uploadedGrids = table.grids;
    table.pack(inView, view.lens.origin);
    this.lightData.reserve(table.blocks * FIELDS.COUNT);
    for (let block = 0; block < table.blocks; block++) {
      this.lightData.write(table.data, 4, block * FIELDS.COUNT, block * LIGHT_ROW < this.plainStart ? FIELDS.COUNT : 2);
    }
  }
}

function groupOf(light: LiveLight): number {
  return light.type === 'directional' ? 0 : light.range === Infinity ? 1 : isPlain(light) ? 3 : 2;
}

function hasGrid({ type, cookie, table, profile }: LiveLight): boolean {
  return Boolean(cookie || (type !== 'directional' && (table || profile)));
}
