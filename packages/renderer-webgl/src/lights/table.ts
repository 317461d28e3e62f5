import type { ReadonlyVec, Vec3 } from '@lambent/math';
import { relativeLightPosition } from '@lambent/math/internal';
import { FIELDS, GRID_ROW, LIGHT_ROW, PLAIN_FIELDS } from '../layout';
import { type GpuLight, isPlain } from './store';

const PAGE_FLOATS = 4 * LIGHT_ROW * FIELDS.COUNT;

/** A grid's address travels as a 32-bit float, which is exact up to here. */
const MAX_GRID_TEXELS = 2 ** 24;

/** Lights as the shaders read them: in pages of LIGHT_ROW lights, with a row of texels for each field. */
export class LightTable {
  data = new Float32Array(PAGE_FLOATS);
  pages = 1;
  /** Every cookie, profile and falloff table, one after another. It is a new array whenever they change. */
  grids = new Float32Array(GRID_ROW);
  private addresses = new Map<Float32Array, number>();
  private readonly position: Vec3 = [0.5, 0.5, 0.5];

  /** Lays `grids` out again if any of these lights has one that is not in it. */
  placeGrids(lights: readonly GpuLight[]): void {
    const isPlaced = (grid: { data: Float32Array } | undefined): boolean => !grid || this.addresses.has(grid.data);
    if (lights.every((light) => isPlaced(light.cookie) && isPlaced(light.table) && isPlaced(light.profile))) return;
    const addresses = new Map<Float32Array, number>();
    const colored = new Set(lights.flatMap(({ cookie }) => (cookie?.channels === 3 ? [cookie.data] : [])));
    let end = 0;
    for (const grid of lights.flatMap((light) => [light.cookie, light.table, light.profile])) {
      if (!grid || addresses.has(grid.data)) continue;
      addresses.set(grid.data, end);
      end += grid.data.length;
    }
    if (end > MAX_GRID_TEXELS) {
      throw new RangeError(
        `The cookies and profiles have ${end} texels in all, and the limit is ${MAX_GRID_TEXELS}. Use smaller ones.`,
      );
    }
    this.grids = new Float32Array(Math.ceil(end / GRID_ROW) * GRID_ROW);
    for (const [data, address] of addresses) {
      const texels = data.length / 3;
      this.grids.set(
        colored.has(data) ? data.map((_, i) => data[3 * (i % texels) + Math.floor(i / texels)]) : data,
        address,
      );
    }
    this.addresses = addresses;
  }

  invalidate(source: { data?: unknown }): void {
    this.addresses.delete(source.data as Float32Array);
  }

  /** Numbers the lights and writes them. Plain ones get only the fields that they read, unless `allFields` is set. */
  pack(lights: readonly GpuLight[], origin: ReadonlyVec, allFields = false): void {
    this.pages = Math.ceil(lights.length / LIGHT_ROW) || 1;
    if (this.data.length < this.pages * PAGE_FLOATS) this.data = new Float32Array(this.pages * PAGE_FLOATS);
    const { data, position } = this;
    for (let index = 0; index < lights.length; index++) {
      const light = lights[index];
      const { fields, cookie, table, profile } = light;
      light.index = index;
      relativeLightPosition(light, origin, position);
      for (let axis = 0; axis < 3; axis++) fields[4 * FIELDS.POSITION + axis] = position[axis];
      if (cookie) fields[4 * FIELDS.COOKIE] = this.addresses.get(cookie.data) as number;
      if (table) fields[4 * FIELDS.TABLE] = this.addresses.get(table.data) as number;
      if (profile) fields[4 * FIELDS.PROFILE] = this.addresses.get(profile.data) as number;
      const start = Math.floor(index / LIGHT_ROW) * PAGE_FLOATS + 4 * (index % LIGHT_ROW);
      const count = !allFields && isPlain(light) ? 4 * PLAIN_FIELDS : fields.length;
      for (let i = 0; i < count; i++) data[start + (i & ~3) * LIGHT_ROW + (i & 3)] = fields[i];
    }
  }
}
