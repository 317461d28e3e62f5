import { add, compose, distance, type Image, type Mesh, scale } from '@lambent/math';
import { checkOptionNames, checkPositive } from '@lambent/math/internal';
import { boundsOf, plane, type Scene } from '@lambent/scene';
import { foregroundOf } from '@lambent/scene/internal';
import { checkParts } from '../check';
import { BAKE_OPTIONS, type Baked, type BakeOptions, withBakeSession } from './session';
import * as stages from './stages';

/** The options of `bakeOcclusion`. */
export interface OcclusionOptions extends BakeOptions {
  /** Surfaces further away than this do not occlude. The default is a third of the subject's diagonal, or a tenth for rooms. */
  distance?: number;
  /** Whether an unseen floor under the scene occludes too. */
  ground?: boolean;
}

/** What `bakeOcclusion` returns. */
export interface BakedOcclusion extends Baked {
  /** A linear grey image for each page, and the first of those. */
  images: Image[];
  image: Image;
  distance: number;
}

/** The default distance, as a share of the diagonal of all but the grounds. A room's walls would darken all within it. */
const REACH_SHARE = { open: 1 / 3, rooms: 1 / 10 };

/** The unseen floor is this many of the scene's diagonals wide, and lies this share of one below it. */
const GROUND = { width: 8, gap: 1e-4 };

function groundUnder(meshes: readonly Mesh[]): Mesh {
  const { min, max } = boundsOf(foregroundOf(meshes));
  const [diagonal, [x, , z]] = [distance(min, max), scale(add(min, max), 0.5)];
  const matrix = compose([x, min[1] - GROUND.gap * diagonal, z]);
  return { geometry: plane(GROUND.width * diagonal), material: {}, matrix };
}

/** Bakes the cosine-weighted share of each texel's view that is open, as occlusion maps. */
export async function bakeOcclusion(scene: Scene, options: OcclusionOptions = {}): Promise<BakedOcclusion> {
  checkOptionNames('bakeOcclusion', options, ['distance', 'ground', ...BAKE_OPTIONS]);
  checkParts(scene);
  checkPositive('distance', options.distance ?? 1);
  const unseen = options.ground ? [groundUnder(scene.meshes)] : [];
  return withBakeSession(scene, { ...options, unseen }, async (bake) => {
    const { size, samples, atlas } = bake;
    const { min, max } = atlas.detail.bounds;
    const reach = options.distance ?? REACH_SHARE[atlas.isIndoors ? 'rooms' : 'open'] * distance(min, max);
    const images: Image[] = [];
    for (const page of atlas.pages.keys()) {
      await stages.survey(bake, page);
      const settings = { samples, reach, seed: options.seed ?? 0, denoised: options.denoise ?? true };
      const occlusion = await stages.traceOcclusion(bake, settings, 1 / atlas.pages.length);
      if (settings.denoised) await stages.denoise(bake, occlusion);
      await stages.finish(bake, page, occlusion);
      const data = new Uint8ClampedArray(occlusion.read(4).map((value, i) => (i % 4 === 3 ? 255 : 255 * value)));
      images.push({ width: size, height: size, data });
      occlusion.release();
    }
    const sampling = { uvSet: 1, wrapU: 'clamp', wrapV: 'clamp', mipFilter: 'none' } as const;
    const changes = images.map((image) => ({ occlusionMap: { image, ...sampling }, occlusionStrength: 1 }));
    return { ...bake.result({ changes }), images, image: images[0], distance: reach };
  });
}
