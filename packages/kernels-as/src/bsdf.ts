// Queries of the kernels' BSDF, for holding it to math's.

import { LOBE_NAMES, type LobeName, type Material, type ReadonlyVec, resolveMaterial } from '@lambent/math';
import type { Kernels } from './kernels';
import * as RECORDS from './records';
import { materialInputs } from './world/materials';

export interface BsdfQuery {
  material: Material;
  /** The unit direction to the eye, in the local frame. */
  wo: ReadonlyVec;
  /** A unit vector in the local frame. The default is the normal. */
  clearcoatNormal?: ReadonlyVec;
  /** The default is the material's own. */
  lobes?: readonly LobeName[];
}

function run(
  kernels: Kernels,
  kernel: 'evaluateBsdfs' | 'sampleBsdfs',
  query: BsdfQuery,
  inputs: ArrayLike<number>,
): Float32Array {
  const count = Math.floor(inputs.length / 3);
  return kernels.scoped((arena) => {
    const record = arena.record(RECORDS.BsdfQuery, {
      wo: query.wo,
      clearcoatNormal: query.clearcoatNormal ?? [0, 0, 1],
      surface: arena.record(RECORDS.MaterialInputs, materialInputs(arena, resolveMaterial(query.material))),
      lobes: query.lobes?.reduce((bits, name) => bits | (1 << LOBE_NAMES.indexOf(name)), 0),
    });
    const out = arena.allocate(16 * count);
    kernels.call[kernel](record, arena.copyFloats(inputs), count, out, arena.allocate(kernels.call.bsdfScratchBytes()));
    return arena.floats(out, 4 * count).slice();
  });
}

/** For each x, y, z of a `wi`, the BSDF's red, green and blue and then the pdf. */
export function evaluateBsdfs(kernels: Kernels, query: BsdfQuery, wi: ArrayLike<number>): Float32Array {
  return run(kernels, 'evaluateBsdfs', query, wi);
}

/** For each three random numbers, the x, y, z of a `wi` and then its pdf, which is 0 where the sample fails. */
export function sampleBsdfs(kernels: Kernels, query: BsdfQuery, random: ArrayLike<number>): Float32Array {
  return run(kernels, 'sampleBsdfs', query, random);
}
