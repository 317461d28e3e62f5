// The kernels work in 32-bit floats. A scene that would overflow them is refused, so no result holds Infinity or NaN.

import { type Bounds, boundsOf, type Scene } from '@lambent/scene';

/** Tracing multiplies three lengths together. */
const MAX_COORDINATE = 1e12;

export function checkedBounds({ meshes, lights }: Pick<Scene, 'meshes' | 'lights'>): Bounds {
  const bounds = boundsOf(meshes);
  const places = [
    bounds.min,
    bounds.max,
    ...lights.flatMap(({ type, position }) => (type !== 'directional' && position ? [position] : [])),
  ];
  const far = places.flat().find((value) => Math.abs(value) > MAX_COORDINATE);
  if (far === undefined) return bounds;
  throw new RangeError(
    `The scene reaches ${far.toPrecision(3)} units from the origin, and the limit is ${MAX_COORDINATE.toExponential()}. Check its transforms.`,
  );
}

export function checkedLight(values: Float32Array): Float32Array {
  for (let i = 0; i < values.length; i++) {
    if (Number.isFinite(values[i])) continue;
    throw new RangeError(
      'The result does not fit 32-bit numbers. Look for a light, colour, texture scale or camera with an enormous value.',
    );
  }
  return values;
}
