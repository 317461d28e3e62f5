// The stages that bakes are made of, with their settings. lightmap.ts and occlusion.ts list them in order.
// A stage that traces rays returns a new buffer, and takes the share of the bake's progress that it stands for.

import { type LightBuffers, TEXEL_FLAGS, type TexelBuffer } from '@lambent/kernels-as/internal';
import type { Light, Probes } from '@lambent/math';
import { seamPairs, seedTexels } from '../atlas/texels';
import { joinPages } from './borders';
import type { BakeSession } from './session';

/** Shadow rays that a texel shares out among the punctual lights, and how many of them one light needs. */
const SHADOW_RAY_BUDGET = 64;
const SHADOW_RAYS_PER_LIGHT = 4;

/** Each round of denoising blurs along both axes, over this many texels each way. */
const BLURS = [
  ['x', 3],
  ['y', 3],
  ['y', 6],
  ['x', 6],
  ['x', 10],
  ['y', 10],
] as const;
const VARIANCE_ROUNDS = 2;

/** A thin wall's sides must differ by this factor before the darker replaces the brighter. A bounce has more noise. */
const LEAK_RATIO = 1.5;
const BOUNCE_LEAK_RATIO = 4;

const STITCH_SWEEPS = 10;
const DILATION_RINGS = 2;

/** Takes up a page. It moves texels out from under walls, and notes which neighbours a wall parts. */
export async function survey(
  { world, atlas, size, usedTexels, runJob, runRows, runSteps }: BakeSession,
  page: number,
): Promise<void> {
  world.usePage(page, await runRows(seedTexels(atlas.faces, atlas.pages[page], atlas.corners, size)));
  await runJob(world.surveyJob(), 0);
  await runSteps(world.linkNeighbours());
  usedTexels[page] = world.readFlags().reduce((count, flags) => count + (flags & TEXEL_FLAGS.USED ? 1 : 0), 0);
}

/** The rays that `traceDirect` casts for a texel. */
export const directRays = (lights: readonly Light[]): number =>
  Math.min(SHADOW_RAYS_PER_LIGHT * lights.length, SHADOW_RAY_BUDGET);

/** The light from some punctual lights: all those that are `baked`, which also give a shadow mask, or all the others. */
export async function traceDirect(
  bake: BakeSession,
  lights: readonly Light[],
  settings: { seed: number; denoise: boolean; direction?: boolean },
  shareOf: (rays: number) => number,
): Promise<LightBuffers> {
  const { world, runJob } = bake;
  const irradiance = world.createBuffer();
  if (lights.length === 0) {
    irradiance.floats.fill(0);
    return { irradiance };
  }
  const baked = Boolean(lights[0].baked);
  const [direction, shadowMask] = [settings.direction, baked].map((wanted) =>
    wanted ? world.createBuffer() : undefined,
  );
  const direct = { irradiance, direction, shadowMask };
  await runJob(
    world.directJob(direct, baked, { samples: SHADOW_RAY_BUDGET, seed: settings.seed }, directRays(lights)),
    shareOf(directRays(lights)),
  );
  // Soft shadows make noise, and so do lights that take turns for a ray.
  const noisy =
    SHADOW_RAYS_PER_LIGHT * lights.length > SHADOW_RAY_BUDGET || lights.some(({ sourceRadius }) => sourceRadius);
  if (settings.denoise && noisy) await denoise(bake, irradiance, direction, shadowMask);
  return direct;
}

/** The light from the sky, emitters and bounces. If it is `cached`, rays end on the light that `keepBounce` has kept. */
export async function traceIndirect(
  { world, runJob }: BakeSession,
  settings: {
    samples: number;
    seed: number;
    bounces: number;
    cached: boolean;
    denoised?: boolean;
    direction?: boolean;
  },
  share: number,
): Promise<LightBuffers> {
  const indirect = {
    irradiance: world.createBuffer(),
    direction: settings.direction ? world.createBuffer() : undefined,
  };
  await runJob(world.indirectJob(indirect, settings), share);
  return indirect;
}

