// The split-sum table as each engine lays it out. A and B weigh f0 and f90, and their sum is E.

import type { DfgTable } from '@lambent/math';
import { checkChoice, resampleSheenTable, sheenTable, tabulateSheen } from '@lambent/math/internal';
import type { FloatImage } from '../../scene/images';
import { DFG_TARGETS, type DfgTarget, type TableFormat } from './formats';
import { encode, VERSION } from './stored';

interface Layout {
  /** Roughness along each row and n·v down the rows, in place of the other way round. */
  transposed?: boolean;
  roughestFirst?: boolean;
  /** Red and green are B and E, in place of A and B. */
  multiscatter?: boolean;
  /** Makes the table of sheen's albedo that goes in blue. */
  sheen?: () => Float32Array;
}

/** Babylon.js and Filament shade sheen with Ashikhmin's simpler V. */
const ashikhminTable = (): Float32Array => tabulateSheen((NoV) => (NoL) => 0.25 / (NoL + NoV - NoL * NoV));

const LAYOUTS: Record<DfgTarget, Layout> = {
  lambent: { sheen: sheenTable },
  khronos: { sheen: sheenTable },
  three: { transposed: true },
  babylon: { multiscatter: true, sheen: ashikhminTable },
  filament: { multiscatter: true, roughestFirst: true, sheen: ashikhminTable },
};

/** Lays the table out as an engine's shaders expect. Blue is sheen's albedo, or 0 for an engine that reads none. */
export function arrangeDfg({ size, data }: DfgTable, target: DfgTarget): FloatImage {
  const { transposed, roughestFirst, multiscatter, sheen } = LAYOUTS[checkChoice('target', target, DFG_TARGETS)];
  const albedos = sheen && resampleSheenTable(sheen(), size);
  const rgb = new Float32Array(3 * size * size);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const column = transposed ? y : x;
      const row = transposed ? x : roughestFirst ? size - 1 - y : y;
      const from = 2 * (row * size + column);
      const to = 3 * (y * size + x);
      rgb[to] = data[multiscatter ? from + 1 : from];
      rgb[to + 1] = multiscatter ? data[from] + data[from + 1] : data[from + 1];
      // Rounding can pass 1, which a PNG would refuse.
      for (let c = 0; c < 2; c++) rgb[to + c] = Math.min(rgb[to + c], 1);
      if (albedos) rgb[to + 2] = albedos[row * size + column];
    }
  }
  return { width: size, height: size, channels: 3, data: rgb };
}

/** Encodes the split-sum table as a file, laid out for an engine. */
export function encodeDfg(table: DfgTable, target: DfgTarget, format: TableFormat): Uint8Array {
  const image = arrangeDfg(table, target);
  const { data } = image;
  const row = 3 * table.size;
  // With Ashikhmin's V, smooth sheen reflects more than it gets at the rim, and a PNG cannot hold that.
  if (format === 'png') for (let i = 2; i < data.length; i += 3) data[i] = Math.min(data[i], 1);
  if (target === 'babylon') {
    // Babylon.js reads a PNG as RGBD, which it decodes with a gamma of 2.2. It always puts an EXR's last row at v = 0.
    if (format === 'png') image.data = data.map((value) => value ** (1 / 2.2));
    if (format === 'exr') image.data = data.map((_, i) => data[data.length - row + 2 * (i % row) - i]);
  }
  return encode(image, { kind: 'dfg', version: VERSION, target }, format);
}
