import { addScaled, copy, cross, dot, length, normalize, type ReadonlyVec, scale, type Vec3 } from '../algebra/vec3';

/** The axes that a BSDF's lobes work in, as x, y and z. */
export interface LocalFrame {
  tangent: Vec3;
  bitangent: Vec3;
  normal: Vec3;
}

/** Sets a frame about a unit normal. Its x follows `tangent` or, with none that serves, is that of Duff et al. 2017. */
export function setFrame(frame: LocalFrame, normal: ReadonlyVec, tangent: ReadonlyVec | undefined): void {
  const x = frame.tangent;
  if (tangent && length(addScaled(tangent, normal, -dot(normal, tangent), x)) > 1e-6 * length(tangent)) {
    normalize(x, x);
  } else {
    const sign = normal[2] < 0 ? -1 : 1;
    const a = -normal[0] / (sign + normal[2]);
    x[0] = 1 + sign * normal[0] * a;
    x[1] = sign * normal[1] * a;
    x[2] = -sign * normal[0];
  }
  cross(normal, x, frame.bitangent);
  copy(normal, frame.normal);
}

/** `out` may not be the direction, here or in `fromLocal`. */
export function toLocal({ tangent, bitangent, normal }: LocalFrame, direction: ReadonlyVec, out: Vec3): Vec3 {
  out[0] = tangent[0] * direction[0] + tangent[1] * direction[1] + tangent[2] * direction[2];
  out[1] = bitangent[0] * direction[0] + bitangent[1] * direction[1] + bitangent[2] * direction[2];
  out[2] = normal[0] * direction[0] + normal[1] * direction[1] + normal[2] * direction[2];
  return out;
}

export function fromLocal({ tangent, bitangent, normal }: LocalFrame, local: ReadonlyVec, out: Vec3): Vec3 {
  return addScaled(addScaled(scale(tangent, local[0], out), bitangent, local[1], out), normal, local[2], out);
}

/** The mirror image of a local direction in the surface. */
export function otherSide(local: ReadonlyVec, out: Vec3): Vec3 {
  out[0] = local[0];
  out[1] = local[1];
  out[2] = -local[2];
  return out;
}

export const newFrame = (): LocalFrame => ({
  tangent: [NaN, NaN, NaN],
  bitangent: [NaN, NaN, NaN],
  normal: [NaN, NaN, NaN],
});
