import { type Filled, newVec3, type ReadonlyVec, type Vec3, type WritableVec } from '../algebra/vec3';

/**
 * Brightens a linear colour by a number of stops. Each stop doubles it, and 0 leaves it alone.
 *
 * @example
 * expose([0.1, 0.2, 0.3], 2); // [0.4, 0.8, 1.2]
 */
export function expose<Out extends WritableVec = Vec3>(
  color: ReadonlyVec,
  stops: number,
  out: Out = newVec3(),
): Filled<Out> {
  const gain = 2 ** stops;
  for (let c = 0; c < 3; c++) out[c] = color[c] * gain;
  return out;
}

/** The stops that match a camera set to an EV100, which saturates at 1.2 · 2^EV100 cd/m² (ISO 12232). */
export function stopsFromEv100(ev100: number): number {
  return -ev100 - Math.log2(1.2);
}

/**
 * The exposure value at ISO 100 that equals a camera's settings.
 *
 * @example
 * ev100FromCamera(16, 1 / 128, 100); // 15
 */
export function ev100FromCamera(fNumber: number, shutterSeconds: number, iso: number): number {
  return Math.log2((fNumber * fNumber * 100) / (shutterSeconds * iso));
}
