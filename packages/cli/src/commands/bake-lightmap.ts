import { BAKE_DEFAULTS, bakeLightmap } from '@lambent/bake';
import { MAX_BOUNCES } from '@lambent/kernels-as';
import { emitsLight } from '@lambent/math/internal';
import { needsLighting } from '@lambent/scene';
import { inFile } from '@lambent/scene/internal';
import { type Command, Option } from 'commander';
import { type AtlasFlags, addAtlasInput, loadToBake, reportAtlas, warnOfUnbaked } from '../bake-input';
import { integerBetween } from '../flags';
import { addLighting, Lighting, type LightingFlags } from '../lighting';
import { defineCommand, type Report, type Run } from '../runner';

interface LightmapFlags extends AtlasFlags, LightingFlags {
  bounces: number;
  exr?: string;
  indirectOnly?: boolean;
  probes: boolean;
  target: 'lightmap' | 'unlit';
}

async function work(run: Run<'glb'>, flags: LightmapFlags, path: string): Promise<Report> {
  const { bounces, indirectOnly } = flags;
  const unlit = flags.target === 'unlit';
  if (unlit && indirectOnly)
    throw new Error('--indirect-only leaves light to a renderer, and --target unlit takes none. Drop one.');
  const exrOutput = await run.planOutput('--exr', flags.exr, ['exr']);
  const [model, options, recipe] = await loadToBake(run, path, flags);
  // An unlit material's lightmap is part of its colour, and is not baked again.
  for (const mesh of model.scene.meshes) if (mesh.material.model !== 'unlit') mesh.lightmap = undefined;
  const lighting = new Lighting(run, flags, recipe);
  await lighting.load({ threads: flags.threads });
  // A recipe's lights replace those that an earlier bake added.
  const replaced = new Set(recipe.lights.length > 0 ? model.addedLights : []);
  const lights = model.scene.lights.filter((light) => !replaced.has(light));
  const given = lighting.added({ ...model.scene, lights, probes: undefined });
  const studio =
    lighting.allowsStudio && needsLighting(given) && !given.meshes.some(({ material }) => emitsLight(material));
  if (studio) lighting.noteStudio();
  if (model.moving.size > 0 && flags.probes && !unlit)
    run.note(`Probes light the meshes that are skinned or that move. This file has ${model.moving.size}.`);
  else warnOfUnbaked(run, model.moving);
  const scene = await lighting.finished(given, studio ? {} : undefined);
  // The studio's key light is on no node, so no other engine would supply it.
  const baked = await bakeLightmap(scene, {
    ...options,
    bounces,
    unlit,
    probes: flags.probes && !unlit,
    indirectOnly: indirectOnly && !studio,
  }).catch((cause) => {
    throw inFile(path, cause);
  });
  if (unlit && scene.meshes.some(({ material }) => material.baseColorMap)) {
    run.warn('Textures are folded into the atlas, and keep only its detail. Raise --size for more.');
  }
  await run.output.write(() =>
    model.encode(baked.meshes, baked.unlit ? { unlit: baked.unlit } : { lightmap: baked.lightmap, scene: baked.scene }),
  );
  if (exrOutput) {
    const { encodeExr } = await import('@lambent/scene/exr');
    await exrOutput.write(() => encodeExr({ ...baked.lightmap, channels: 3 }));
  }
  const { summary, details } = reportAtlas(baked, flags);
  const { probes } = baked.scene;
  const volumeProbes = probes?.volume.axes.reduce((count, { length }) => count * length, 1) ?? 0;
  return {
    summary,
    details: {
      ...details,
      volumeProbes,
      reflectionProbes: probes?.reflections.length ?? 0,
      bounces,
      lighting: studio ? 'studio' : 'scene',
      exr: flags.exr,
    },
  };
}

export function addBakeLightmap(bake: Command): void {
  const command = addLighting(addAtlasInput(bake.command('lightmap')))
    .summary('Bake global illumination into a glTF file.')
    .description(
      'Bake a lightmap, reflection probes and an irradiance volume, unwrapping the scene if it needs it, and write a GLB that also holds the sky and keeps all else.',
    )
    .option(
      '--bounces <n>',
      'reflections before light reaches a texel',
      integerBetween(0, MAX_BOUNCES),
      BAKE_DEFAULTS.bounces,
    )
    .option('--indirect-only', 'treat every light as mixed: leave its direct light to the real-time renderer')
    .option('--no-probes', 'bake the lightmap alone, so that all reflects the sky')
    .addOption(
      new Option('--target <kind>', 'unlit folds colour and light into materials that any viewer shows')
        .choices(['lightmap', 'unlit'])
        .default('lightmap'),
    )
    .option('--exr <atlas.exr>', 'also write the irradiance as a linear image');
  defineCommand(command, {
    formats: ['glb'],
    example: 'lambent bake lightmap room.glb -o lit.glb --env sky.hdr',
    work,
  });
}
