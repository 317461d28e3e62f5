import { createRenderJob } from '@lambent/kernels-as/internal';
import {
  type Camera,
  clamp,
  type Material,
  type Mesh,
  perChannel,
  resolveCamera,
  SHADING_MODELS,
  type ShadingModel,
} from '@lambent/math';
import { checkChoice, checkOptionNames } from '@lambent/math/internal';
import { type FloatImage, frameScene, type Scene } from '@lambent/scene';
import { checkParts } from './check';
import { meteredExposure } from './display';
import { openEnclosures } from './enclosures';
import { jobKernels } from './kernels';
import { checkedBounds, checkedLight } from './range';
import { Pool, WORK_OPTIONS, type WorkOptions } from './threads/pool';

/** The options of `render`. */
export interface RenderOptions extends WorkOptions {
  /** Pixels across the picture. */
  width?: number;
  /** By default it follows from the width and the camera's aspect ratio. */
  height?: number;
  /** Rays for each pixel. With 1, a pixel is one ray through its centre. */
  samples?: number;
  /** The default is the scene's first camera or, if it has none, one that frames it. */
  camera?: Camera;
  /** Replaces the model of every material that is not `unlit`. Glass is still shaded as `gltf`. */
  model?: ShadingModel;
  /**
   * Traces ambient, environment and emitted light, so that it casts shadows, through this many diffuse reflections.
   * Lightmaps are then not used.
   */
  bounces?: number;
  /** False turns off every shadow. */
  shadows?: boolean;
  /** Leaves the background clear. Otherwise it shows the ambient light and the environment. */
  transparent?: boolean;
}

const RENDER_OPTIONS: (keyof RenderOptions)[] = [
  'width',
  'height',
  'samples',
  'camera',
  'model',
  'bounces',
  'shadows',
  'transparent',
  ...WORK_OPTIONS,
];

/** The values of the `RenderOptions` that are left out. */
export const RENDER_DEFAULTS = { width: 1024, aspectRatio: 4 / 3, samples: 8, samplesWithBounces: 64 } as const;

/** Linear radiance as premultiplied RGBA, with no exposure or tone mapping. */
export interface Rendering extends FloatImage {
  channels: 4;
  /** The exposure, in stops, that makes a well-lit white surface in the picture read 1. */
  autoExposure: number;
  /** The part of `data` that is from unlit surfaces, if the scene has any. `toDisplay` leaves it as it is. */
  unlit?: Float32Array;
}

/** Starting a thread costs about as much as this many camera rays. */
const RAYS_WORTH_A_THREAD = 8192;

/** The size and camera that `render` will use for these options. */
export function chooseView(
  scene: Scene,
  options: RenderOptions = {},
): { width: number; height: number; camera: Camera } {
  const camera: Camera | undefined = options.camera ?? scene.cameras?.[0];
  const aspectRatio = camera?.aspectRatio || RENDER_DEFAULTS.aspectRatio;
  const width = options.width ?? (options.height ? Math.ceil(options.height * aspectRatio) : RENDER_DEFAULTS.width);
  const height = options.height ?? Math.max(Math.round(width / aspectRatio), 1);
  return { width, height, camera: camera ?? frameScene(scene, { aspectRatio: width / height }) };
}

function withOverrides(meshes: Mesh[], { model, bounces }: RenderOptions): Mesh[] {
  if (model) checkChoice('model', model, SHADING_MODELS);
  const replaced = new Map<Material, Material>();
  return meshes.map((mesh) => {
    if (mesh.material.model === 'unlit') return { ...mesh };
    const material = replaced.get(mesh.material) ?? { ...mesh.material, model: model ?? mesh.material.model };
    replaced.set(mesh.material, material);
    return { ...mesh, material, lightmap: bounces === undefined && model !== 'unlit' ? mesh.lightmap : undefined };
  });
}

/** Ray-traces a scene's direct light, shadows, ambient and environment light on worker threads. It adds no light of its own. */
export async function render(scene: Scene, options: RenderOptions = {}): Promise<Rendering> {
  checkOptionNames('render', options, RENDER_OPTIONS);
  checkParts(scene);
  const { bounces, shadows = true, transparent = false } = options;
  const samples =
    options.samples ?? (bounces === undefined ? RENDER_DEFAULTS.samples : RENDER_DEFAULTS.samplesWithBounces);
  const { width, height, camera } = chooseView(scene, options);
  return Pool.use(options, (width * height * samples) / RAYS_WORTH_A_THREAD, async (pool) => {
    const { min, max } = checkedBounds(scene);
    const eye = resolveCamera(camera).position;
    const lights = shadows ? scene.lights : scene.lights.map((light) => ({ ...light, castShadows: false }));
    const job = createRenderJob(await jobKernels(), {
      ...openEnclosures({ meshes: withOverrides(scene.meshes, options), lights }),
      bounces,
      lights,
      ambient: scene.ambient,
      environment: scene.environment,
      camera,
      width,
      height,
      samples,
      transparent,
      // The part of the scene nearest the eye is where precision shows most.
      origin: perChannel((c) => clamp(eye[c], min[c], max[c])),
    });
    await pool.run(job, options.onProgress);
    const { pixels, meter, unlit } = job;
    return { width, height, channels: 4, data: checkedLight(pixels), autoExposure: meteredExposure(meter), unlit };
  });
}
