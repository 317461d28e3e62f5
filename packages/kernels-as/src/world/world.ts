import {
  type Environment,
  type Light,
  luminance,
  MAX_LIGHTS,
  type Mesh,
  type ReadonlyVec,
  resolveLight,
} from '@lambent/math';
import { checkInteger, checkVector } from '@lambent/math/internal';
import type { Kernels } from '../kernels';
import { SIZES } from '../layout';
import type { Arena, RecordValues } from '../runtime/arena';
import { type Bvh, placeBvh } from './bvh';
import { placeEmitters } from './emitters';
import { placeEnvironment } from './environment';
import { placeLights } from './lights';
import type { Textures } from './textures';

export interface World {
  meshes: readonly Mesh[];
  lights: readonly Light[];
  /** For each light, the meshes that do not block it within a radius, such as its own bulb. */
  shells?: readonly ({ meshes: ReadonlySet<Mesh>; radius: number } | undefined)[];
  /** Uniform radiance from every direction. */
  ambient: ReadonlyVec;
  environment?: Environment;
  /** The point that 32-bit coordinates are measured from. Precision is best near it. */
  origin: ReadonlyVec;
}

/** @internal */
export interface PlacedWorld extends Bvh {
  ambient: ReadonlyVec;
  /** The address of the Light records, of which the baked ones come first. */
  lights: number;
  lightCount: number;
  bakedCount: number;
  environment: number;
}

/** Parts of an environment brighter than this many times its mean are sampled as sources. */
const BRIGHT = 2;

/** @internal */
export function placeWorld(kernels: Kernels, arena: Arena, textures: Textures, world: World): PlacedWorld {
  const origin = checkVector('origin', world.origin, 3);
  checkInteger('The number of lights', world.lights.length, 0, MAX_LIGHTS);
  const lights = world.lights
    .map((light, i) => ({ ...resolveLight(light, i), shell: world.shells?.[i] }))
    .sort((a, b) => +b.baked - +a.baked);
  const shells = new Set(lights.flatMap(({ shell }) => [...(shell?.meshes ?? [])]));
  return {
    ...placeBvh(kernels, arena, textures, world.meshes, origin, shells),
    ambient: checkVector('ambient', world.ambient, 3, 0),
    lights: placeLights(arena, lights, origin),
    lightCount: lights.length,
    bakedCount: lights.filter((light) => light.baked).length,
    environment: placeEnvironment(arena, world.environment),
  };
}

/**
 * Lists the sources that bouncing light is sampled from.
 * @internal
 */
export function transportOf(
  kernels: Kernels,
  arena: Arena,
  textures: Textures,
  { meshes, environment }: World,
  placed: PlacedWorld,
): RecordValues<'Transport'> {
  for (const material of new Set(meshes.map((mesh) => mesh.material)))
    textures.request(material.baseColorMap, 'bounce');
  const transport = { ...placed, ...placeEmitters(kernels, arena, textures, meshes, placed) };
  if (!environment) return transport;

  const { listBrightTexels } = kernels.call;
  const { data } = environment.irradiance;
  const mean = [0, 0, 0];
  for (let i = 0; i < data.length; i++) mean[i % 3] += (3 * data[i]) / data.length;
  const ceiling = BRIGHT * luminance(mean);
  const brightCount = listBrightTexels(placed.environment, ceiling, 0);
  const brightTexels = arena.allocate(SIZES.SOURCE_ENTRY_BYTES * brightCount);
  listBrightTexels(placed.environment, ceiling, brightTexels);
  return { ...transport, ceiling, brightTexels, brightCount };
}
