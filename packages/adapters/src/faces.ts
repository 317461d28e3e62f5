import type { HalfCube } from '@lambent/scene/ktx2';

/** A cube's faces as separate arrays, mirrored across X if that is asked for. */
export function splitFaces({ size, data }: HalfCube, mirrored: boolean): Uint16Array[] {
  const length = 4 * size * size;
  return Array.from({ length: 6 }, (_, face) => {
    if (!mirrored) return data.slice(face * length, (face + 1) * length);
    // The two X faces swap, and every row is reversed.
    const start = (face < 2 ? 1 - face : face) * length;
    return new Uint16Array(length).map((_, i) => data[start + (i ^ (4 * (size - 1)))]);
  });
}
