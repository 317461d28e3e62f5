// The flags of `lambent render`.

import { MAX_TURNTABLE_FRAMES, RENDER_DEFAULTS, RENDER_MODES, type RenderMode } from '@lambent/bake';
import { MAX_BOUNCES, MAX_PIXEL_SAMPLES } from '@lambent/kernels-as';
import { SHADING_MODELS, type ShadingModel, TONE_MAPPERS, type ToneMapper, type Vec2, type Vec3 } from '@lambent/math';
import { BAKE_VIEWS, type BakeView, MAX_PADDING } from '@lambent/scene';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type FarmFlag, farmOption } from '../farm/connect';
import { imageSize, integerBetween, linearColor, numberBetween, numberList, threadsOption } from '../flags';
import { addLighting, type LightingFlags } from '../lighting';
import { addSceneFlags, type SceneFlags } from '../scene-input';

/** The flags that say how a picture looks, but for its lighting. None names a file, so a farm's workers can be sent them. */
export interface LookFlags {
  mode: RenderMode;
  size?: { width: number; height: number };
  samples?: number;
  bounces?: number;
  denoise: boolean;
  seed: number;
  model?: ShadingModel;
  view?: BakeView;
  animation?: string;
  time?: number;
  camera?: string;
  /** These two are in degrees. */
  orbit?: Vec2;
  fov?: number;
  from?: Vec3;
  to?: Vec3;
  padding?: number;
  turntable?: number;
  studio?: boolean;
  ground?: boolean;
  /** False hides the environment. */
  background?: Vec3 | false;
  transparent?: boolean;
  shadows: boolean;
  exposure: number | 'auto';
  toneMap: ToneMapper;
  quality?: number;
}

export interface RenderFlags extends LookFlags, SceneFlags, LightingFlags {
  output: string;
  variant?: string;
  threads?: number;
  farm?: FarmFlag;
  json?: boolean;
  quiet?: boolean;
}

export function lookOf(flags: RenderFlags): LookFlags {
  const { output, variant, threads, farm, json, quiet, recipe, allowDir, env, ies, ...look } = flags;
  return look;
}

function exposureFlag(text: string): number | 'auto' {
  try {
    return text === 'auto' ? text : numberBetween(-64, 64)(text);
  } catch {
    throw new InvalidArgumentError('Give auto, or a number of stops from -64 to 64.');
  }
}

function flag<Value>(name: string, help: string, parse: (text: string) => Value, conflicts: string[] = []): Option {
  return new Option(name, help).argParser(parse).conflicts(conflicts);
}

function addQualityFlags(command: Command): Command {
  const { samples, tracedSamples } = RENDER_DEFAULTS;
  const mode =
    'traced is the true picture and realtime is what WebGL draws; auto traces all but bakes and other models than gltf';
  return command
    .addOption(new Option('--mode <mode>', mode).choices(RENDER_MODES).default('auto'))
    .option('--size <WxH>', `pixels (default: ${RENDER_DEFAULTS.width} wide, in the camera's shape)`, imageSize)
    .option(
      '--samples <n>',
      `the most paths for a pixel (default: ${tracedSamples}, or ${samples} rays in real time)`,
      integerBetween(1, MAX_PIXEL_SAMPLES),
    )
    .option(
      '--bounces <n>',
      `trace through at most this many rough reflections (default: ${MAX_BOUNCES})`,
      integerBetween(0, MAX_BOUNCES),
    )
    .option('--no-denoise', 'leave the noise in, and hold no light back')
    .option('--seed <n>', 'change the noise', integerBetween(0, 2 ** 24), 0)
    .addOption(
      new Option('--model <model>', 'shade every lit material but glass with this model').choices(SHADING_MODELS),
    )
    .addOption(
      new Option('--view <part>', 'show a part of a bake in place of the picture')
        .choices(BAKE_VIEWS)
        .conflicts(['bounces', 'ground', 'model', 'studio']),
    )
    .option('--no-shadows', 'trace no shadows');
}

function addCameraFlags(command: Command): Command {
  return command
    .option('--camera <name>', "a camera's name or number, or auto to frame the scene (default: the first, else auto)")
    .addOption(
      flag(
        '--orbit <az,el>',
        'frame the scene from these degrees: from +Z towards +X, and up (default: 30,20)',
        numberList('30,20'),
        ['from'],
      ),
    )
    .addOption(
      flag(
        '--padding <share>',
        'frame the scene with this margin on each side (default: 0.06)',
        numberBetween(0, MAX_PADDING),
        ['from'],
      ),
    )
    .addOption(flag('--from <x,y,z>', 'put the eye here', numberList('0,1.6,4'), ['camera']))
    .option('--to <x,y,z>', 'with --from, look at this point (default: the middle of the scene)', numberList('0,1,0'))
    .option(
      '--fov <degrees>',
      'the vertical field of view (default: 30 when framed, 50 with --from)',
      numberBetween(0.01, 179),
    )
    .option(
      '--turntable <frames>',
      'turn the scene once round, in this many pictures',
      integerBetween(1, MAX_TURNTABLE_FRAMES),
    );
}

function addFinishFlags(command: Command): Command {
  return command
    .addOption(
      new Option('--studio', "light it with the studio, in place of the file's own lights").conflicts(['env', 'sky']),
    )
    .option('--ground', 'show the shadow on an unseen floor under the scene')
    .option('--background <colour>', 'the exact colour behind the scene, such as white or f4f1ea', linearColor)
    .option('--no-background', 'light with the environment, but do not show it')
    .option('--transparent', 'leave the background clear')
    .option('--exposure <stops>', 'auto, or stops to brighten an 8-bit picture by', exposureFlag, 'auto')
    .addOption(new Option('--tone-map <mapper>', 'for an 8-bit picture').choices(TONE_MAPPERS).default('neutral'))
    .option('--quality <n>', 'for a .jpg, .webp or .avif, from 1 to 100', integerBetween(1, 100));
}

export function addRenderFlags(command: Command): Command {
  command.option('--variant <name>', "show one of the file's material variants, or all for a picture of each");
  command.option(
    '--animation <name>',
    "pose the scene by this animation's name or number (default: with --time, the first)",
  );
  command.option('--time <seconds>', 'the moment of that animation (default: 0)', numberBetween(0, 1e9));
  for (const add of [addSceneFlags, addQualityFlags, addCameraFlags, addLighting, addFinishFlags]) add(command);
  return command.addOption(threadsOption()).addOption(farmOption());
}
