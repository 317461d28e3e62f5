import { BAKE_DEFAULTS, bakeLightmap } from '@lambent/bake';
import { MAX_BOUNCES } from '@lambent/kernels-as';
import type { Image } from '@lambent/math';
import { emitsLight } from '@lambent/math/internal';
import { needsLighting, type Scene } from '@lambent/scene';
import type { StoredPage } from '@lambent/scene/baked-gltf';
import { inFile } from '@lambent/scene/internal';
import { type Command, Option } from 'commander';
import { type AtlasFlags, addAtlasInput, loadToBake, reportAtlas, warnOfUnbaked } from '../bake-input';
import { integerBetween, numberBetween } from '../flags';
import { addLighting, type LightingFlags, loadLighting, STUDIO_NOTE } from '../lighting';
import { defineCommand, type Report, type Run } from '../runner';

interface LightmapFlags extends AtlasFlags, LightingFlags {
  bounces: number;
  exr?: string;
  exposure?: number;
  moz: boolean;
  indirectOnly?: boolean;
  probes: boolean;
  target: 'lightmap' | 'unlit';
}

/** Images that hold the detail of textures are large, so they become JPEG where nothing needs their alpha. */
async function shipped(images: Image[], { meshes }: Scene, size: number): Promise<(Image | Uint8Array)[]> {
  if (images[0].width === size || meshes.some(({ material }) => (material.alphaMode ?? 'opaque') !== 'opaque'))
    return images;
  const { encodeImage } = await import('@lambent/scene/image');
  for (const { data } of images) for (let at = 3; at < data.length; at += 4) data[at] = 255;
  return Promise.all(images.map((image) => encodeImage(image, 'jpeg')));
}

async function work(run: Run<'glb'>, flags: LightmapFlags, path: string): Promise<Report> {
  const { bounces, indirectOnly } = flags;
  const unlit = flags.target === 'unlit';
  if (unlit && indirectOnly)
    throw new Error('--indirect-only leaves light to a renderer, and --target unlit takes none. Drop one.');
  if (!unlit && flags.exposure !== undefined)
    throw new Error('--exposure is for --target unlit. A lightmap holds light as it is.');
  const exrOutput = await run.planOutput('--exr', flags.exr, ['exr']);
  const [model, options, recipe] = await loadToBake(run, path, flags);
  // An unlit material's lightmap is part of its colour, and is not baked again.
  for (const mesh of model.scene.meshes) if (mesh.material.model !== 'unlit') mesh.lightmap = undefined;
  const lighting = await loadLighting(run, flags, recipe, { threads: flags.threads });
  // A recipe's lights replace those that an earlier bake added.
  const replaced = new Set(recipe.lights.length > 0 ? model.addedLights : []);
  const lights = model.scene.lights.filter((light) => !replaced.has(light));
  const given = lighting.added({ ...model.scene, lights, probes: undefined });
  const studio =
    lighting.allowsStudio && needsLighting(given) && !given.meshes.some(({ material }) => emitsLight(material));
  if (studio) run.note(STUDIO_NOTE);
  if (model.moving.size > 0 && flags.probes && !unlit)
    run.note(`Probes light the meshes that are skinned or that move. This file has ${model.moving.size}.`);
  else warnOfUnbaked(run, model.moving);
  const scene = await lighting.finished(given, studio ? {} : undefined);
  const { storePage } = await import('@lambent/scene/baked-gltf');
  const [stored, exact]: [StoredPage[], Float32Array[]] = [[], []];
  // The studio's key light is on no node, so no other engine would supply it.
  const baked = await bakeLightmap(scene, {
    ...options,
    bounces,
    unlit,
    exposure: flags.exposure,
    probes: flags.probes && !unlit,
    onPage(page) {
      if (!unlit) stored.push(storePage(page, flags));
      if (exrOutput) exact.push(page.data);
    },
    indirectOnly: indirectOnly && !studio,
  }).catch((cause) => {
    throw inFile(path, cause);
  });
  const atlas = baked.unlitPages
    ? { unlit: await shipped(baked.unlitPages, scene, flags.size) }
    : { lightmap: stored, scene: baked.scene };
  await run.output.write(() => model.encode(baked.meshes, atlas));
  if (exrOutput) {
    const { encodeExr } = await import('@lambent/scene/exr');
    const { size } = flags;
    const data = new Float32Array(3 * size * size * exact.length);
    for (const [page, own] of exact.entries()) data.set(own, page * own.length);
    await exrOutput.write(() => encodeExr({ width: size, height: size * exact.length, channels: 3, data }));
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
      exposure: baked.exposure,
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
    .option('--exposure <stops>', 'brighten unlit colours by this much (default: metered)', numberBetween(-160, 160))
    .option('--no-moz', 'leave out the 8-bit copy for viewers that read only MOZ_lightmap')
    .option('--exr <atlas.exr>', 'also write the irradiance as a linear image, with its pages from the top down');
  defineCommand(command, {
    formats: ['glb'],
    example: 'lambent bake lightmap room.glb -o lit.glb --env sky.hdr',
    work,
  });
}