/** Which reflection probes each texel shows, and how bright they are from there. */
export async function chooseProbes({ world, runJob }: BakeSession, probes: Probes): Promise<TexelBuffer> {
  const blends = world.createBuffer();
  await runJob(world.reflectionJob(blends, probes), 0);
  return blends;
}

/** The cosine-weighted share of each texel's view that is open within `reach`. */
export async function traceOcclusion(
  { world, runJob }: BakeSession,
  settings: { samples: number; seed: number; reach: number; denoised: boolean },
  share: number,
): Promise<TexelBuffer> {
  const occlusion = world.createBuffer();
  await runJob(world.occlusionJob(occlusion, settings), share);
  return occlusion;
}

export async function addLight(
  { world, runSteps }: BakeSession,
  target: TexelBuffer,
  ...sources: TexelBuffer[]
): Promise<void> {
  for (const source of sources) await runSteps(world.add(target, source));
}

async function smooth(
  { world, runSteps }: BakeSession,
  blurs: readonly (typeof BLURS)[number][],
  buffer: TexelBuffer,
  others: (TexelBuffer | undefined)[] = [],
): Promise<void> {
  for (let round = 0; round < VARIANCE_ROUNDS; round++) await runSteps(world.smoothVariance(buffer));
  for (const [axis, reach] of blurs) {
    for (const each of [...others, buffer]) if (each) await runSteps(world.blur(each, axis, reach, buffer));
  }
}

/** Blurs away the differences that could be noise, without crossing a wall. Any `others` are blurred with the same weights. */
export function denoise(bake: BakeSession, buffer: TexelBuffer, ...others: (TexelBuffer | undefined)[]): Promise<void> {
  return smooth(bake, BLURS, buffer, others);
}

/** Has each ray of the last gather read the mean of some texels, where it would read one that has had only a few rays. */
export function smoothBounce(bake: BakeSession, bounce: TexelBuffer): Promise<void> {
  return smooth(bake, BLURS.slice(0, 2), bounce);
}

/** Keeps the sum of some irradiance for later rays to read, without the light that has leaked under walls. */
export async function keepBounce(bake: BakeSession, ...parts: TexelBuffer[]): Promise<void> {
  const { world, runSteps } = bake;
  const sum = world.createBuffer();
  sum.floats.fill(0);
  await addLight(bake, sum, ...parts);
  await runSteps(world.seal(sum, BOUNCE_LEAK_RATIO));
  await runSteps(world.keepBounce(sum));
  sum.release();
}

/** For each texel, the one whose irradiance `finish` will give it, or −1. The lightmap's other maps follow that. */
export async function findSources(
  { world, runSteps, size }: BakeSession,
  irradiance: TexelBuffer,
): Promise<Int32Array> {
  const [numbers, flags] = [world.createBuffer(), world.readFlags()];
  for (let texel = 0, { floats } = numbers; texel < size * size; texel++)
    floats[4 * texel] = flags[texel] & TEXEL_FLAGS.USED ? texel : -1;
  await runSteps(world.seal(numbers, LEAK_RATIO, irradiance));
  const { floats } = numbers;
  const sources = new Int32Array(size * size);
  for (let texel = 0; texel < sources.length; texel++) sources[texel] = floats[4 * texel];
  numbers.release();
  for (let ring = 0; ring < DILATION_RINGS; ring++) {
    const inner = sources.slice();
    for (let at = 0; at < inner.length; at++) {
      if (inner[at] < 0)
        sources[at] = Math.max(
          inner[at - 1] ?? -1,
          inner[at + 1] ?? -1,
          inner[at - size] ?? -1,
          inner[at + size] ?? -1,
        );
    }
  }
  return sources;
}

/** Makes a buffer fit for bilinear filtering: sealed against leaks, stitched at seams and dilated. */
export async function finish(bake: BakeSession, page: number, buffer: TexelBuffer): Promise<void> {
  const { world, runRows, runSteps, atlas } = bake;
  const seams = seamPairs(atlas.faces, atlas.pages[page], atlas.corners);
  await runSteps(world.seal(buffer, LEAK_RATIO));
  await joinPages(bake, page, buffer);
  await runRows(world.stitch(buffer, seams, STITCH_SWEEPS));
  await runSteps(world.dilate(buffer, DILATION_RINGS));
}
