import { chooseView, RENDER_DEFAULTS, render, toDisplay } from '@lambent/bake';
import { MAX_BOUNCES, MAX_PIXEL_SAMPLES } from '@lambent/kernels-as';
import { SHADING_MODELS, type ShadingModel, TONE_MAPPERS, type ToneMapper } from '@lambent/math';
import { type Camera, countTriangles, frameScene, type Scene } from '@lambent/scene';
import { inFile } from '@lambent/scene/internal';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { imageSize, integerBetween, numberBetween, threadsOption } from '../flags';
import { defineCommand, type Report, type Run } from '../runner';
import { addLighting, addSceneInput, type LightingFlags, lightScene, loadScene } from '../scene-input';

interface RenderFlags extends LightingFlags {
  size?: { width: number; height: number };
  samples?: number;
  bounces?: number;
  model?: ShadingModel;
  camera?: string;
  exposure: number | 'auto';
  toneMap: ToneMapper;
  shadows: boolean;
  transparent?: boolean;
  background: boolean;
}

function exposureFlag(text: string): number | 'auto' {
  try {
    return text === 'auto' ? text : numberBetween(-64, 64)(text);
  } catch {
    throw new InvalidArgumentError('Give auto, or a number of stops from -64 to 64.');
  }
}

function findCamera(scene: Scene, { camera: name, size }: RenderFlags): Camera | undefined {
  if (name === undefined) return undefined;
  const { cameras } = scene;
  const found = cameras.find((camera) => camera.name === name) ?? (/^\d+$/.test(name) ? cameras[+name] : undefined);
  if (found) return found;
  if (name === 'auto')
    return frameScene(scene, { aspectRatio: size ? size.width / size.height : RENDER_DEFAULTS.aspectRatio });
  const names = cameras.map((camera, index) => (camera.name ? `"${camera.name}"` : index));
  throw new Error(`--camera ${name}: the scene has no such camera. Choose from ${[...names, 'auto'].join(', ')}.`);
}

async function work(run: Run<'png' | 'exr' | 'hdr'>, flags: RenderFlags, path: string): Promise<Report> {
  if (flags.transparent && run.output.format === 'hdr')
    throw new Error('--transparent needs alpha, which .hdr lacks. Use .exr or .png.');
  const scene = await loadScene(run, path, flags);
  const view = chooseView(scene, { ...flags.size, camera: findCamera(scene, flags) });
  // A background is seen magnified, so it wants a finer cube than reflections do.
  const cubeSize = flags.background && !flags.transparent && view.width > 512 ? 512 : undefined;
  const lighting = await lightScene(run, scene, flags, {
    viewDirection: view.camera.direction,
    cubeSize,
    emittersShine: flags.bounces !== undefined,
  });
  if (scene.environment) scene.environment.background = flags.background;
  const samples =
    flags.samples ?? (flags.bounces === undefined ? RENDER_DEFAULTS.samples : RENDER_DEFAULTS.samplesWithBounces);
  const { bounces, model, shadows, transparent, threads } = flags;
  const image = await render(scene, {
    ...view,
    samples,
    bounces,
    model,
    shadows,
    transparent,
    threads,
    onProgress: run.onProgress,
  }).catch((cause) => {
    throw inFile(path, cause);
  });

  let exposure = 0;
  if (run.output.format === 'exr') {
    const { encodeExr } = await import('@lambent/scene/exr');
    await run.output.write(() => encodeExr(image));
  } else if (run.output.format === 'hdr') {
    const { encodeHdr } = await import('@lambent/scene/hdr');
    await run.output.write(() => encodeHdr(image));
  } else {
    const { encodePng } = await import('@lambent/scene/png');
    exposure = flags.exposure === 'auto' ? image.autoExposure : flags.exposure;
    await run.output.write(() => encodePng(toDisplay(image, { exposure, toneMap: flags.toneMap })));
  }
  const { width, height } = view;
  const triangles = countTriangles(scene);
  return {
    summary: `${width}x${height}, ${triangles} triangles, exposure ${+exposure.toFixed(2)}`,
    details: { width, height, samples, triangles, lights: scene.lights.length, lighting, exposure },
  };
}

export function addRender(program: Command): void {
  const command = addLighting(addSceneInput(program.command('render')))
    .summary('Render a glTF scene to an image.')
    .description(
      'Render a glTF scene with direct light and traced shadows. A .png is exposed, tone-mapped and sRGB; an .exr or .hdr is linear radiance.',
    )
    .option('--size <WxH>', `pixels (default: ${RENDER_DEFAULTS.width} wide, in the camera's shape)`, imageSize)
    .option(
      '--samples <n>',
      `rays for each pixel (default: ${RENDER_DEFAULTS.samples}, or ${RENDER_DEFAULTS.samplesWithBounces} with --bounces)`,
      integerBetween(1, MAX_PIXEL_SAMPLES),
    )
    .option(
      '--bounces <n>',
      'path-trace the sky and emitters, through this many diffuse reflections',
      integerBetween(0, MAX_BOUNCES),
    )
    .addOption(
      new Option('--model <model>', 'shade every lit material but glass with this model').choices(SHADING_MODELS),
    )
    .option('--variant <name>', "show one of the file's material variants")
    .option('--camera <name>', "a camera's name or number, or auto to frame the scene (default: the first, else auto)")
    .option('--exposure <stops>', 'auto, or stops to brighten a .png by', exposureFlag, 'auto')
    .addOption(new Option('--tone-map <mapper>', 'for a .png').choices(TONE_MAPPERS).default('neutral'))
    .option('--no-shadows', 'trace no shadows')
    .option('--no-background', 'light with the environment, but do not show it')
    .option('--transparent', 'leave the background clear')
    .addOption(threadsOption());
  defineCommand(command, {
    formats: ['png', 'exr', 'hdr'],
    example: 'lambent render room.glb -o room.png --size 1920x1080 --env sky.hdr',
    work,
  });
}
