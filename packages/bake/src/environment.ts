import { DFG_DEFAULTS, type DfgOptions } from '@lambent/kernels-as';
import { createDfgJob, preparePrefilterJob } from '@lambent/kernels-as/internal';
import { type DfgTable, type EnvironmentMap, MAX_CUBE_SIZE, roughnessOfLevel } from '@lambent/math';
import { checkChoice, checkInteger, checkOptionNames } from '@lambent/math/internal';
import type { FloatImage, Source } from '@lambent/scene';
import { inSlices } from '@lambent/scene/internal';
import type { EnvironmentTarget } from '@lambent/scene/ktx2';
import type { PanoramaOptions } from '@lambent/scene/panorama';
import { Pool, WORK_OPTIONS, type WorkOptions } from './threads/pool';

/** The options of `prefilter`. */
export interface PrefilterOptions extends WorkOptions {
  /** Texels along a side of the sharpest level: a power of two. */
  size?: number;
  /** Whose rule sets the roughness of each level. Only `babylon` differs, and our renderers cannot use it. */
  target?: EnvironmentTarget;
}

/** The size of a prefiltered cube unless one is given, and the least that it can be. */
export const PREFILTER_DEFAULTS = { size: 256, minSize: 16 } as const;

const ROUGHEST_LEVEL_SIZE = 8;
const IRRADIANCE_SIZE = 32;

/** Babylon.js reads level 0.8 · log₂(size · α), and needs every level down to one texel. */
const BABYLON_LEVEL_SCALE = 0.8;

/** The size and α of each level. */
export function prefilterLevels({
  size = PREFILTER_DEFAULTS.size,
  target = 'lambent',
}: PrefilterOptions = {}): { size: number; alpha: number }[] {
  if (checkInteger('size', size, PREFILTER_DEFAULTS.minSize, MAX_CUBE_SIZE) & (size - 1)) {
    throw new RangeError(`size is ${size}, but must be a power of two.`);
  }
  const babylon = checkChoice('target', target, ['lambent', 'three', 'babylon']) === 'babylon';
  const count = Math.log2(babylon ? size : size / ROUGHEST_LEVEL_SIZE) + 1;
  return Array.from({ length: count }, (_, level) => ({
    size: size >> level,
    alpha:
      level && (babylon ? Math.min(2 ** (level / BABYLON_LEVEL_SCALE) / size, 1) : roughnessOfLevel(level, count) ** 2),
  }));
}

/**
 * Convolves a panorama with the GGX lobe at each roughness, and with the cosine lobe, on worker threads.
 * Given a panorama that is still loading, it starts them meanwhile.
 */
export async function prefilter(
  source: FloatImage | Promise<FloatImage>,
  options: PrefilterOptions = {},
): Promise<EnvironmentMap> {
  checkOptionNames('prefilter', options, ['size', 'target', ...WORK_OPTIONS]);
  const levels = prefilterLevels(options);
  // The irradiance of a small cube need be no sharper than the cube.
  const cubes = [...levels, { size: Math.min(IRRADIANCE_SIZE, levels[0].size / 2), alpha: 1 }];
  const small = 'width' in source && source.width <= 256;
  return Pool.use(options, (levels[0].size / 64) ** 2 * (small ? 0.5 : 1), async (pool) => {
    const [kernels, panorama] = await Promise.all([pool.kernels(), source]);
    const job = await inSlices(preparePrefilterJob(kernels, { panorama, cubes }), options.signal);
    await pool.run(job, options.onProgress);
    return { levels: job.cubes.slice(0, -1), irradiance: job.cubes[levels.length] };
  });
}

/** Makes a scene's environment from a file: a panorama is prefiltered, and a baked cube is used as it is. */
export async function loadEnvironment(
  source: Source,
  options: Omit<PrefilterOptions, 'target'> & PanoramaOptions = {},
): Promise<EnvironmentMap> {
  checkOptionNames('loadEnvironment', options, ['size', 'onWarning', ...WORK_OPTIONS]);
  const { onWarning, ...work } = options;
  const { loadPanoramaOrCubes, cubeToPanorama } = await import('@lambent/scene/panorama');
  const loaded = await loadPanoramaOrCubes(source, { onWarning, signal: work.signal });
  if (!('levels' in loaded)) return prefilter(loaded, work);
  const { target, levels, irradiance } = loaded;
  return target === 'babylon'
    ? prefilter(cubeToPanorama(levels[0]), { ...work, size: levels[0].size })
    : { levels, irradiance };
}

/** Bakes the split-sum table of the GGX lobe on worker threads. */
export async function bakeDfgTable(options: DfgOptions & WorkOptions = {}): Promise<DfgTable> {
  checkOptionNames('bakeDfgTable', options, ['size', 'samples', ...WORK_OPTIONS]);
  const { size = DFG_DEFAULTS.size, samples = DFG_DEFAULTS.samples } = options;
  return Pool.use(options, (size * size * samples) / 2 ** 23, async (pool) => {
    const job = createDfgJob(await pool.kernels(), options);
    await pool.run(job, options.onProgress);
    return job.table;
  });
}
