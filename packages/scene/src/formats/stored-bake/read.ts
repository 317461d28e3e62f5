// Reads the sky and the probes of LAMBENT_bake.

import {
  type Cube,
  type EnvironmentMap,
  MAX_CUBE_SIZE,
  MAX_REFLECTION_PROBES,
  type Probes,
  resolveEnvironment,
} from '@lambent/math';
import { checkInteger, checkProbes, checkVector, countVolumeProbes, VOLUME_PROBE } from '@lambent/math/internal';
import { entryOf } from '../../entry';
import { InputError, inFile } from '../../io/errors';
import type { Scene } from '../../scene/scene';
import { checkVersion } from '../lightmap';
import type { BakeExtension, StoredCubes, View } from './extension';
import { decodeLight, decodePlanes, interleave, type LightTexels } from './texels';

const MAX_VOLUME_PROBES = 2 ** 20;
const MAX_PROBE_SIZE = 512;
const MAX_LEVELS = 12;

/** The bytes of a file's buffer views, by number. */
export type Views = Readonly<Record<number, Uint8Array>>;

export async function readingBake<Result>(read: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (cause) {
    throw inFile(
      'cannot read its bake',
      cause instanceof TypeError ? new InputError('a part of it is missing.') : cause,
    );
  }
}

export function bytesOf(views: Views, { bufferView }: View): Uint8Array {
  if (!Number.isInteger(bufferView) || !views[bufferView]) throw new InputError('a buffer view does not exist.');
  return views[bufferView];
}

/** Cubes that name one buffer view share their texels. */
export async function readSkyAndProbes(
  { version, probes, ambient = [0, 0, 0], environment }: BakeExtension,
  views: Views,
): Promise<Pick<Scene, 'probes' | 'ambient' | 'environment'>> {
  const blocks = new Map<number, Promise<LightTexels>>();

  async function withCubes<Stored extends StoredCubes>(
    stored: Stored,
    most: number,
  ): Promise<Omit<Stored, keyof StoredCubes> & EnvironmentMap> {
    checkInteger('The number of levels', stored.levels.length, 1, MAX_LEVELS);
    const cubes: Cube[] = [];
    for (const view of [stored.irradiance, ...stored.levels]) {
      const { width, data } = await entryOf(blocks, view.bufferView, () => decodeLight(bytesOf(views, view)));
      cubes.push({ size: checkInteger('The size of a cube', width, 1, most), data });
    }
    return { ...stored, irradiance: cubes[0], levels: cubes.slice(1) };
  }

  async function readProbes({ holdsSky, volume, reflections }: NonNullable<BakeExtension['probes']>): Promise<Probes> {
    const { position, rotation, axes } = volume;
    const count = checkInteger('The number of probes', countVolumeProbes(axes), 1, MAX_VOLUME_PROBES);
    const planes = await decodePlanes(bytesOf(views, volume), VOLUME_PROBE.floats, count);
    const data = new Float32Array(
      interleave(planes, new Uint32Array(planes.values.length)).map((top) => top << 16).buffer,
    );
    checkInteger('The number of reflection probes', reflections.length, 1, MAX_REFLECTION_PROBES);
    return checkProbes({
      holdsSky: Boolean(holdsSky),
      volume: { position, rotation, axes, data: checkVector('probes.volume.data', data, data.length) },
      reflections: await Promise.all(reflections.map((probe) => withCubes(probe, MAX_PROBE_SIZE))),
    });
  }

  checkVersion(version);
  return {
    probes: probes && (await readProbes(probes)),
    ambient: checkVector('ambient', ambient, 3, 0),
    environment: environment && resolveEnvironment(await withCubes(environment, MAX_CUBE_SIZE)),
  };
}
