import { type AttenuationTable, type CurvePoint, FALLOFF_CURVES, type FalloffCurve } from '@lambent/math';
import { checkChoice, checkInteger, checkNumber } from '@lambent/math/internal';
import { checkKernels, type KernelInstance } from './runtime/instance';
import { placeTable } from './world/lights';

/** The texels in an attenuation table, unless a size is given. */
export const DEFAULT_ATTENUATION_SIZE = 1024;
/** The most texels in an attenuation table. */
export const MAX_ATTENUATION_SIZE = 65536;

/** The options of `bakeAttenuation`. */
export interface AttenuationOptions {
  /** A built-in curve, or points in order of distance that are joined with straight lines. */
  curve: FalloffCurve | readonly CurvePoint[];
  /** The number of texels. */
  size?: number;
}

function checkPoints(points: readonly CurvePoint[]): Float64Array {
  if (!(points?.length >= 2)) throw new RangeError('A curve needs at least 2 points.');
  return Float64Array.from(
    points.flatMap(([distance, value], i) => [
      checkNumber(`The distance of point ${i}`, distance, points[i - 1]?.[0] ?? 0, 1),
      checkNumber(`The value of point ${i}`, value, 0),
    ]),
  );
}

/** Bakes a falloff curve. `urp` and `gltf` give only their windows, and are marked `inverseSquare`. */
export function bakeAttenuation(
  kernels: KernelInstance<'bakeFalloffCurve' | 'bakeFalloffPoints'>,
  { curve, size = DEFAULT_ATTENUATION_SIZE }: AttenuationOptions,
): AttenuationTable {
  checkInteger('size', size, 2, MAX_ATTENUATION_SIZE);
  return checkKernels(kernels).scoped((arena) => {
    const out = arena.allocate(size * 4);
    if (typeof curve === 'string') {
      kernels.call.bakeFalloffCurve(FALLOFF_CURVES.indexOf(checkChoice('curve', curve, FALLOFF_CURVES)), size, out);
    } else {
      kernels.call.bakeFalloffPoints(arena.copy(checkPoints(curve)), curve.length, size, out);
    }
    return { data: arena.floats(out, size).slice(), inverseSquare: curve === 'urp' || curve === 'gltf' };
  });
}

/** Reads a table at each q = d² / R², filtered linearly and clamped at both ends. */
export function sampleAttenuationBatch(
  kernels: KernelInstance<'sampleAttenuation'>,
  table: AttenuationTable,
  q: ArrayLike<number>,
): Float32Array {
  checkInteger("The table's size", table.data.length, 2, MAX_ATTENUATION_SIZE);
  return checkKernels(kernels).scoped((arena) => {
    const values = arena.copyFloats(q);
    kernels.call.sampleAttenuation(placeTable(arena, table), values, q.length, values);
    return arena.floats(values, q.length).slice();
  });
}
