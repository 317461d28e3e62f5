import { MAX_BOUNCES } from '@lambent/kernels-as';
import { distance, type Image, type Lightmap, luminance, maxComponent, mix } from '@lambent/math';
import { checkInteger, checkOptionNames, checkPositive } from '@lambent/math/internal';
import { boundsOf, type Scene } from '@lambent/scene';
import { foregroundOf } from '@lambent/scene/internal';
import { BAKE_DEFAULTS, BAKE_OPTIONS, type Baked, type BakeOptions, type Baking, withBaking } from './baking';
import { checkParts } from './check';
import { meteredExposure, toDisplay } from './display';
import { checkedLight } from './range';

export interface LightmapOptions extends BakeOptions {
  /** Reflections before light reaches a texel. With 0 there is only direct light. */
  bounces?: number;
  /** Leaves the direct light of punctual lights to the renderer. Their bounces and the sky are still baked. */
  indirectOnly?: boolean;
  /** Also folds colour, emission and light into one image for unlit materials. */
  unlit?: boolean;
}

export interface BakedLightmap extends Baked {
  lightmap: Lightmap;
  /** Exposed, tone-mapped sRGB with opacity, if it was asked for. */
  unlit?: Image;
}

/** The final pass averages many texels of each earlier bounce, so those need only this share of its samples. */
const EARLIER_SHARE = 1 / 16;

/** Shadow rays that a texel shares out among the punctual lights. */
const MAX_LIGHT_BUDGET = 64;

async function measureDirectShare({ baker, size, finish }: Baking, irradiance: Float32Array): Promise<Uint8Array> {
  await finish('direct');
  const direct = baker.read('direct');
  const sum = (rgb: Float32Array, texel: number): number => rgb[3 * texel] + rgb[3 * texel + 1] + rgb[3 * texel + 2];
  return new Uint8Array(size * size).map((_, i) => Math.round(255 * Math.min(sum(direct, i) / sum(irradiance, i), 1)));
}

async function foldIntoColors(
  { baker, size, run }: Baking,
  { data: irradiance, directShare }: Lightmap,
): Promise<Image> {
  await run(baker.pass('color'), 0);
  const [colors, emission] = [baker.read('soft', 4), baker.read('cache', 4)];
  const meter = new Float32Array(size * size);
  for (let texel = 0; texel < size * size; texel++) {
    // Opacity is kept just above 0, so that the colour under a cut-out's edge survives premultiplying.
    const opacity = Math.max(Math.min(colors[4 * texel + 3], 1), 1e-3);
    const unoccluded = mix(emission[4 * texel + 3], 1, (directShare?.[texel] ?? 255) / 255);
    for (let c = 0; c < 3; c++) {
      const reflected = (colors[4 * texel + c] * irradiance[3 * texel + c] * unoccluded) / Math.PI;
      colors[4 * texel + c] = (reflected + emission[4 * texel + c]) * opacity;
    }
    colors[4 * texel + 3] = opacity;
    meter[texel] = luminance(irradiance.subarray(3 * texel, 3 * texel + 3)) / Math.PI;
  }
  return toDisplay({ width: size, height: size, channels: 4, data: colors }, { exposure: meteredExposure(meter) });
}

/**
 * Bakes the irradiance on every still, lit surface into one atlas. Each bounce is gathered from a quick lightmap of the
 * one before, so a sample costs one ray however many bounces there are.
 */
export async function bakeLightmap(scene: Scene, options: LightmapOptions = {}): Promise<BakedLightmap> {
  checkOptionNames('bakeLightmap', options, ['bounces', 'indirectOnly', 'unlit', ...BAKE_OPTIONS]);
  checkParts(scene);
  const { denoise = true, indirectOnly = false, seed = 0 } = options;
  const bounces = checkInteger('bounces', options.bounces ?? BAKE_DEFAULTS.bounces, 0, MAX_BOUNCES);
  if (options.unlit && indirectOnly)
    throw new RangeError('Unlit materials take no real-time light, so they need all of it baked.');
  return withBaking(scene, options, async (baking) => {
    const { baker, size, samples, run, filter } = baking;
    const earlierSamples = Math.ceil(samples * EARLIER_SHARE);
    const directCost = Math.min(4 * scene.lights.length, MAX_LIGHT_BUDGET);
    const total = directCost + bounces * earlierSamples + samples;
    if (scene.lights.length > 0) {
      await run(baker.pass('direct', { samples: MAX_LIGHT_BUDGET, seed }), directCost / total);
      // Only when lights must take turns is there noise in this.
      if (denoise && 4 * scene.lights.length > MAX_LIGHT_BUDGET) await filter(baker.denoise('direct'));
    }
    // #region bounces
    for (let bounce = 0; bounce < bounces; bounce++) {
      await run(
        baker.pass('gather', { samples: earlierSamples, bounces: bounce, seed: seed * 128 + bounce + 1 }),
        earlierSamples / total,
      );
      await filter(baker.add('direct', 'soft'));
      await filter(baker.seal('soft', 4));
      baker.swap('soft', 'cache');
    }
    await run(baker.pass('gather', { samples, bounces, seed: seed * 128 + 127 }), samples / total);
    // #endregion bounces
    if (denoise) await filter(baker.denoise('soft'));
    if (!indirectOnly) await filter(baker.add('direct', 'soft'));
    await baking.finish('soft');

    const holdsSky = scene.environment !== undefined || maxComponent(scene.ambient) > 0;
    const lightmap: Lightmap = {
      width: size,
      height: size,
      data: checkedLight(baker.read('soft')),
      holdsLights: !indirectOnly,
      holdsSky,
    };
    if (!indirectOnly && scene.meshes.some(({ material }) => material.occlusionMap)) {
      lightmap.directShare = await measureDirectShare(baking, lightmap.data);
    }
    const baked = baking.result({}, lightmap);
    baked.scene.lights = scene.lights.map((light) => ({ ...light, baked: !indirectOnly }));
    return { ...baked, lightmap, unlit: options.unlit ? await foldIntoColors(baking, lightmap) : undefined };
  });
}

export interface OcclusionOptions extends BakeOptions {
  /** Surfaces further away than this do not occlude. The default is a tenth of the scene's diagonal, without a sky dome. */
  distance?: number;
}

/** Bakes the cosine-weighted share of each texel's view that is open, as a linear grey occlusion map. */
export async function bakeOcclusion(
  scene: Scene,
  options: OcclusionOptions = {},
): Promise<Baked & { image: Image; distance: number }> {
  checkOptionNames('bakeOcclusion', options, ['distance', ...BAKE_OPTIONS]);
  checkParts(scene);
  const { min, max } = boundsOf(foregroundOf(scene.meshes));
  const reach = checkPositive('distance', options.distance ?? (distance(min, max) / 10 || 1));
  return withBaking(scene, options, async ({ baker, size, samples, run, filter, finish, result }) => {
    await run(baker.pass('occlusion', { samples, reach, seed: options.seed }), 1);
    if (options.denoise ?? true) await filter(baker.denoise('soft'));
    await finish('soft');
    const data = new Uint8ClampedArray(baker.read('soft', 4).map((value, i) => (i % 4 === 3 ? 255 : 255 * value)));
    const image = { width: size, height: size, data };
    const occlusionMap = { image, uvSet: 1, wrapU: 'clamp', wrapV: 'clamp', mipFilter: 'none' } as const;
    return { ...result({ occlusionMap, occlusionStrength: 1 }), image, distance: reach };
  });
}
