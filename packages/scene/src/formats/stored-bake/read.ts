import {
  type Cube,
  type Environment,
  type EnvironmentMap,
  type Light,
  MAX_CUBE_SIZE,
  MAX_LIGHTS,
  MAX_REFLECTION_PROBES,
  type Probes,
  resolveEnvironment,
  resolveLight,
} from '@lambent/math';
import { checkInteger, checkProbes, checkVector, countVolumeProbes, VOLUME_PROBE } from '@lambent/math/internal';
import { entryOf } from '../../entry';
import { InputError, inFile } from '../../io/errors';
import type { Scene } from '../../scene/scene';
import { checkVersion } from '../lightmap';
import {
  type BakeExtension,
  LIGHT_FIELDS,
  type NodeBakeExtension,
  type StoredCubes,
  type StoredLight,
  type View,
} from './extension';
import { decodeLight, decodePlanes, interleave } from './texels';

const MAX_VOLUME_PROBES = 2 ** 20;
const MAX_PROBE_SIZE = 512;
const MAX_LEVELS = 12;

/** Reads LAMBENT_bake. Whatever uses one buffer view shares what is made of it. */
export class StoredBake {
  private readonly cubes = new Map<number, Cube>();
  private readonly grids = new Map<number, Float32Array>();

  constructor(private readonly views: Readonly<Record<number, Uint8Array>>) {}

  /** The parts of a scene that the root's extension holds. */
  parts(extension: BakeExtension): Pick<Scene, 'probes' | 'ambient' | 'environment' | 'lights'> {
    return this.guarded(() => {
      const { version, probes, ambient = [0, 0, 0], environment, lights = [] } = extension;
      checkVersion(version);
      checkInteger('The number of lights', lights.length, 0, MAX_LIGHTS);
      return {
        probes: probes && this.probes(probes),
        ambient: checkVector('ambient', ambient, 3, 0),
        environment: environment && this.environment(environment),
        lights: lights.map((light) => this.light(light)),
      };
    });
  }

  /** A node's lights as the bake left them. */
  changed(lights: Light[], extension: NodeBakeExtension): Light[] {
    return this.guarded(() =>
      lights.flatMap((light, i) => (extension.lights[i] === null ? [] : this.light(extension.lights[i] ?? {}, light))),
    );
  }

  private guarded<Result>(read: () => Result): Result {
    try {
      return read();
    } catch (cause) {
      throw inFile(
        'cannot read its bake',
        cause instanceof TypeError ? new InputError('a part of it is missing.') : cause,
      );
    }
  }

  private bytes({ bufferView }: View): Uint8Array {
    if (!Number.isInteger(bufferView) || !this.views[bufferView]) throw new InputError('a buffer view does not exist.');
    return this.views[bufferView];
  }

  private maps({ levels, irradiance }: StoredCubes, most: number): EnvironmentMap {
    checkInteger('The number of levels', levels.length, 1, MAX_LEVELS);
    const read = (view: View): Cube => {
      const cube = entryOf(this.cubes, view.bufferView, () => {
        const { width, data } = decodeLight(this.bytes(view));
        return { size: width, data };
      });
      checkInteger('The size of a cube', cube.size, 1, most);
      return cube;
    };
    return { levels: levels.map(read), irradiance: read(irradiance) };
  }

  private environment(stored: NonNullable<BakeExtension['environment']>): Environment {
    return resolveEnvironment({ ...stored, ...this.maps(stored, MAX_CUBE_SIZE) });
  }

  private probes({ holdsSky, volume, reflections }: NonNullable<BakeExtension['probes']>): Probes {
    const { position, rotation, axes } = volume;
    const count = checkInteger('The number of probes', countVolumeProbes(axes), 1, MAX_VOLUME_PROBES);
    const planes = decodePlanes(this.bytes(volume), VOLUME_PROBE.floats, count);
    const data = new Float32Array(
      interleave(planes, new Uint32Array(planes.values.length)).map((top) => top << 16).buffer,
    );
    checkInteger('The number of reflection probes', reflections.length, 1, MAX_REFLECTION_PROBES);
    return checkProbes({
      holdsSky: Boolean(holdsSky),
      volume: { position, rotation, axes, data: checkVector('probes.volume.data', data, data.length) },
      reflections: reflections.map((probe) => ({ ...probe, ...this.maps(probe, MAX_PROBE_SIZE) })),
    });
  }

  private light(stored: StoredLight, base?: Light): Light {
    const entries = LIGHT_FIELDS.filter((field) => field in stored).map((field) => {
      const value = stored[field];
      if (typeof value !== 'object' || !value || Array.isArray(value)) return [field, value ?? undefined];
      const { bufferView, ...rest } = value as View;
      const read = (): Float32Array => new Float32Array(new Uint8Array(this.bytes({ bufferView })).buffer);
      return [field, { ...rest, data: entryOf(this.grids, bufferView, read) }];
    });
    const light = { ...base, ...Object.fromEntries(entries) };
    resolveLight(light);
    return light;
  }
}
