import {
  type IrradianceVolume,
  type ProbeSpace,
  type Probes,
  type ReadonlyVec,
  subtract,
  type Vec3,
} from '@lambent/math';
import { checkProbes, volumeBias } from '@lambent/math/internal';
import * as RECORDS from '../records';
import type { Arena } from '../runtime/arena';
import { placeEnvironment } from './environment';

/** The fields that put a probe's own space in a world whose zero is at `origin`. */
export function spaceValues(
  { position, rotation = 0 }: ProbeSpace,
  origin: ReadonlyVec,
): { position: Vec3; cosine: number; sine: number } {
  return { position: subtract(position, origin), cosine: Math.cos(rotation), sine: Math.sin(rotation) };
}

export function placeVolume(arena: Arena, volume: IrradianceVolume, origin: ReadonlyVec): number {
  const [planesX, planesY, planesZ] = volume.axes.map((planes) => arena.copyFloats(planes));
  const [countX, countY, countZ] = volume.axes.map((planes) => planes.length);
  return arena.record(RECORDS.Volume, {
    ...spaceValues(volume, origin),
    ...{ planesX, planesY, planesZ, countX, countY, countZ },
    bias: volumeBias(volume),
    data: arena.copyFloats(volume.data),
  });
}

/** Absent probes get the address 0. */
export function placeProbes(arena: Arena, probes: Probes | undefined, origin: ReadonlyVec): number {
  if (!probes) return 0;
  const { volume, reflections, holdsSky } = checkProbes(probes);
  const records = reflections.map(({ levels, irradiance, min, max, ...space }) => ({
    ...spaceValues(space, origin),
    min,
    max,
    environment: placeEnvironment(arena, { levels, irradiance }),
  }));
  return arena.record(RECORDS.Probes, {
    volume: placeVolume(arena, volume, origin),
    reflections: arena.records(RECORDS.ReflectionProbe, records),
    reflectionCount: records.length,
    holdsSky,
  });
}
