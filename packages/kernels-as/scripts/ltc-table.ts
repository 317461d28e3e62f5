// Fits the table that shading uses, and writes it into math's source. Run it, with the packages built, after changing the fit.

import { writeFileSync } from 'node:fs';
import { bakeLtc, loadKernels } from '@lambent/kernels-as';
import { LTC_TABLE_SIZE } from '@lambent/math/constants';
import { toHalfRgba } from '@lambent/scene/internal';

const { data } = bakeLtc(await loadKernels(), { size: LTC_TABLE_SIZE });
const halfOf = (value: number): number =>
  toHalfRgba(Float32Array.of(Math.abs(value), 0, 0), 1)[0] | (value < 0 ? 0x8000 : 0);
writeFileSync(
  new URL('../../math/src/light/ltc-halves.ts', import.meta.url),
  `// Written by the kernels' scripts/ltc-table.ts: the half floats of \`shadingLtcTable\`, in base64.

export const LTC_HALVES: string =
  '${Buffer.from(Uint16Array.from(data, halfOf).buffer).toString('base64')}';
`,
);
