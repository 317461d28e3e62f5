// An environment as one KTX2 file: a cube of RGBA half floats with its levels, a description under the key `lambent`,
// and the faces of the irradiance cube, in the same format, under the key `lambent.irradiance`.

import { type Cube, type EnvironmentMap, MAX_CUBE_SIZE } from '@lambent/math';
import { createDefaultContainer, type KTX2Container, read, VK_FORMAT_R16G16B16A16_SFLOAT, write } from 'ktx-parse';
import { InputError, inFile } from '../../io/errors';
import { nameOf, readSource, type Source } from '../../io/source';
import { fromHalfRgba, halfScale, toHalfRgba } from '../half';
import { describeFloats, metadataOf } from './container';

const VERSION = 1;
const IRRADIANCE_KEY = 'lambent.irradiance';

/** The engines whose rule may give each level's roughness. three.js has the same rule as Lambent. */
export const ENVIRONMENT_TARGETS = ['lambent', 'three', 'babylon'] as const;
/** One of `ENVIRONMENT_TARGETS`. */
export type EnvironmentTarget = (typeof ENVIRONMENT_TARGETS)[number];

/** One level of a cube map, as half floats. */
export interface HalfCube {
  size: number;
  /** Six faces of RGBA, in OpenGL's order. */
  data: Uint16Array;
}

/** A stored environment, as a GPU takes it. */
export interface StoredEnvironment {
  target: EnvironmentTarget;
  /** The power of two that texels are multiplied by to give radiance. */
  scale: number;
  levels: HalfCube[];
  irradiance: HalfCube;
}

/** Encodes a prefiltered environment as a KTX2 cube of half floats, marked with the engine that it was made for. */
export function encodeEnvironment(
  { levels, irradiance }: EnvironmentMap,
  target: EnvironmentTarget = 'lambent',
): Uint8Array {
  const scale = halfScale(...levels.map((level) => level.data));
  const bytesOf = ({ data }: Cube): Uint8Array<ArrayBuffer> =>
    new Uint8Array(toHalfRgba(data, 1 / scale).buffer as ArrayBuffer);
  const description = { kind: 'environment', version: VERSION, target, scale, irradianceSize: irradiance.size };
  const container: KTX2Container = {
    ...createDefaultContainer(),
    vkFormat: VK_FORMAT_R16G16B16A16_SFLOAT,
    pixelWidth: levels[0].size,
    pixelHeight: levels[0].size,
    faceCount: 6,
    levelCount: levels.length,
    levels: levels.map(bytesOf).map((levelData) => ({ levelData, uncompressedByteLength: levelData.length })),
    keyValue: { lambent: JSON.stringify(description), [IRRADIANCE_KEY]: bytesOf(irradiance) },
  };
  describeFloats(container, 4, 16);
  return write(container);
}

/** Reads what `encodeEnvironment` wrote, and leaves it as half floats. */
export function readStoredEnvironment(bytes: Uint8Array): StoredEnvironment {
  let container: KTX2Container;
  let description: Record<string, unknown> | null;
  try {
    container = read(new Uint8Array(bytes));
    description = JSON.parse(metadataOf(container).lambent ?? 'null');
  } catch (cause) {
    throw new InputError('it is not a whole KTX2 file. Download or bake it again.', { cause });
  }
  if (description?.kind !== 'environment') throw new InputError('it was not written by "lambent bake env".');
  const { version, target, scale, irradianceSize } = description as Omit<StoredEnvironment, 'levels'> &
    Record<string, never>;
  if (version > VERSION)
    throw new InputError(`it has format version ${version}, and this Lambent reads ${VERSION}. Upgrade it.`);
  const damaged = new InputError('its cubes are damaged. Download or bake it again.');
  const cube = (size: number, data: Uint8Array | string | undefined): HalfCube => {
    const whole = Number.isInteger(size) && size >= 1 && size <= MAX_CUBE_SIZE && data instanceof Uint8Array;
    if (!whole || data.length !== 48 * size * size) throw damaged;
    return { size, data: new Uint16Array(data.slice().buffer) };
  };
  if (!(scale > 0 && scale < 1e33) || !ENVIRONMENT_TARGETS.includes(target) || container.levels.length < 2)
    throw damaged;
  return {
    target,
    scale,
    levels: container.levels.map(({ levelData }, level) => cube(container.pixelWidth >> level, levelData)),
    irradiance: cube(irradianceSize, container.keyValue[IRRADIANCE_KEY]),
  };
}

function checkStart(start: Uint8Array): void {
  if (new TextDecoder().decode(start.subarray(1, 7)) !== 'KTX 20')
    throw new InputError('it is not a KTX2 file. Make one with "lambent bake env".');
}

/** Reads a file that was baked for one of these targets. Its errors name the file. */
export async function loadStoredEnvironment(source: Source, targets: EnvironmentTarget[]): Promise<StoredEnvironment> {
  try {
    const stored = readStoredEnvironment(await readSource(source, { checkStart }));
    if (targets.includes(stored.target)) return stored;
    throw new InputError(`its levels are for ${stored.target}. Bake it again with --target ${targets[0]}.`);
  } catch (cause) {
    throw inFile(nameOf(source, 'environment'), cause);
  }
}

/**
 * Decodes what `encodeEnvironment` wrote. Unless its target is `babylon`, the result is ready to be a scene's
 * environment.
 */
export function decodeEnvironment(bytes: Uint8Array): EnvironmentMap & { target: EnvironmentTarget } {
  const { target, scale, levels, irradiance } = readStoredEnvironment(bytes);
  const widen = ({ size, data }: HalfCube): Cube => ({ size, data: fromHalfRgba(data, scale) });
  return { target, levels: levels.map(widen), irradiance: widen(irradiance) };
}
