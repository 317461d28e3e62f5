// Cube maps with OpenGL's faces. On a face, s runs right and t runs down, each from −1 to 1.

import { Cube } from '../../build/shared';
import { mix, splat, sub } from '../lanes';
import { scale, splatX, splatY, xOf, yOf, zOf } from '../vector';

/** The direction through a point of a face. It is not of unit length. */
// @inline
export function cubeDirection(face: i32, s: f32, t: f32): v128 {
  const sign: f32 = face & 1 ? -1 : 1;
  return face < 2
    ? f32x4(sign, -t, -sign * s, 0)
    : face < 4
      ? f32x4(s, sign, sign * t, 0)
      : f32x4(sign * s, -t, sign, 0);
}

/** Where a direction meets the cube: u and v, from 0 to 1, and then the number of the face. */
// @inline
export function cubeFaceUv(direction: v128): v128 {
  const x = xOf(direction);
  const y = yOf(direction);
  const z = zOf(direction);
  let place: v128;
  let major: f32;
  if (abs<f32>(x) >= max<f32>(abs<f32>(y), abs<f32>(z))) {
    major = x;
    place = x >= 0 ? f32x4(-z, -y, 0, 0) : f32x4(z, -y, 1, 0);
  } else if (abs<f32>(y) >= abs<f32>(z)) {
    major = y;
    place = y >= 0 ? f32x4(x, z, 2, 0) : f32x4(x, -z, 3, 0);
  } else {
    major = z;
    place = z >= 0 ? f32x4(x, -y, 4, 0) : f32x4(-x, -y, 5, 0);
  }
  const toUv: f32 = 0.5 / max<f32>(abs<f32>(major), 1e-30);
  return f32x4.add(f32x4.mul(place, f32x4(toUv, toUv, 1, 0)), f32x4(0.5, 0.5, 0, 0));
}

/** The number of the texel that a direction falls in. */
// @inline
export function cubeTexel(size: i32, direction: v128): i32 {
  const place = cubeFaceUv(direction);
  const column = min(<i32>(xOf(place) * <f32>size), size - 1);
  return (<i32>zOf(place) * size + min(<i32>(yOf(place) * <f32>size), size - 1)) * size + column;
}

/** The middle of a texel, as s or t. */
// @inline
export function texelCentre(index: i32, size: i32): f32 {
  return (<f32>index * 2 + 1) / <f32>size - 1;
}

function texelBeyond(size: i32, face: i32, column: i32, row: i32): i32 {
  return cubeTexel(size, cubeDirection(face, texelCentre(column, size), texelCentre(row, size)));
}

// @inline
function texelOf(cube: Cube, face: i32, column: i32, row: i32): v128 {
  const size = cube.size;
  const inside = <u32>column < <u32>size && <u32>row < <u32>size;
  const texel = inside ? (face * size + row) * size + column : texelBeyond(size, face, column, row);
  // The fourth lane is the next texel's red, or past the end, and is never used.
  return v128.load(cube.data + <usize>texel * 12);
}

function sampleAcrossEdge(cube: Cube, face: i32, left: i32, top: i32, shares: v128): v128 {
  return mix(
    mix(texelOf(cube, face, left, top), texelOf(cube, face, left + 1, top), splatX(shares)),
    mix(texelOf(cube, face, left, top + 1), texelOf(cube, face, left + 1, top + 1), splatX(shares)),
    splatY(shares),
  );
}

/** Filters bilinearly, and across the edges of faces. `place` is from `cubeFaceUv`. */
// @inline
export function sampleCube(cube: Cube, place: v128): v128 {
  const size = cube.size;
  const face = i32x4.extract_lane(i32x4.trunc_sat_f32x4_s(place), 2);
  const at = sub(scale(place, <f32>size), splat(0.5));
  const shares = sub(at, f32x4.floor(at));
  const corner = i32x4.trunc_sat_f32x4_s(f32x4.floor(at));
  const left = i32x4.extract_lane(corner, 0);
  const top = i32x4.extract_lane(corner, 1);
  if (<u32>left >= <u32>(size - 1) || <u32>top >= <u32>(size - 1))
    return sampleAcrossEdge(cube, face, left, top, shares);
  const upper = cube.data + <usize>((face * size + top) * size + left) * 12;
  const lower = upper + <usize>size * 12;
  return mix(
    mix(v128.load(upper), v128.load(upper, 12), splatX(shares)),
    mix(v128.load(lower), v128.load(lower, 12), splatX(shares)),
    splatY(shares),
  );
}
