import { BAKE_DEFAULTS, bakeLightmap, emitsLight } from '@lambent/bake';
import { MAX_BOUNCES } from '@lambent/kernels-as';
import { needsLighting } from '@lambent/scene';
import { inFile } from '@lambent/scene/internal';
import { type Command, Option } from 'commander';
import { type AtlasFlags, addAtlasInput, loadToBake, reportAtlas } from '../bake-input';
import { integerBetween } from '../flags';
import { addLighting, Lighting, type LightingFlags } from '../lighting';
import { defineCommand, type Report, type Run } from '../runner';

interface LightmapFlags extends AtlasFlags, LightingFlags {
  bounces: number;
  exr?: string;
  indirectOnly?: boolean;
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
  if (recipe.lights.some(({ bake }) => bake === 'mixed'))
    run.warn("A mixed light is baked whole. --indirect-only leaves out every light's direct part.");
  const lighting = new Lighting(run, flags, { ...recipe, lights: recipe.lights.filter(({ bake }) => bake !== 'live') });
  await lighting.load({ threads: flags.threads });
  const given = lighting.added(model.scene);
  const studio =
    lighting.allowsStudio && recipe.lights.length === 0 && needsLighting(given) && !given.meshes.some(emitsLight);
  if (studio) lighting.noteStudio();
  const scene = await lighting.finished(given, studio ? {} : undefined);
  // The studio's key light is not in the file, so no renderer would supply it.
  const baked = await bakeLightmap(scene, {
    ...options,
    bounces,
    unlit,
    indirectOnly: indirectOnly && !studio,
  }).catch((cause) => {
    throw inFile(path, cause);
  });
  if (unlit && scene.meshes.some(({ material }) => material.baseColorMap)) {
    run.warn('Textures are folded into the atlas, and keep only its detail. Raise --size for more.');
  }
  await run.output.write(() =>
    model.encode(baked.meshes, baked.unlit ? { unlit: baked.unlit } : { lightmap: baked.lightmap }),
  );
  if (exrOutput) {
    const { encodeExr } = await import('@lambent/scene/exr');
    await exrOutput.write(() => encodeExr({ ...baked.lightmap, channels: 3 }));
  }
  const { summary, details } = reportAtlas(baked, flags);
  return { summary, details: { ...details, bounces, lighting: studio ? 'studio' : 'scene', exr: flags.exr } };
}

export function addBakeLightmap(bake: Command): void {
  const command = addLighting(addAtlasInput(bake.command('lightmap')))
    .summary('Bake global illumination into a glTF file.')
    .description(
      'Bake direct and bounced light into a lightmap, unwrapping the scene if it needs it, and write a GLB that keeps all else.',
    )
    .option(
      '--bounces <n>',
      'reflections before light reaches a texel',
      integerBetween(0, MAX_BOUNCES),
      BAKE_DEFAULTS.bounces,
    )
    .option('--indirect-only', "leave the direct light of the file's lights to the real-time renderer")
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
