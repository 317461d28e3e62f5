import type { PackedSH9, VertexLight } from '@lambent/math';
import { checkVector } from '@lambent/math/internal';
import type { Kernels } from './kernels';
import { type BatchLayout, type BatchVectors, PLANE_STRIDE, streamOf } from './planes';
import * as RECORDS from './records';
import { checkKernels } from './runtime/instance';

/** What `shadeVertexBatch` shades. */
export interface VertexShadeOptions {
  position: BatchVectors;
  /** It must be of unit length. */
  normal: BatchVectors;
  lights?: readonly VertexLight[];
  sh?: PackedSH9;
  /** The layout of both arrays, and of the result. The default is `planar`. */
  layout?: BatchLayout;
}

/** Unity's vertex lights plus `ShadeSH9`, as a colour for each point. Multiply it by the diffuse colour. */
export function shadeVertexBatch(
  kernels: Kernels,
  { position, normal, lights = [], sh, layout }: VertexShadeOptions,
): Float32Array {
  const stream = streamOf(checkKernels(kernels));
  const { arena } = stream;
  try {
    stream.open(layout);
    const planes = arena.record(RECORDS.Surfaces, {
      stride: PLANE_STRIDE,
      position: stream.vectors('position', position),
      normal: stream.vectors('normal', normal),
      radiance: stream.result,
    });
    // With these defaults the cone factor is 1 in every direction.
    const lightList = arena.records(
      RECORDS.VertexLight,
      lights.map((light) => ({ ...light, cosOuter: -1, slope: 1, ...light.cone })),
    );
    const packed = sh ? [sh.SHAr, sh.SHAg, sh.SHAb, sh.SHBr, sh.SHBg, sh.SHBb, sh.SHC].flat() : new Float32Array(28);
    const coefficients = arena.copyFloats(checkVector('sh', packed, 28));
    const colors = stream.start(undefined);
    for (let slice = 0, points = stream.read(0); points > 0; points = stream.read(++slice)) {
      kernels.call.shadeVertices(planes, points, lightList, lights.length, coefficients);
      stream.write(slice, points);
    }
    return colors;
  } finally {
    stream.close();
  }
}
