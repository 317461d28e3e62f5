// A scene's probes as the textures that the renderer's probes.glsl reads, there and in other engines.

import {
  type IrradianceVolume,
  type ReadonlyVec,
  type ReflectionProbe,
  sampleCube,
  subtract,
  type Vec3,
} from '@lambent/math';
import { MAX_VOLUME_PLANES } from '@lambent/math/internal';
import { rgb9e5Scale, toRgb9e5 } from './rgb9e5';

/** The texels in a row of a volume's texture. It is a power of two. */
export const VOLUME_ROW = 1024;

/** WebGL2 has no arrays of cubes, so each reflection probe is an octahedral map. */
export interface ProbeMaps {
  /** The side of the first level. */
  width: number;
  /** The levels of each probe, as RGB9E5 of radiance over `scale`. */
  maps: Uint32Array[][];
  scale: number;
  /** The share of a side within the border. That is half a texel of the smallest level, so that filtering has no seam. */
  innerShare: number;
}

/** The direction of a point of an octahedral map, whose middle is +Y. Past an edge, the map goes on as its mirror image. */
function unfold(u: number, v: number, out: Vec3): Vec3 {
  const across = Math.abs(u) > 1 ? 2 * Math.sign(u) - u : u;
  const down = Math.abs(v) > 1 ? 2 * Math.sign(v) - v : v;
  const [x, z] = [Math.abs(v) > 1 ? -across : across, Math.abs(u) > 1 ? -down : down];
  out[1] = 1 - Math.abs(x) - Math.abs(z);
  out[0] = x + (x < 0 ? -1 : 1) * Math.min(out[1], 0);
  out[2] = z + (z < 0 ? -1 : 1) * Math.min(out[1], 0);
  return out;
}

export function probeMaps(reflections: readonly ReflectionProbe[]): ProbeMaps {
  const [{ levels }] = reflections;
  const innerShare = 1 - 1 / (2 * levels[levels.length - 1].size);
  const scale = rgb9e5Scale(...reflections.map((probe) => probe.levels[0].data));
  const [direction, color]: Vec3[] = [
    [0.5, 0.5, 0.5],
    [0.5, 0.5, 0.5],
  ];
  const maps = reflections.map((probe) =>
    probe.levels.map((cube) => {
      const side = 2 * cube.size;
      const along = (texel: number): number => ((2 * texel + 1) / side - 1) / innerShare;
      const rgb = new Float32Array(3 * side * side);
      for (let i = 0; i < side * side; i++)
        rgb.set(sampleCube(cube, unfold(along(i % side), along(Math.floor(i / side)), direction), color), 3 * i);
      return toRgb9e5(rgb, scale);
    }),
  );
  return { width: 2 * levels[0].size, maps, scale, innerShare };
}

/** Three vectors for each probe: its place from `origin` with a cosine, its box's least corner with the sine, and its greatest. */
export function writeProbeBoxes(reflections: readonly ReflectionProbe[], origin: ReadonlyVec, out: Float32Array): void {
  for (const [i, { position, rotation = 0, min, max }] of reflections.entries())
    out.set([...subtract(position, origin), Math.cos(rotation), ...min, Math.sin(rotation), ...max], 12 * i);
}

/** RGBA floats: one texel for each plane of the three axes, the probes, and then `spare` texels that are left empty. */
export function volumeTexels(
  { axes, data }: IrradianceVolume,
  spare = 0,
): { width: number; height: number; data: Float32Array } {
  const height = Math.ceil((MAX_VOLUME_PLANES + data.length / 4 + spare) / VOLUME_ROW);
  const texels = new Float32Array(4 * VOLUME_ROW * height);
  for (const [axis, planes] of axes.entries()) for (const [i, at] of planes.entries()) texels[4 * i + axis] = at;
  texels.set(data, 4 * MAX_VOLUME_PLANES);
  return { width: VOLUME_ROW, height, data: texels };
}
