import type { Vec3 } from '../algebra/vec3';
import { type EnvironmentMap, resolveEnvironment } from '../light/environment';
import { checkInteger, checkLength, checkNumber, checkObject, checkVector, refusal } from './check';

/** A place with axes of its own, which are the world's turned about +Y. */
export interface ProbeSpace {
  position: Vec3;
  /** In radians, as an environment's is. The default is 0. */
  rotation?: number;
}

/** A grid of light probes, which gives diffuse light to meshes that have no lightmap. */
export interface IrradianceVolume extends ProbeSpace {
  /** The rising coordinates of the grid's planes along its x, y and z. There is a probe wherever three meet. */
  axes: number[][];
  /**
   * Vectors of four floats for each probe, with x running fastest and z slowest. The first six are walls: the probe
   * sees an offset d from it only where wall · d < 1. The other nine are its SH9. The fourth floats of the first three
   * are its weight, the number of its reflection probe, and the gain on that. Those of the first four of its SH9 are
   * its shadow, from 0 to 1, from the baked lights of each `shadowMaskChannel`.
   */
  data: Float32Array;
}

/** The view from one place in a room, prefiltered as an environment is. */
export interface ReflectionProbe extends ProbeSpace, EnvironmentMap {
  /** The corners of the room's box, in the probe's own space. What it shows is taken to lie on that box. */
  min: Vec3;
  max: Vec3;
}

/** The light in the air of a baked scene. It has all but the direct light of punctual lights. */
export interface Probes {
  volume: IrradianceVolume;
  /** All are of one size. */
  reflections: ReflectionProbe[];
  /** They hold ambient and environment light, so those add nothing more. */
  holdsSky: boolean;
}

/** The most reflection probes in a scene. */
export const MAX_REFLECTION_PROBES = 64;

/** The most planes along an axis of an irradiance volume. */
export const MAX_VOLUME_PLANES = 256;

/** The floats of one probe of an irradiance volume, and where each part starts among them. */
export const VOLUME_PROBE = {
  floats: 60,
  weight: 3,
  reflection: 7,
  gain: 11,
  sh: 24,
};

function checkSpace(name: string, space: ProbeSpace): void {
  checkVector(`${name}.position`, checkObject(name, space).position, 3);
  checkNumber(`${name}.rotation`, space.rotation ?? 0);
}

/** The number of probes of a grid. It throws a RangeError unless there are three axes that rise. */
export function countVolumeProbes(axes: IrradianceVolume['axes']): number {
  let count = 1;
  for (let axis = 0; axis < 3; axis++) {
    const [name, planes] = [`probes.volume.axes[${axis}]`, axes?.[axis]];
    count *= checkInteger(`The length of ${name}`, planes?.length, 2, MAX_VOLUME_PLANES);
    checkVector(name, planes, planes.length);
    if (planes.some((at, i) => Math.fround(at) <= Math.fround(planes[i - 1]))) throw refusal(name, planes, 'rising');
  }
  return count;
}

export function checkProbes(probes: Probes): Probes {
  const { volume, reflections } = checkObject('probes', probes);
  checkSpace('probes.volume', volume);
  checkLength('probes.volume.data', volume.data, VOLUME_PROBE.floats * countVolumeProbes(volume.axes));
  checkInteger('The number of reflection probes', reflections?.length, 1, MAX_REFLECTION_PROBES);
  for (const [index, probe] of reflections.entries()) {
    const name = `probes.reflections[${index}]`;
    checkSpace(name, probe);
    for (const corner of ['min', 'max'] as const) checkVector(`${name}.${corner}`, probe[corner], 3);
    const [{ levels }, first] = [resolveEnvironment(probe), reflections[0].levels];
    if (levels.length !== first.length || levels[0].size !== first[0].size)
      throw new RangeError(`${name} is not the size of the first.`);
  }
  return probes;
}
