import { bakeOcclusion } from '@lambent/bake';
import { inFile } from '@lambent/scene/internal';
import type { Command } from 'commander';
import { type AtlasFlags, addAtlasInput, loadToBake, reportAtlas, warnOfUnbaked } from '../bake-input';
import { numberBetween } from '../flags';
import { defineCommand, type Report, type Run } from '../runner';

async function work(
  run: Run<'glb'>,
  flags: AtlasFlags & { distance?: number; ground?: boolean },
  path: string,
): Promise<Report> {
  const [model, options] = await loadToBake(run, path, flags);
  if (model.scene.meshes.some(({ material }) => material.occlusionMap))
    run.warn("The file's own occlusion maps are replaced.");
  const moving = new Set([...model.moving].filter((mesh) => !model.carried.has(mesh)));
  warnOfUnbaked(run, moving);
  if (model.animated) run.note('The file has animations. They are kept, but the bake is of the scene as it stands.');
  const baked = await bakeOcclusion(model.scene, {
    ...options,
    moving,
    distance: flags.distance,
    ground: flags.ground,
  }).catch((cause) => {
    throw inFile(path, cause);
  });
  await run.output.write(() => model.encode(baked.meshes, { occlusion: baked.images }));
  const { summary, details } = reportAtlas(baked, flags);
  return { summary, details: { ...details, distance: baked.distance } };
}

export function addBakeAo(bake: Command): void {
  const command = addAtlasInput(bake.command('ao'))
    .summary('Bake ambient occlusion into a glTF file.')
    .description("Bake ambient occlusion into glTF's standard occlusionTexture, which every viewer reads.")
    .option(
      '--distance <units>',
      "how far away a surface still occludes (default: a third of the model's diagonal, or a tenth for rooms)",
      numberBetween(1e-9, 1e12),
    )
    .option('--ground', 'stand it on an unseen floor, which darkens what is near that');
  defineCommand(command, { formats: ['glb'], example: 'lambent bake ao chair.glb -o shaded.glb --ground', work });
}
