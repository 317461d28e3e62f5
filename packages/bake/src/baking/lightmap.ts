import { MAX_BOUNCES } from '@lambent/kernels-as';
import type { LightBuffers, TexelBuffer } from '@lambent/kernels-as/internal';
import { type Image, isAreaLight, type Light, type Lightmap, maxComponent, type Probes } from '@lambent/math';
import { checkInteger, checkNumber, checkOptionNames } from '@lambent/math/internal';
import type { Scene } from '@lambent/scene';
import { relink } from '@lambent/scene/internal';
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
import { foldIntoColors, meterBake } from './unlit';

/** The options of `bakeLightmap`. */
export interface LightmapOptions extends BakeOptions {
  /** Reflections before light reaches a texel. With 0 there is only direct light. */
  bounces?: number;
  /** Treats every light as `mixed`, and so leaves the direct light of punctual ones to the renderer. */
  indirectOnly?: boolean;
  /** False bakes no irradiance volume and no reflection probes, so that all reflects the sky. */
  probes?: boolean;
  /** Also folds colour, emission and light into images for unlit materials. */
  unlit?: boolean;
  /** Stops to brighten that image by. The default is metered. */
  exposure?: number;
  /** Is given each page as it is finished. The bake then keeps only the first, so its memory does not grow with them. */
  onPage?: (lightmap: Lightmap, page: number) => void;
}

