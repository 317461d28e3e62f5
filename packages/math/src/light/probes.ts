// Baked light, as a point reads it: from an irradiance volume, from reflection probes, and from a lightmap's directions.

import { clamp, mix, saturate } from '../algebra/scalar';
import { addScaled, dot, length, perChannel, type ReadonlyVec, scale, subtract, type Vec3 } from '../algebra/vec3';
import {
  GLOSSY_GAIN,
  GLOSSY_GAIN_SLOPE,
  HIDDEN_PROBE_FALLOFF,
  HIDDEN_PROBE_WEIGHT,
  MATTE_END,
  MATTE_START,
  MAX_RELIEF,
  MIN_CORNER_WEIGHT,
  MIN_RELIEF_COSINE,
  PROBE_PLANES,
} from '../constants';
import {
  type IrradianceVolume,
  type ProbeSpace,
  type Probes,
  type ReflectionProbe,
  VOLUME_PROBE,
} from '../data/probes';
import { environmentRadiance } from './environment';
import { evaluateSH9, uniformSH9 } from './sh9';

/** A point moves this share of the grid's shortest step along its normal, so that it is on one side of a wall. */
const BIAS_SHARE = 0.006;

/** Which reflection probes a point shows. */
export interface ReflectionBlend {
  /** The numbers of two probes, and the share of the second. */
  first: number;
  second: number;
  blend: number;
  /** The light that reaches the point, over what those probes would give it. */
  gain: number;
}

/** Turns a vector about +Y, as a probe's or an environment's `rotation` does. */
export function turnAboutY([x, y, z]: Vec3, angle = 0): Vec3 {
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
  return [cosine * x + sine * z, y, cosine * z - sine * x];
}

const toSpace = ({ position, rotation = 0 }: ProbeSpace, point: ReadonlyVec): Vec3 =>
  turnAboutY(subtract(point, position), -rotation);

/** How far along its normal a point is moved before it reads a volume. */
export function volumeBias({ axes }: IrradianceVolume): number {
  return BIAS_SHARE * Math.min(...axes.flatMap((planes) => planes.slice(1).map((at, i) => at - planes[i])));
}

/** The two probes with the most weight. The third's is taken off both, so that nothing jumps when it overtakes one. */
function strongestTwo(weights: Map<number, number>): Omit<ReflectionBlend, 'gain'> {
  const [[first, most], [second, next] = [first, 0], [, third] = [0, 0]] = [...weights].sort((a, b) => b[1] - a[1]);
  return { first, second, blend: (next - third) / (most + next - 2 * third || 1) };
}

/**
 * What an irradiance volume gives a point with a unit normal: irradiance over π, and its reflection probes. Of the eight
 * probes round it, those behind a wall count for nothing beside one that is not.
 */
export function sampleVolume(
  volume: IrradianceVolume,
  position: ReadonlyVec,
  normal: ReadonlyVec,
): ReflectionBlend & { diffuse: Vec3 } {
  const { axes, data, rotation = 0 } = volume;
  const local = toSpace(volume, addScaled(position, normal, volumeBias(volume)));
  const at = perChannel((c) => clamp(local[c], axes[c][0], axes[c][axes[c].length - 1]));
  const cell = axes.map((planes, c) => planes.findLastIndex((plane, i) => i < planes.length - 1 && plane <= at[c]));
  const sh = uniformSH9();
  const reflections = new Map<number, number>();
  let [total, gain] = [0, 0];
  for (let corner = 0; corner < 8; corner++) {
    const [x, y, z] = cell.map((index, c) => index + ((corner >> c) & 1));
    const probe = data.subarray(VOLUME_PROBE.floats * ((z * axes[1].length + y) * axes[0].length + x));
    const offset = subtract(at, [axes[0][x], axes[1][y], axes[2][z]]);
    let [nearness, clearance] = [1, 1];
    for (let c = 0; c < 3; c++) nearness *= 1 - Math.abs(offset[c]) / (axes[c][cell[c] + 1] - axes[c][cell[c]]);
    for (let i = 0; i < PROBE_PLANES; i++) clearance = Math.min(clearance, 1 - dot(probe.subarray(4 * i), offset));
    const seen =
      saturate(2 * clearance) + HIDDEN_PROBE_WEIGHT / (1 - HIDDEN_PROBE_FALLOFF * Math.min(clearance, 0)) ** 4;
    const weight = (nearness + MIN_CORNER_WEIGHT) * seen * probe[VOLUME_PROBE.weight] + 1e-30;
    for (const [i, sum] of sh.entries()) addScaled(sum, probe.subarray(VOLUME_PROBE.sh + 4 * i), weight, sum);
    const reflection = probe[VOLUME_PROBE.reflection];
    reflections.set(reflection, (reflections.get(reflection) ?? 0) + weight);
    gain += weight * probe[VOLUME_PROBE.gain];
    total += weight;
  }
  const sum = evaluateSH9(sh, turnAboutY([normal[0], normal[1], normal[2]], -rotation));
  return { ...strongestTwo(reflections), gain: gain / total, diffuse: perChannel((c) => Math.max(sum[c], 0) / total) };
}

