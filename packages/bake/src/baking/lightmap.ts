import { MAX_BOUNCES } from '@lambent/kernels-as';
import type { LightBuffers, TexelBuffer } from '@lambent/kernels-as/internal';
import { type Image, isAreaLight, type Lightmap, maxComponent } from '@lambent/math';
import { checkInteger, checkOptionNames } from '@lambent/math/internal';
import type { Scene } from '@lambent/scene';
import { checkParts } from '../check';
import { bakeProbes } from '../probes/probes';
import { checkedLight } from '../range';
import { markLights } from './lights';
import * as maps from './maps';
import {
  BAKE_DEFAULTS,
  BAKE_OPTIONS,
  type Baked,
  type BakeOptions,
  type BakeSession,
  withBakeSession,
} from './session';
import * as stages from './stages';
import { foldIntoColors } from './unlit';

/** The options of `bakeLightmap`. */
export interface LightmapOptions extends BakeOptions {
  /** Reflections before light reaches a texel. With 0 there is only direct light. */
  bounces?: number;
  /** Treats every light as `mixed`, and so leaves the direct light of punctual ones to the renderer. */
  indirectOnly?: boolean;
  /** False bakes no irradiance volume and no reflection probes, so that all reflects the sky. */
  probes?: boolean;
  /** Also folds colour, emission and light into one image for unlit materials. */
  unlit?: boolean;
}

/** What `bakeLightmap` returns. Its `scene` has the probes, and says of each light whether it is `baked`. */
export interface BakedLightmap extends Baked {
  lightmap: Lightmap;
  /** Exposed, tone-mapped sRGB with opacity, if it was asked for. */
  unlit?: Image;
}

/** Each pass averages many texels of the one before, so those need only these shares of the samples, from the last back. */
const QUICK_SHARES = [1 / 16, 1 / 32, 1 / 128];

/** The probes take about this share of a bake's time. */
const PROBE_SHARE = 0.1;

/** Each gather of a bake has a seed of its own, among this many. */
const SEEDS_PER_BAKE = 128;

const quickSamples = (samples: number, bounces: number): number[] =>
  Array.from({ length: bounces }, (_, pass) =>
    Math.ceil(samples * QUICK_SHARES[Math.min(bounces - 1 - pass, QUICK_SHARES.length - 1)]),
  );

/** The light from the sky, emitters and bounces. `direct` is that of the punctual lights, and `shareOf` gives progress. */
async function gatherBounces(
  bake: BakeSession,
  direct: TexelBuffer[],
  { bounces, seed, direction }: { bounces: number; seed: number; direction: boolean },
  shareOf: (rays: number) => number,
): Promise<LightBuffers> {
  // #region bounces
  let previous: TexelBuffer | undefined;
  for (const [bounce, samples] of quickSamples(bake.samples, bounces).entries()) {
    const quick = { samples, bounces: bounce, seed: seed * SEEDS_PER_BAKE + bounce + 1 };
    previous = (await stages.traceIndirect(bake, quick, previous, shareOf(samples))).irradiance;
    await stages.addLight(bake, previous, ...direct);
    await stages.sealBounce(bake, previous);
  }
  const final = { samples: bake.samples, bounces, seed: (seed + 1) * SEEDS_PER_BAKE - 1, direction };
  return stages.traceIndirect(bake, final, previous, shareOf(bake.samples));
  // #endregion bounces
}

/**
 * Bakes all that a viewer needs to light a scene: a lightmap for every still, lit surface, and probes for reflections
 * and for what moves. Each bounce is gathered from a quick lightmap of the one before, so a sample costs one ray however
 * many bounces there are.
 */
export async function bakeLightmap(given: Scene, options: LightmapOptions = {}): Promise<BakedLightmap> {
  checkOptionNames('bakeLightmap', options, ['bounces', 'indirectOnly', 'probes', 'unlit', ...BAKE_OPTIONS]);
  checkParts(given);
  const { denoise = true, indirectOnly = false, unlit = false, probes: hasProbes = !unlit, seed = 0 } = options;
  const bounces = checkInteger('bounces', options.bounces ?? BAKE_DEFAULTS.bounces, 0, MAX_BOUNCES);
  if (unlit && indirectOnly)
    throw new RangeError('Unlit materials take no real-time light, so they need all of it baked.');
  const lights = markLights(given.lights, indirectOnly ? 'none' : unlit ? 'all' : 'asked');
  const scene = { ...given, lights: lights.filter(({ bake }) => bake !== 'live'), probes: undefined };
  const punctual = scene.lights.filter((light) => !isAreaLight(light));
  const [baked, mixed] = [true, false].map((flag) => punctual.filter((light) => Boolean(light.baked) === flag));
  const holdsSky = scene.environment !== undefined || maxComponent(scene.ambient) > 0;
  const direction = !unlit && scene.meshes.some(({ material }) => material.normalMap);

  return withBakeSession(scene, { ...options, bothSides: !unlit }, async (bake) => {
    const { size, samples, world } = bake;
    const rays = [...quickSamples(samples, bounces), samples, stages.directRays(baked), stages.directRays(mixed)];
    const shareOf = (some: number): number => ((1 - +hasProbes * PROBE_SHARE) * some) / rays.reduce((a, b) => a + b);

    await stages.survey(bake);
    const direct = await stages.traceDirect(bake, baked, { seed, denoise, direction }, shareOf);
    const live =
      mixed.length > 0 ? [(await stages.traceDirect(bake, mixed, { seed, denoise }, shareOf)).irradiance] : [];
    const light = await gatherBounces(bake, [direct.irradiance, ...live], { bounces, seed, direction }, shareOf);
    const { irradiance } = light;
    if (denoise) await stages.denoise(bake, irradiance, light.direction);
    await stages.addLight(bake, irradiance, direct.irradiance);
    if (light.direction && direct.direction) await stages.addLight(bake, light.direction, direct.direction);

    const sources = await stages.findSources(bake, irradiance);
    const parts: Partial<Lightmap> = {
      directShare: indirectOnly ? undefined : maps.directShareMap(sources, direct.irradiance, irradiance),
      direction: light.direction && maps.directionMap(sources, light.direction),
      shadowMask: direct.shadowMask && maps.shadowMaskMap(sources, direct.shadowMask),
    };
    for (const buffer of [light.direction, direct.direction, direct.shadowMask]) buffer?.release();
    const whole = hasProbes ? await stages.sumToBounce(bake, irradiance, ...live) : undefined;
    const probes =
      whole && (await bakeProbes(bake, scene, world.litBy(whole), { bounces, seed, holdsSky }, PROBE_SHARE));
    whole?.release();
    if (probes)
      parts.reflections = maps.reflectionMap(
        sources,
        await stages.chooseProbes(bake, probes),
        direct.irradiance,
        irradiance,
      );

    await stages.finish(bake, irradiance);
    const data = checkedLight(irradiance.read());
    const lightmap: Lightmap = { width: size, height: size, data, holdsLights: !indirectOnly, holdsSky, ...parts };
    const result = bake.result({}, lightmap);
    return {
      ...result,
      scene: { ...result.scene, lights, probes },
      lightmap,
      unlit: unlit ? foldIntoColors(await stages.sampleMaterials(bake), lightmap) : undefined,
    };
  });
}
