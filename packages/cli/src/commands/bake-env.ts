import { PREFILTER_DEFAULTS, prefilter, previewEnvironment } from '@lambent/bake';
import { environmentSH9, MAX_CUBE_SIZE, packSH9 } from '@lambent/math';
import type { EnvironmentTarget } from '@lambent/scene/ktx2';
import { type Command, Option } from 'commander';
import { powerOfTwoBetween, threadsOption } from '../flags';
import { defineCommand, type Report, type Run } from '../runner';

interface EnvFlags {
  size: number;
  target: EnvironmentTarget;
  sh?: string;
  preview?: string;
  threads?: number;
}

async function work(run: Run<'ktx2'>, flags: EnvFlags, path: string): Promise<Report> {
  const { size, target, threads } = flags;
  const shOutput = await run.planOutput('--sh', flags.sh, ['json']);
  const previewOutput = await run.planOutput('--preview', flags.preview, ['png']);
  const { loadPanorama } = await import('@lambent/scene/panorama');
  const panorama = loadPanorama(path, { onWarning: run.warn });
  const [map, { encodeEnvironment }] = await Promise.all([
    prefilter(panorama, { size, target, threads, onProgress: run.onProgress }),
    import('@lambent/scene/ktx2'),
  ]);
  await run.output.write(() => encodeEnvironment(map, target));
  await shOutput?.write(() => {
    const coefficients = environmentSH9(map);
    const basis = ['1', 'y', 'z', 'x', 'xy', 'yz', '3zz-1', 'xz', 'xx-yy'];
    const file = { lambent: { kind: 'sh9', version: 1 }, basis, coefficients, unity: packSH9(coefficients) };
    return new TextEncoder().encode(`${JSON.stringify(file)}\n`);
  });
  if (previewOutput) {
    const { encodePng } = await import('@lambent/scene/png');
    const preview = await previewEnvironment(map);
    await previewOutput.write(() => encodePng(preview));
  }
  return {
    summary: `a ${size} cube with ${map.levels.length} levels, for ${target}`,
    details: { size, levels: map.levels.length, target, sh: flags.sh, preview: flags.preview },
  };
}

export function addBakeEnv(bake: Command): void {
  const command = bake
    .command('env')
    .summary('Prefilter a panorama for image-based lighting.')
    .description(
      'Prefilter a panorama into a half-float cube, with a level for each roughness and a small cube of diffuse light.',
    )
    .argument('<image>', 'an equirectangular .hdr, .exr, .png or .jpg, or a cube from this command')
    .option(
      '--size <n>',
      'texels along a side of the sharpest level',
      powerOfTwoBetween(PREFILTER_DEFAULTS.minSize, MAX_CUBE_SIZE),
      PREFILTER_DEFAULTS.size,
    )
    .addOption(
      new Option('--target <engine>', 'whose roughness each level has')
        .choices(['lambent', 'three', 'babylon'])
        .default('lambent'),
    )
    .option('--sh <file.json>', 'also write the diffuse light as SH9')
    .option('--preview <file.png>', 'also draw every level')
    .addOption(threadsOption());
  defineCommand(command, {
    formats: ['ktx2'],
    example: 'lambent bake env sky.hdr -o sky.ktx2 --preview sky.png',
    work,
  });
}
