import { MAX_BOUNCES } from '@lambent/kernels-as';
import { type Picture, type PictureOptions, prepareRealtimeJob } from '@lambent/kernels-as/internal';
import {
  clamp,
  isAreaLight,
  type Material,
  type Mesh,
  perChannel,
  resolveCamera,
  SHADING_MODELS,
  type ShadingModel,
  type Vec3,
} from '@lambent/math';
import { checkChoice, checkInteger, checkNumber, checkOptionNames } from '@lambent/math/internal';
import type { FloatImage, Scene } from '@lambent/scene';
import { findSubject, posedMeshes } from '@lambent/scene/internal';
import { checkParts } from '../check';
import { meteredExposure } from '../display';
import { openEnclosures } from '../enclosures';
import { checkedBounds, checkedLight } from '../range';
import type { FarmOptions } from '../threads/farm';
import { Pool, WORK_OPTIONS, type WorkOptions } from '../threads/pool';
import { tracePicture } from './traced';
import { chooseView, VIEW_DEFAULTS, VIEW_OPTIONS, type ViewOptions } from './view';

/** The values of `render`'s `mode`. */
export const RENDER_MODES = ['auto', 'traced', 'realtime'] as const;
/** `traced` is the path tracer's picture, `realtime` is the one that WebGL draws, and `auto` leaves it to `chooseMode`. */
export type RenderMode = (typeof RENDER_MODES)[number];

/** The options of `render`. */
export interface RenderOptions extends ViewOptions, WorkOptions, FarmOptions {
  /** The default is `auto`. */
  mode?: RenderMode;
  /**
   * Rays for each pixel or, when traced, the most paths for one: a part that is already clean gets fewer. With 1, a
   * pixel is one ray through its centre.
   */
  samples?: number;
  /** Traces through at most this many matte or rough reflections. Mirrors and glass do not count. */
  bounces?: number;
  /** False leaves a traced picture as it was sampled, with its noise and with no light held back. */
  denoise?: boolean;
  /** Another seed gives another pattern of noise. */
  seed?: number;
  /** Traces the shadow on an unseen floor under the scene, or at this height. */
  ground?: boolean | number;
  /** Replaces the model of every material that is not `unlit`. Glass is still shaded as `gltf`. */
  model?: ShadingModel;
  /** False turns off every shadow, those of the sky too. */
  shadows?: boolean;
  /** A linear colour to show behind the scene, in place of the sky. `toDisplay` leaves it as it is. */
  background?: Vec3;
  /** Leaves the background clear. */
  transparent?: boolean;
}

const RENDER_OPTIONS: (keyof RenderOptions)[] = [
  ...VIEW_OPTIONS,
  'mode',
  'samples',
  'bounces',
  'denoise',
  'seed',
  'ground',
  'model',
  'shadows',
  'background',
  'transparent',
  'farm',
  ...WORK_OPTIONS,
];

/** The values of the `RenderOptions` that are left out. */
export const RENDER_DEFAULTS = { ...VIEW_DEFAULTS, samples: 8, tracedSamples: 64 } as const;

/** Linear radiance as premultiplied RGBA, with no exposure or tone mapping. */
export interface Rendering extends FloatImage {
  channels: 4;
  /** The mode that made it. */
  mode: 'traced' | 'realtime';
  /** The exposure, in stops, that makes a well-lit white surface in the picture read 1. */
  autoExposure: number;
  /** The part of `data` that is from unlit surfaces or a `background`, if there are any. `toDisplay` leaves it as it is. */
  unlit?: Float32Array;
}

/** Starting a thread costs about as much as this many camera rays. */
const RAYS_WORTH_A_THREAD = 8192;

const hasGround = ({ ground = false }: RenderOptions): boolean => ground !== false;

/**
 * The mode that `render` will use. For `auto` it is `realtime` if the scene holds a bake or has a lit material whose model
 * is not `gltf`, unless `bounces` or `ground` needs the tracer.
 */
