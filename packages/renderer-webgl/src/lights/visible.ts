import type { RealtimeKernels } from '@lambent/kernels-as/realtime';
import { isAreaLight, luminance } from '@lambent/math';
import { DataTexture } from '../gl/data-texture';
import type { Device } from '../gl/device';
import { FIELDS, GRID_ROW, LIGHT_ROW, PLAIN_FIELDS } from '../layout';
import type { View } from '../view';
import { type GpuLight, isPlain, LightStore } from './store';
import { LightTable } from './table';

/** The lights that reach one frame's view, sorted by the code that shades them, and uploaded. */
export class VisibleLights {
  readonly store: LightStore;
  readonly table = new LightTable();
  /** Directional lights come first, then local ones with no range, then the rest, and plain ones last. Area lights end the second group and start the third. */
  readonly inView: GpuLight[] = [];
  directionalEnd = 0;
  areaStart = 0;
  unrangedEnd = 0;
  areaEnd = 0;
  plainStart = 0;
  /** Whether any of them has a cookie, a profile or a falloff table. */
  usesGrids = false;
  /** The brightest directional light that may be per-pixel. */
  main?: GpuLight;
  private readonly lightData: DataTexture;
  private readonly gridData: DataTexture;
  private uploadedGrids?: Float32Array;

  constructor(device: Device, kernels: RealtimeKernels) {
    const { gl } = device;
    this.store = new LightStore(kernels);
    this.lightData = new DataTexture(device, 'The light table', 'lightData', LIGHT_ROW, [
      gl.RGBA32F,
      gl.RGBA,
      gl.FLOAT,
    ]);
    this.gridData = new DataTexture(device, 'The table of cookies', 'gridData', GRID_ROW, [gl.R32F, gl.RED, gl.FLOAT]);
  }

  static reaches(light: GpuLight, view: View): boolean {
    return light.shines && (light.type === 'directional' || view.intersectsSphere(light.position, light.range));
  }

  /** Call it once the shadows are settled, as they decide which lights are plain. */
  upload(view: View): void {
    const { inView, table } = this;
    const ends = [0, 0, 0, 0, 0, 0];
    let count = 0;
    for (let group = 0; group < ends.length; group++) {
      const isEmpty = (group === 2 || group === 3) && !this.store.hasAreaLights;
      for (let i = 0; !isEmpty && i < this.store.all.length; i++) {
        const light = this.store.all[i];
        if (groupOf(light) === group && VisibleLights.reaches(light, view)) inView[count++] = light;
      }
      ends[group] = count;
    }
    inView.length = count;
    [this.directionalEnd, this.areaStart, this.unrangedEnd, this.areaEnd, this.plainStart] = ends;
    this.usesGrids = inView.some(hasGrid);
    this.main = undefined;
    for (const light of inView.slice(0, this.directionalEnd)) {
      const brighter = !this.main || luminance(light.terms.color) > luminance(this.main.terms.color);
      if (brighter && light.importance !== 'not-important') this.main = light;
    }

    table.placeGrids(this.store.all);
    if (this.uploadedGrids !== table.grids) this.gridData.write(table.grids, 1, 0, table.grids.length / GRID_ROW);
    this.uploadedGrids = table.grids;
    table.pack(inView, view.frustum.origin);
    this.lightData.reserve(table.pages * FIELDS.COUNT);
    for (let page = 0; page < table.pages; page++) {
      this.lightData.write(
        table.data,
        4,
        page * FIELDS.COUNT,
        page * LIGHT_ROW < this.plainStart ? FIELDS.COUNT : PLAIN_FIELDS,
      );
    }
  }
}

/** A light's place in the order of `inView`. */
function groupOf(light: GpuLight): number {
  if (isAreaLight(light)) return light.range === Infinity ? 2 : 3;
  return light.type === 'directional' ? 0 : light.range === Infinity ? 1 : isPlain(light) ? 5 : 4;
}

function hasGrid({ type, cookie, table, profile }: GpuLight): boolean {
  return Boolean(cookie || (type !== 'directional' && (table || profile)));
}
