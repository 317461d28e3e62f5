// What the commands that bake into an atlas share.

import { BAKE_DEFAULTS, type Baked, type BakeOptions } from '@lambent/bake';
import { MAX_LIGHTMAP_SIZE } from '@lambent/math';
import type { BakeableGltf } from '@lambent/scene/baked-gltf';
import type { Recipe } from '@lambent/scene/recipe';
import type { Command } from 'commander';
import { farmOption } from './farm/connect';
import { integerBetween, numberBetween, threadsOption } from './flags';
import type { Report, Run } from './runner';
import { addSceneFlags, loadProtected, readRecipe, type SceneFlags } from './scene-input';

export interface AtlasFlags extends SceneFlags {
  size: number;
  texelsPerUnit?: number;
  compress?: boolean;
  samples: number;
  denoise: boolean;
  seed: number;
  threads?: number;
}

export function addAtlasInput(command: Command): Command {
  return addSceneFlags(command.argument('<scene>', 'a .gltf or .glb file'))
    .option(
      '--size <n>',
      'texels along a side of a page of the atlas',
      integerBetween(BAKE_DEFAULTS.minSize, MAX_LIGHTMAP_SIZE),
      BAKE_DEFAULTS.size,
    )
    .option(
      '--texels-per-unit <density>',
      'keep this density, on as many pages as it takes (default: the most that fits one)',
      numberBetween(1e-9, 1e9),
    )
    .option('--compress', 'compress the geometry with meshopt; a file that came compressed always is')
    .option('--samples <n>', 'rays for each texel', integerBetween(1, BAKE_DEFAULTS.maxSamples), BAKE_DEFAULTS.samples)
    .option('--no-denoise', 'leave the noise in')
    .option('--seed <n>', 'change the noise', integerBetween(0, 2 ** 24), 0)
    .addOption(threadsOption())
    .addOption(farmOption());
}

export async function loadToBake(
  run: Run<string>,
  path: string,
  flags: AtlasFlags,
): Promise<[BakeableGltf, BakeOptions, Recipe]> {
  const { loadGltfToBake } = await import('@lambent/scene/baked-gltf');
  const recipe = await readRecipe(run, flags);
  const model = await loadProtected(run, flags, (options) =>
    loadGltfToBake(path, { ...options, objects: recipe.objects, compress: flags.compress }),
  );
  const { moving } = model;
  const { size, texelsPerUnit, samples, denoise, seed, threads } = flags;
  return [
    model,
    { size, texelsPerUnit, samples, denoise, seed, threads, moving, onProgress: run.onProgress, farm: run.farm },
    recipe,
  ];
}

export function warnOfUnbaked(run: Run<string>, { size }: ReadonlySet<unknown>): void {
  if (size > 0)
    run.warn(`Skinned and moving meshes are left unbaked and cast no baked shadows. This file has ${size}.`);
}

export function reportAtlas(
  { meshes, chartCount, texelsPerUnit, pageCount, coverage }: Baked,
  { size, samples }: AtlasFlags,
): Report {
  const uvs = texelsPerUnit
    ? `${chartCount} charts at ${+texelsPerUnit.toPrecision(3)} texels a unit`
    : "the file's own second UV set";
  return {
    summary: `${pageCount > 1 ? `${pageCount} pages of ` : ''}${size}x${size}, ${Math.round(100 * coverage)}% used, ${uvs}`,
    details: {
      size,
      pages: pageCount,
      samples,
      meshes: meshes.size,
      unwrapped: texelsPerUnit !== undefined,
      chartCount,
      texelsPerUnit,
      coverage,
    },
  };
}