/** The radiance that a probe shows to a point, from round a unit direction. It is that of the place where the ray leaves the box. */
export function probeRadiance(
  probe: ReflectionProbe,
  position: ReadonlyVec,
  direction: ReadonlyVec,
  roughness = 0,
): Vec3 {
  const { min, max, levels, irradiance, rotation = 0 } = probe;
  const local = toSpace(probe, position);
  const start = perChannel((c) => clamp(local[c], min[c], max[c]));
  const way = turnAboutY([direction[0], direction[1], direction[2]], -rotation);
  const exits = perChannel((c) => (way[c] ? ((way[c] > 0 ? max : min)[c] - start[c]) / way[c] : Infinity));
  const exit = Math.min(...exits);
  const seen = addScaled(start, way, exit);
  // A lobe covers less of a wall that is nearer to the point than to the probe (Lagarde and de Rousiers 2014).
  const narrowed = Math.min(roughness * Math.sqrt(exit / (length(seen) || 1)), 1);
  return environmentRadiance({ levels, irradiance }, seen, mix(narrowed, roughness, roughness));
}

/**
 * The light that a surface of a baked scene mirrors. `indirect` is its irradiance over π, without punctual lights, which
 * is all that a very rough surface needs. A gain may brighten a rough reflection more than a sharp one.
 */
export function bakedReflection(
  { reflections }: Pick<Probes, 'reflections'>,
  { first, second, blend, gain }: ReflectionBlend,
  position: ReadonlyVec,
  direction: ReadonlyVec,
  roughness: number,
  indirect: ReadonlyVec,
): Vec3 {
  const [one, other] = [first, second].map((i) => probeRadiance(reflections[i], position, direction, roughness));
  const mirrored = scale(
    perChannel((c) => mix(one[c], other[c], blend)),
    Math.min(gain, GLOSSY_GAIN + GLOSSY_GAIN_SLOPE * roughness * roughness),
  );
  const matte = saturate((roughness - MATTE_START) / (MATTE_END - MATTE_START));
  return perChannel((c) => mix(mirrored[c], indirect[c], matte));
}

/**
 * The factor on a lightmap's irradiance where a map has turned the normal. `towardsLight` is the lightmap's direction,
 * and `directShare` is from 0 to 1. It is exact for one punctual light, and for a uniform sky.
 */
export function lightmapRelief(
  towardsLight: ReadonlyVec,
  normal: ReadonlyVec,
  mappedNormal: ReadonlyVec,
  directShare: number,
): number {
  const facing = dot(towardsLight, normal);
  const turned = (dot(towardsLight, mappedNormal) - facing) / Math.max(facing, MIN_RELIEF_COSINE);
  return clamp(1 + turned + (1 - directShare) * (1 - dot(normal, mappedNormal)), 0, MAX_RELIEF);
}
