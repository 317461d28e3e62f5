import { distance, type Image } from '@lambent/math';
import { checkOptionNames, checkPositive } from '@lambent/math/internal';
import { boundsOf, type Scene } from '@lambent/scene';
import { foregroundOf } from '@lambent/scene/internal';
import { checkParts } from '../check';
import { BAKE_OPTIONS, type Baked, type BakeOptions, withBakeSession } from './session';
import * as stages from './stages';

/** The options of `bakeOcclusion`. */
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
  return withBakeSession(scene, options, async (bake) => {
    const { size, samples } = bake;
    await stages.survey(bake);
    const occlusion = await stages.traceOcclusion(bake, { samples, reach, seed: options.seed ?? 0 }, 1);
    if (options.denoise ?? true) await stages.denoise(bake, occlusion);
    await stages.finish(bake, occlusion);

    const data = new Uint8ClampedArray(occlusion.read(4).map((value, i) => (i % 4 === 3 ? 255 : 255 * value)));
    const image = { width: size, height: size, data };
    const occlusionMap = { image, uvSet: 1, wrapU: 'clamp', wrapV: 'clamp', mipFilter: 'none' } as const;
    return { ...bake.result({ occlusionMap, occlusionStrength: 1 }), image, distance: reach };
  });
}