export function chooseMode(
  { meshes, probes }: Pick<Scene, 'meshes' | 'probes'>,
  options: RenderOptions = {},
): Rendering['mode'] {
  const mode = checkChoice('mode', options.mode ?? 'auto', RENDER_MODES);
  const tracedOption = options.bounces !== undefined ? 'bounces' : hasGround(options) && 'ground';
  if (mode === 'realtime' && tracedOption)
    throw new RangeError(`The realtime mode has no ${tracedOption}. Drop one of the two.`);
  if (mode !== 'auto') return mode;
  if (tracedOption) return 'traced';
  const forRealTime = ({ material: { model = 'gltf' }, lightmap }: Mesh): boolean =>
    !!lightmap || (model !== 'unlit' && (options.model ?? model) !== 'gltf');
  return probes || meshes.some(forRealTime) ? 'realtime' : 'traced';
}

/** The tracer finds for itself the light and the occlusion that maps hold. */
function withOverrides(meshes: Mesh[], { model, shadows = true }: RenderOptions, traced: boolean): Mesh[] {
  if (model) checkChoice('model', model, SHADING_MODELS);
  const replaced = new Map<Material, Material>();
  return meshes.map((source) => {
    const mesh: Mesh = { ...source, ...(!shadows && { castShadows: 'off' }) };
    if (mesh.material.model === 'unlit') return mesh;
    const material = replaced.get(mesh.material) ?? {
      ...mesh.material,
      model: model ?? mesh.material.model,
      ...(traced && { occlusionMap: undefined }),
    };
    replaced.set(mesh.material, material);
    return { ...mesh, material, lightmap: traced || model === 'unlit' ? undefined : mesh.lightmap };
  });
}

function groundHeight({ meshes }: Scene, { ground = false }: RenderOptions): number | undefined {
  if (ground === true) return findSubject(meshes).bounds.min[1];
  return ground === false ? undefined : checkNumber('ground', ground);
}

async function drawPicture(
  pool: Pool,
  picture: PictureOptions & Pick<Scene, 'probes'>,
  { onProgress }: WorkOptions,
): Promise<Picture & { exposure: number }> {
  const job = await pool.runSteps(prepareRealtimeJob(await pool.kernels(), picture));
  await pool.run(job, onProgress);
  return { ...job, exposure: meteredExposure(job.meter) };
}

/** Renders a scene on worker threads, with the path tracer or as WebGL would draw it. It adds no light of its own. */
export async function render(given: Scene, options: RenderOptions = {}): Promise<Rendering> {
  checkOptionNames('render', options, RENDER_OPTIONS);
  checkParts(given);
  const scene = { ...given, meshes: posedMeshes(given.meshes) };
  const { shadows = true, transparent = false, background, denoise = true, onProgress, signal } = options;
  if (transparent && background)
    throw new RangeError('A picture cannot be transparent and have a background. Drop one.');
  const mode = chooseMode(scene, options);
  const traced = mode === 'traced';
  const samples = options.samples ?? (traced ? RENDER_DEFAULTS.tracedSamples : RENDER_DEFAULTS.samples);
  const bounces = checkInteger('bounces', options.bounces ?? MAX_BOUNCES, 0, MAX_BOUNCES);
  const seed = checkInteger('seed', options.seed ?? 0, 0, 2 ** 24);
  const { width, height, camera } = chooseView(scene, options);
  return Pool.use(options, (width * height * samples) / RAYS_WORTH_A_THREAD, async (pool) => {
    const { min, max } = checkedBounds(scene);
    const eye = resolveCamera(camera).position;
    const lights = scene.lights
      .filter((light) => traced || !(isAreaLight(light) && light.baked))
      .map((light) => (shadows ? light : { ...light, castShadows: false }));
    const picture: PictureOptions = {
      ...openEnclosures({ meshes: withOverrides(scene.meshes, options, traced), lights }),
      lights,
      ambient: scene.ambient,
      environment: scene.environment,
      fog: scene.fog,
      camera,
      width,
      height,
      samples,
      background: background ?? (transparent ? 'clear' : 'sky'),
      // The part of the scene nearest the eye is where precision shows most.
      origin: perChannel((c) => clamp(eye[c], min[c], max[c])),
    };
    const { pixels, unlit, exposure } = traced
      ? await tracePicture(
          pool,
          { ...picture, bounces, ground: groundHeight(scene, options) },
          { denoise, seed, onProgress, signal },
        )
      : await drawPicture(pool, { ...picture, probes: scene.probes }, options);
    return { width, height, channels: 4, data: checkedLight(pixels), mode, autoExposure: exposure, unlit };
  });
}
