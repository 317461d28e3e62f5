import { add, cubeDirection, environmentRadiance, maxComponent, type Vec3 } from '@lambent/math';
import { halfScale, toHalfRgba } from '@lambent/scene/internal';
import type { HalfCube } from '@lambent/scene/ktx2';
import type { Sky } from './bake';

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

/** A bake's sky as it is seen, turned and brightened, in half floats that give radiance when multiplied by `scale`. */
export function skyCube({ ambient, environment }: Sky): (HalfCube & { scale: number }) | undefined {
  const shown = environment?.background === false ? undefined : environment;
  if (!shown && maxComponent(ambient) === 0) return undefined;
  const size = shown?.levels[0].size ?? 1;
  const rgb = new Float32Array(18 * size * size);
  const [direction, color]: Vec3[] = [
    [0, 0, 0],
    [0, 0, 0],
  ];
  for (let texel = 0; texel < 6 * size * size; texel++) {
    const row = Math.floor(texel / size);
    cubeDirection(Math.floor(row / size), ((texel % size) + 0.5) / size, ((row % size) + 0.5) / size, direction);
    rgb.set(shown ? add(environmentRadiance(shown, direction, 0, color), ambient, color) : ambient, 3 * texel);
  }
  const scale = halfScale(rgb);
  return { size, data: toHalfRgba(rgb, 1 / scale), scale };
}
