import {
  type Environment,
  isAreaLight,
  type Light,
  luminance,
  MAX_LIGHTS,
  type Mesh,
  type ReadonlyVec,
  resolveLight,
} from '@lambent/math';
import { checkInteger, checkVector } from '@lambent/math/internal';
import type { Steps } from '../job';
import type { Kernels } from '../kernels';
import { layoutOf, MESH_FLAGS, SIZES } from '../layout';
import * as RECORDS from '../records';
import type { Arena, RecordValues } from '../runtime/arena';
import { type Bvh, placeBvh } from './bvh';
import { placeEmitters } from './emitters';
import { placeEnvironment } from './environment';
import { placeLightTree } from './light-trees';
import { placeLights, splitByCookie, type WorldLight } from './lights';
import type { Textures } from './textures';
import { volumeFlagger } from './volumes';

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
  /** The address of the Light records. The counts are of the punctual ones, which come first. */
  lights: number;
  lightCount: number;
  bakedCount: number;
  environment: number;
  resolvedLights: readonly WorldLight[];
}

/** Parts of an environment brighter than this many times its mean are sampled as sources. */
const BRIGHT = 2;

/** Orders lights so that the baked ones come first, and the area lights last. */
function resolveLights({ lights, shells }: World): WorldLight[] {
  checkInteger('The number of lights', lights.length, 0, MAX_LIGHTS);
  const cookies = new Map();
  return lights
    .flatMap((light, i) => splitByCookie({ ...resolveLight(light, i), shell: shells?.[i] }, cookies))
    .sort((a, b) => +isAreaLight(a) - +isAreaLight(b) || +b.baked - +a.baked);
}

/**
 * With `traced`, light crosses the real insides of volumes. In real time their `thickness` stands for that.
 * @internal
 */
export function* placeWorld(
  kernels: Kernels,
  arena: Arena,
  textures: Textures,
  world: World,
  traced: boolean,
): Steps<PlacedWorld> {
  const origin = checkVector('origin', world.origin, 3);
  const lights = resolveLights(world);
  const punctual = lights.filter((light) => !isAreaLight(light));
  const shells = new Set(world.shells?.flatMap((shell) => [...(shell?.meshes ?? [])]));
  const volumeFlags = traced ? volumeFlagger() : () => 0;
  const flagsOf = (mesh: Mesh): number => volumeFlags(mesh) | (shells.has(mesh) ? MESH_FLAGS.SHELL : 0);
  return {
    ...(yield* placeBvh(kernels, arena, textures, world.meshes, origin, flagsOf)),
    ambient: checkVector('ambient', world.ambient, 3, 0),
    lights: placeLights(arena, lights, origin),
    lightCount: punctual.length,
    bakedCount: punctual.filter((light) => light.baked).length,
    environment: placeEnvironment(arena, world.environment),
    resolvedLights: lights,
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
  { meshes, environment, origin }: World,
  placed: PlacedWorld,
): RecordValues<'Transport'> {
  for (const material of new Set(meshes.map((mesh) => mesh.material)))
    textures.request(material.baseColorMap, 'bounce');
  const { resolvedLights, lights, lightCount } = placed;
  const punctual = resolvedLights.slice(0, lightCount);
  const firstArea = lights + lightCount * layoutOf(RECORDS.Light).bytes;
  const transport = {
    ...placed,
    ...placeEmitters(kernels, arena, textures, meshes, placed),
    lightTree: placeLightTree(kernels, arena, punctual, lights, origin),
    areaTree: placeLightTree(kernels, arena, resolvedLights.slice(lightCount), firstArea, origin),
    softLights: punctual.some((light) => light.sourceRadius > 0),
  };
  if (!environment) return transport;

  const { listBrightTexels, listSkyStarts } = kernels.call;
  const { data } = environment.irradiance;
  const mean = [0, 0, 0];
  for (let i = 0; i < data.length; i++) mean[i % 3] += (3 * data[i]) / data.length;
  const ceiling = BRIGHT * luminance(mean);
  const brightCount = listBrightTexels(placed.environment, ceiling, 0);
  const brightTexels = arena.allocate(SIZES.SKY_ENTRY_BYTES * brightCount);
  listBrightTexels(placed.environment, ceiling, brightTexels);
  const brightStarts = arena.allocate(4 * (SIZES.SKY_STARTS + 1));
  if (brightCount > 0) listSkyStarts(brightTexels, brightCount, brightStarts);
  return { ...transport, ceiling, brightTexels, brightCount, brightStarts };
}
