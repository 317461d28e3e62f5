// The stages that bakes are made of, with their settings. lightmap.ts and occlusion.ts list them in order.
// A stage that traces rays returns a new buffer, and takes the share of the bake's progress that it stands for.

import type { TexelBuffer } from '@lambent/kernels-as/internal';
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
const DILATION_RINGS = 4;

/** Moves texels out from under walls, and notes which neighbours a wall parts. */
export async function survey({ world, runJob, runRows }: BakeSession): Promise<void> {
  await runJob(world.surveyJob(), 0);
  await runRows(world.linkNeighbours());
}

/** The rays that `traceDirect` casts for a texel, and whether lights must take turns for them, which makes noise. */
export function directCost(lightCount: number): { rays: number; noisy: boolean } {
  const wanted = SHADOW_RAYS_PER_LIGHT * lightCount;
  return { rays: Math.min(wanted, SHADOW_RAY_BUDGET), noisy: wanted > SHADOW_RAY_BUDGET };
}

/** The irradiance from punctual lights. */
export async function traceDirect({ world, runJob }: BakeSession, seed: number, share: number): Promise<TexelBuffer> {
  const direct = world.createBuffer();
  // A share of 0 means that there is no light to trace.
  if (share > 0) await runJob(world.directJob(direct, { samples: SHADOW_RAY_BUDGET, seed }), share);
  else direct.floats.fill(0);
  return direct;
}

/** The irradiance from the sky, emitters and bounces. It uses up `previous`, the whole irradiance with one bounce fewer. */
export async function traceIndirect(
  { world, runJob }: BakeSession,
  settings: { samples: number; seed: number; bounces: number },
  previous: TexelBuffer | undefined,
  share: number,
): Promise<TexelBuffer> {
  const indirect = world.createBuffer();
  await runJob(world.indirectJob(indirect, settings, previous), share);
  previous?.release();
  return indirect;
}

/** The cosine-weighted share of each texel's view that is open within `reach`. */
export async function traceOcclusion(
  { world, runJob }: BakeSession,
  settings: { samples: number; seed: number; reach: number },
  share: number,
): Promise<TexelBuffer> {
  const occlusion = world.createBuffer();
  await runJob(world.occlusionJob(occlusion, settings), share);
  return occlusion;
}

/** Base colour with opacity, and emission with occlusion, as four floats a texel each. */
export async function sampleMaterials({
  world,
  runJob,
}: BakeSession): Promise<Record<'color' | 'emission', Float32Array>> {
  const [color, emission] = [world.createBuffer(), world.createBuffer()];
  await runJob(world.materialJob(color, emission), 0);
  return { color: color.read(4), emission: emission.read(4) };
}

export function addLight({ world, runRows }: BakeSession, target: TexelBuffer, source: TexelBuffer): Promise<void> {
  return runRows(world.add(target, source));
}

/** Blurs away the differences that could be noise, without crossing a wall. */
export async function denoise({ world, runRows }: BakeSession, buffer: TexelBuffer): Promise<void> {
  for (let round = 0; round < VARIANCE_ROUNDS; round++) await runRows(world.smoothVariance(buffer));
  for (const [axis, reach] of BLURS) await runRows(world.blur(buffer, axis, reach));
}

/** Keeps light that has leaked under a wall out of the next bounce. */
export function sealBounce({ world, runRows }: BakeSession, buffer: TexelBuffer): Promise<void> {
  return runRows(world.seal(buffer, BOUNCE_LEAK_RATIO));
}

/** Makes a buffer fit for bilinear filtering: sealed against leaks, stitched at seams and dilated. */
export async function finish({ world, runRows, seams }: BakeSession, buffer: TexelBuffer): Promise<void> {
  await runRows(world.seal(buffer, LEAK_RATIO));
  await runRows(world.stitch(buffer, seams, STITCH_SWEEPS));
  await runRows(world.dilate(buffer, DILATION_RINGS));
}
