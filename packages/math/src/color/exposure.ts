import { type ReadonlyVec, scale, type Vec3 } from '../algebra/vec3';

/** Brightens a linear colour by a number of stops. Each stop doubles it, and 0 leaves it alone. */
export function expose(color: ReadonlyVec, stops: number, out?: Vec3): Vec3 {
  return scale(color, 2 ** stops, out);
}

/** The stops that match a camera set to an EV100, which saturates at 1.2 · 2^EV100 cd/m² (ISO 12232). */
export function stopsFromEv100(ev100: number): number {
  return -ev100 - Math.log2(1.2);
}

/** The EV100 of a camera's settings. */
export function ev100FromCamera(fNumber: number, shutterSeconds: number, iso: number): number {
  return Math.log2((fNumber * fNumber * 100) / (shutterSeconds * iso));
}