/** What `bakeLightmap` returns. Its `scene` has the probes, and says of each light whether it is `baked`. */
export interface BakedLightmap extends Baked {
  pages: Lightmap[];
  /** The first of those. */
  lightmap: Lightmap;
  /** If they were asked for: exposed, tone-mapped sRGB with opacity for each page, the first of those, and the exposure. */
  unlitPages?: Image[];
  unlit?: Image;
  exposure?: number;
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

/** The first sweep over several pages traces whole paths, with this share of the samples. Each costs about this many rays. */
const SWEEP_SHARE = 1 / 16;
const RAYS_PER_PATH = 5;

/** What the passes of one bake share. */
interface Plan {
  bounces: number;
  seed: number;
  denoise: boolean;
  direction: boolean;
  holdsLights: boolean;
  holdsSky: boolean;
  /** The punctual lights whose direct light is baked, and those of which only the bounces are. */
  baked: Light[];
  mixed: Light[];
  /** The share of the bake's progress that this many rays for each texel of one page stand for. */
  shareOf(rays: number): number;
}

/** A page's own light, and its parts that come straight from the baked lights and from the mixed ones. */
interface PageLight extends LightBuffers {
  direct: LightBuffers;
  live: TexelBuffer[];
}

const release = (...buffers: (TexelBuffer | undefined)[]): void => {
  for (const buffer of buffers) buffer?.release();
};

async function traceLights(
  bake: BakeSession,
  plan: Plan,
  withMixed: boolean,
): Promise<Pick<PageLight, 'direct' | 'live'>> {
  const { baked, mixed, seed, denoise, shareOf } = plan;
  const direct = await stages.traceDirect(bake, baked, plan, shareOf);
  if (!withMixed || mixed.length === 0) return { direct, live: [] };
  return { direct, live: [(await stages.traceDirect(bake, mixed, { seed, denoise }, shareOf)).irradiance] };
}

/** Keeps all but the last bounce of a bake of one page. `direct` is the light of the punctual lights. */
async function gatherBounces(
  bake: BakeSession,
  direct: TexelBuffer[],
  { bounces, seed, shareOf }: Plan,
): Promise<void> {
  // #region bounces
  for (const [bounce, samples] of quickSamples(bake.samples, bounces).entries()) {
    const quick = {
      samples,
      bounces: bounce,
      cached: bounce > 0,
      denoised: true,
      seed: seed * SEEDS_PER_BAKE + bounce + 1,
    };
    const { irradiance } = await stages.traceIndirect(bake, quick, shareOf(samples));
    if (bounce === bounces - 1) await stages.smoothBounce(bake, irradiance);
    await stages.keepBounce(bake, irradiance, ...direct);
    irradiance.release();
  }
  // #endregion bounces
}

/** The same for several pages. Taking one up again for each bounce would cost more than tracing whole paths does. */
async function sweepPages(bake: BakeSession, plan: Plan): Promise<void> {
  const samples = Math.ceil(SWEEP_SHARE * bake.samples);
  for (const page of bake.atlas.pages.keys()) {
    await stages.survey(bake, page);
    const seed = plan.seed * SEEDS_PER_BAKE + 1;
    const { direct, live } = await traceLights(bake, { ...plan, direction: false }, true);
    const settings = { samples, seed, bounces: Math.max(plan.bounces - 1, 0), cached: false, denoised: true };
    const { irradiance } = await stages.traceIndirect(bake, settings, plan.shareOf(RAYS_PER_PATH * samples));
    await stages.denoise(bake, irradiance);
    await stages.keepBounce(bake, irradiance, direct.irradiance, ...live);
    release(irradiance, direct.irradiance, direct.shadowMask, ...live);
  }
}

async function lightPage(bake: BakeSession, page: number, plan: Plan): Promise<PageLight> {
  const { bounces, seed, direction } = plan;
  const alone = bake.atlas.pages.length === 1;
  await stages.survey(bake, page);
  const { direct, live } = await traceLights(bake, plan, alone);
  if (alone) await gatherBounces(bake, [direct.irradiance, ...live], plan);
  const final = {
    samples: bake.samples,
    bounces,
    cached: bounces > 0,
    denoised: plan.denoise,
    seed: (seed + 1) * SEEDS_PER_BAKE - 1,
    direction,
  };
  const light = await stages.traceIndirect(bake, final, plan.shareOf(bake.samples));
  if (plan.denoise) await stages.denoise(bake, light.irradiance, light.direction);
  await stages.addLight(bake, light.irradiance, direct.irradiance);
  if (light.direction && direct.direction) await stages.addLight(bake, light.direction, direct.direction);
  return { ...light, direct, live };
}

/** It uses up the page's buffers. */
async function finishPage(
  bake: BakeSession,
  page: number,
  light: PageLight,
  plan: Plan,
  probes?: Probes,
): Promise<Lightmap> {
  const { size, world } = bake;
  const { irradiance, direction, direct, live } = light;
  const { holdsLights, holdsSky } = plan;
  const sources = await stages.findSources(bake, irradiance);
  const parts: Partial<Lightmap> = {
    directShare: holdsLights ? maps.directShareMap(sources, direct.irradiance, irradiance) : undefined,
    direction: direction && maps.directionMap(sources, direction),
    shadowMask: direct.shadowMask && maps.shadowMaskMap(sources, direct.shadowMask),
    maxLevel: maps.maxLevelMap(world.readFlags(), size),
  };
  release(direction, direct.direction, direct.shadowMask, ...live);
  const blends = probes && (await stages.chooseProbes(bake, probes));
  parts.reflections = blends && maps.reflectionMap(sources, blends, direct.irradiance, irradiance);
  release(blends, direct.irradiance);
  await stages.finish(bake, page, irradiance);
  const data = checkedLight(irradiance.read());
  irradiance.release();
  return { width: size, height: size, data, holdsLights, holdsSky, ...parts };
}

/** The rays that a bake casts for a texel. */
function raysPerTexel({ samples, atlas }: BakeSession, { baked, mixed, bounces }: Omit<Plan, 'shareOf'>): number {
  const [own, live] = [baked, mixed].map(stages.directRays);
  if (atlas.pages.length > 1) return samples + 2 * own + live + RAYS_PER_PATH * Math.ceil(SWEEP_SHARE * samples);
  return quickSamples(samples, bounces).reduce((a, b) => a + b, samples + own + live);
}

/**
 * Bakes all that a viewer needs to light a scene: a lightmap for every still, lit surface, and probes for reflections
 * and for what moves. The last bounce is gathered from a quick lightmap of those before, so a sample costs one ray
 * however many there are.
 */
export async function bakeLightmap(given: Scene, options: LightmapOptions = {}): Promise<BakedLightmap> {
  checkOptionNames('bakeLightmap', options, [
    'bounces',
    'indirectOnly',
    'probes',
    'unlit',
    'exposure',
    'onPage',
    ...BAKE_OPTIONS,
  ]);
  checkParts(given);
  const { denoise = true, indirectOnly = false, unlit = false, probes: hasProbes = !unlit, seed = 0, onPage } = options;
  const bounces = checkInteger('bounces', options.bounces ?? BAKE_DEFAULTS.bounces, 0, MAX_BOUNCES);
  checkNumber('exposure', options.exposure ?? 0, -160, 160);
  if (unlit && indirectOnly)
    throw new RangeError('Unlit materials take no real-time light, so they need all of it baked.');
  const lights = markLights(given.lights, indirectOnly ? 'none' : unlit ? 'all' : 'asked');
  const scene = { ...given, lights: lights.filter(({ bake }) => bake !== 'live'), probes: undefined };
  const punctual = scene.lights.filter((light) => !isAreaLight(light));
  const [baked, mixed] = [true, false].map((flag) => punctual.filter((light) => Boolean(light.baked) === flag));
  const holdsSky = scene.environment !== undefined || maxComponent(scene.ambient) > 0;
  const direction = !unlit && scene.meshes.some(({ material }) => material.normalMap);
  const settings = { bounces, seed, denoise, direction, baked, mixed, holdsSky, holdsLights: !indirectOnly };

  return withBakeSession(scene, { ...options, bothSides: true }, async (bake) => {
    const { length: pageCount } = bake.atlas.pages;
    const rayShare = (1 - +hasProbes * PROBE_SHARE) / (pageCount * raysPerTexel(bake, settings));
    const plan: Plan = { ...settings, shareOf: (rays) => rays * rayShare };
    if (pageCount > 1) await sweepPages(bake, plan);
    const pages: Lightmap[] = [];
    let probes: Probes | undefined;
    for (let page = 0; page < pageCount; page++) {
      const light = await lightPage(bake, page, plan);
      // The probes of a single page see its finished light. Those of several see the sweep's.
      if (hasProbes && pageCount === 1) await stages.keepBounce(bake, light.irradiance, ...light.live);
      if (hasProbes) probes ??= await bakeProbes(bake, scene, { bounces, seed, holdsSky }, PROBE_SHARE);
      const lightmap = await finishPage(bake, page, light, plan, probes);
      onPage?.(lightmap, page);
      if (!onPage || unlit || page === 0) pages.push(lightmap);
    }
    const result = bake.result({ lightmaps: pages });
    const nodes = relink(result.scene, new Map(), new Map(given.lights.map((light, i) => [light, lights[i]])));
    const lit = { ...result, scene: { ...result.scene, ...nodes, lights, probes }, pages, lightmap: pages[0] };
    if (!unlit) return lit;
    const exposure = options.exposure ?? meterBake(bake, lit.scene, pages);
    const unlitPages = await foldIntoColors(bake, pages, exposure);
    return { ...lit, unlitPages, unlit: unlitPages[0], exposure };
  });
}
