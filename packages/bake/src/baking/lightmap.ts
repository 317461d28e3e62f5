import { MAX_BOUNCES } from '@lambent/kernels-as';
import type { TexelBuffer } from '@lambent/kernels-as/internal';
import { type Image, isAreaLight, type Lightmap, maxComponent } from '@lambent/math';
import { checkInteger, checkOptionNames } from '@lambent/math/internal';
import type { Scene } from '@lambent/scene';
import { checkParts } from '../check';
import { checkedLight } from '../range';
import { BAKE_DEFAULTS, BAKE_OPTIONS, type Baked, type BakeOptions, withBakeSession } from './session';
import * as stages from './stages';
import { foldIntoColors } from './unlit';

/** The options of `bakeLightmap`. */
export interface LightmapOptions extends BakeOptions {
  /** Reflections before light reaches a texel. With 0 there is only direct light. */
  bounces?: number;
  /** Leaves the direct light of punctual lights to the renderer. Their bounces and the sky are still baked. */
  indirectOnly?: boolean;
  /** Also folds colour, emission and light into one image for unlit materials. */
  unlit?: boolean;
}

/** What `bakeLightmap` returns. */
export interface BakedLightmap extends Baked {
  lightmap: Lightmap;
  /** Exposed, tone-mapped sRGB with opacity, if it was asked for. */
  unlit?: Image;
}

/** The final pass averages many texels of each earlier bounce, so those need only this share of its samples. */
const EARLIER_SHARE = 1 / 16;

/** Each gather of a bake has a seed of its own, among this many. */
const SEEDS_PER_BAKE = 128;

/** How much of each texel's irradiance is direct, from 0 to 255. */
function shareOf(direct: Float32Array, irradiance: Float32Array): Uint8Array {
  const sum = (rgb: Float32Array, texel: number): number => rgb[3 * texel] + rgb[3 * texel + 1] + rgb[3 * texel + 2];
  return new Uint8Array(direct.length / 3).map((_, i) =>
    Math.round(255 * Math.min(sum(direct, i) / sum(irradiance, i), 1)),
  );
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
  return withBakeSession(scene, options, async (bake) => {
    const { size, samples } = bake;
    const earlierSamples = Math.ceil(samples * EARLIER_SHARE);
    const punctual = scene.lights.filter((light) => !isAreaLight(light));
    const directCost = stages.directCost(punctual.length);
    const totalRays = directCost.rays + bounces * earlierSamples + samples;

    await stages.survey(bake);
    const direct = await stages.traceDirect(bake, seed, directCost.rays / totalRays);
    if (denoise && directCost.noisy) await stages.denoise(bake, direct);
    // #region bounces
    let previous: TexelBuffer | undefined;
    for (let bounce = 0; bounce < bounces; bounce++) {
      const quick = { samples: earlierSamples, bounces: bounce, seed: seed * SEEDS_PER_BAKE + bounce + 1 };
      previous = await stages.traceIndirect(bake, quick, previous, earlierSamples / totalRays);
      await stages.addLight(bake, previous, direct);
      await stages.sealBounce(bake, previous);
    }
    const final = { samples, bounces, seed: (seed + 1) * SEEDS_PER_BAKE - 1 };
    const irradiance = await stages.traceIndirect(bake, final, previous, samples / totalRays);
    // #endregion bounces
    if (denoise) await stages.denoise(bake, irradiance);
    if (!indirectOnly) await stages.addLight(bake, irradiance, direct);
    await stages.finish(bake, irradiance);

    const data = checkedLight(irradiance.read());
    irradiance.release();
    const holdsSky = scene.environment !== undefined || maxComponent(scene.ambient) > 0;
    const lightmap: Lightmap = { width: size, height: size, data, holdsLights: !indirectOnly, holdsSky };
    if (!indirectOnly && scene.meshes.some(({ material }) => material.occlusionMap)) {
      await stages.finish(bake, direct);
      lightmap.directShare = shareOf(direct.read(), data);
    }
    const unlit = options.unlit ? foldIntoColors(await stages.sampleMaterials(bake), lightmap) : undefined;

    const baked = bake.result({}, lightmap);
    // No renderer draws an area light, so the lightmap always holds all of its light.
    baked.scene.lights = punctual.map((light) => ({ ...light, baked: !indirectOnly }));
    return { ...baked, lightmap, unlit };
  });
}
