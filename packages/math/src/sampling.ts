import { newVec3, type Vec2, type Vec3 } from './algebra/vec3';

/** The van der Corput sequence: the binary digits of `index`, mirrored about the point. */
export function radicalInverse(index: number): number {
  let result = 0;
  for (let rest = index, digit = 0.5; rest > 0; rest >>>= 1, digit /= 2) if (rest & 1) result += digit;
  return result;
}

/**
 * Positions in the unit square, with one in every row and column of a `count` × `count` grid.
 * One sample is the centre, and four are the rotated grid that GPUs use.
 */
export function pixelSamples(count: number): Vec2[] {
  // Flipping every second digit (Zaremba's scramble) moves Hammersley's points off the diagonal.
  const height = (index: number): number => radicalInverse(index ^ 0x2aaaaaaa);
  return Array.from({ length: count }, (_, column) => column)
    .sort((a, b) => height(a) - height(b))
    .map((column, row) => [(column + 0.5) / count, (row + 0.5) / count]);
}

/** One of `count` unit directions that cover the sphere evenly, on a Fibonacci spiral. */
export function spiralDirection(index: number, count: number, out: Vec3 = newVec3()): Vec3 {
  const y = 1 - (2 * index + 1) / count;
  const angle = index * Math.PI * (3 - Math.sqrt(5));
  const radius = Math.sqrt(1 - y * y);
  out[0] = radius * Math.cos(angle);
  out[1] = y;
  out[2] = radius * Math.sin(angle);
  return out;
}
