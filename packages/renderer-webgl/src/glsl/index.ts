// The entry point for people who write their own shaders.

import { loadRealtimeKernels } from '@lambent/kernels-as/realtime';
import type { Light, ReadonlyVec } from '@lambent/math';
import { checkOptionNames, checkVector, refusal } from '@lambent/math/internal';
import { FIELDS, GRID_ROW, LIGHT_ROW } from '../layout';
import { LightStore } from '../lights/store';
import { LightTable } from '../lights/table';

export { chunks } from './chunks';

/** The texels of a float texture, row by row, ready for `texImage2D`. */
export interface DataTexture {
  width: number;
  height: number;
  data: Float32Array;
}

/** The options of `packLights`. */
export interface PackOptions {
  /** The point that the shader's positions are measured from. The default is the world's origin. */
  origin?: ReadonlyVec;
  /** Reads every falloff from a table and every cone from a cookie, as the renderer's option of this name does. */
  lookupTables?: boolean;
}

/**
 * Fills the two textures that the `lights` chunk reads: `lightData` as RGBA32F and `gridData` as R32F, both
 * unfiltered. Light i of the list is light i in the shader.
 */
export async function packLights(
  lights: readonly Light[],
  options: PackOptions = {},
): Promise<{ lightData: DataTexture; gridData: DataTexture }> {
  if (!Array.isArray(lights)) throw refusal('packLights: lights', lights, 'an array');
  checkOptionNames('packLights', options, ['origin', 'lookupTables']);
  const { origin = [0, 0, 0], lookupTables = false } = options;
  checkVector('packLights: origin', origin, 3);
  const store = new LightStore(await loadRealtimeKernels());
  store.update(lights, lookupTables);
  const table = new LightTable();
  table.placeGrids(store.all);
  table.pack(store.all, origin, true);
  return {
    lightData: { width: LIGHT_ROW, height: table.pages * FIELDS.COUNT, data: table.data },
    gridData: { width: GRID_ROW, height: table.grids.length / GRID_ROW, data: table.grids },
  };
}
