import { type Camera, resolveCamera, scale, subtract } from '@lambent/math';
import { checkInteger, pixelSamples } from '@lambent/math/internal';
import { placeDfg } from './dfg';
import { createJob, type Job } from './job';
import type { Kernels } from './kernels';
import { SIZES } from './layout';
import { MAX_BOUNCES, MAX_IMAGE_PIXELS, MAX_IMAGE_SIZE, MAX_PIXEL_SAMPLES } from './limits';
import * as RECORDS from './records';
import type { RecordValues } from './runtime/arena';
import { checkKernels } from './runtime/instance';
import { Textures } from './world/textures';
import { placeWorld, transportOf, type World } from './world/world';

export interface RenderJobOptions extends World {
  camera: Camera;
  width: number;
  height: number;
  /** Rays for each pixel. One goes through its centre. */
  samples: number;
  /** Leaves the background clear. */
  transparent: boolean;
  /** With a number, ambient, environment and emitted light is traced, through that many diffuse reflections. */
  bounces?: number;
}

/** A job whose tasks are tiles, and whose arrays fill as they are collected. */
export interface RenderJob extends Job {
  /** Linear, premultiplied RGBA, top row first. */
  readonly pixels: Float32Array;
  /** For each pixel, what a light meter reads there: the luminance of a white diffuse surface, or of an emitter. */
  readonly meter: Float32Array;
  /** The part of `pixels` that is from unlit surfaces, if the scene has any. */
  readonly unlit?: Float32Array;
}

export function createRenderJob(kernels: Kernels, options: RenderJobOptions): RenderJob {
  const width = checkInteger('width', options.width, 1, MAX_IMAGE_SIZE);
  const height = checkInteger(
    'height',
    options.height,
    1,
    Math.min(MAX_IMAGE_SIZE, Math.floor(MAX_IMAGE_PIXELS / width)),
  );
  const sampleCount = checkInteger('samples', options.samples, 1, MAX_PIXEL_SAMPLES);
  const { origin, bounces } = options;
  const integrator = bounces === undefined ? 'realtime' : 'path';
  const view = resolveCamera(options.camera);
  const pixelSize = (2 * view.halfHeight) / height;

  return checkKernels(kernels).retained((arena) => {
    const textures = new Textures(kernels, arena, width * height);
    const world = placeWorld(kernels, arena, textures, options);
    const values: RecordValues<'RenderJob'> = {
      ...world,
      eye: subtract(view.position, origin),
      forward: view.forward,
      pixelRight: scale(view.right, pixelSize),
      pixelDown: scale(view.up, -pixelSize),
      orthographic: view.orthographic,
      near: view.near,
      far: Math.min(view.far, 1e38),
      width,
      height,
      samples: arena.copyFloats(pixelSamples(sampleCount).flat()),
      sampleCount,
      transparent: options.transparent,
      dfg: placeDfg(kernels, arena),
      bounces: checkInteger('bounces', bounces ?? 0, 0, MAX_BOUNCES),
      transport:
        integrator === 'path' && arena.record(RECORDS.Transport, transportOf(kernels, arena, textures, options, world)),
    };

    const tile = SIZES.TILE_SIZE;
    const columns = Math.ceil(width / tile);
    const taskCount = columns * Math.ceil(height / tile);
    textures.loadFor(width * height * sampleCount, () => {
      const record = arena.record(RECORDS.RenderJob, { ...values, dryRun: true });
      const scratch = arena.allocate(kernels.call.realtimeScratchBytes());
      for (let task = 0; task < taskCount; task++) kernels.call.realtimeTile(record, scratch, task);
    });

    const pixels = new Float32Array(width * height * 4);
    const meter = new Float32Array(width * height);
    const hasUnlit = options.meshes.some(({ material }) => material.model === 'unlit');
    const unlit = hasUnlit ? new Float32Array(pixels.length) : undefined;
    const job = createJob(kernels, arena, {
      kernel: `${integrator}Tile`,
      record: arena.record(RECORDS.RenderJob, values),
      taskCount,
      scratchBytes: kernels.call[`${integrator}ScratchBytes`](),
      resultFloats: tile * tile * (SIZES.UNLIT_PLANE + (unlit ? 4 : 0)),
      collect(task, result) {
        const left = (task % columns) * tile;
        const top = Math.floor(task / columns) * tile;
        const span = Math.min(tile, width - left);
        for (let row = 0; row < Math.min(tile, height - top); row++) {
          const copyRow = (image: Float32Array, firstPlane: number, channels: number): void => {
            const start = firstPlane * tile * tile + row * tile * channels;
            image.set(result.subarray(start, start + span * channels), ((top + row) * width + left) * channels);
          };
          copyRow(pixels, 0, 4);
          copyRow(meter, SIZES.METER_PLANE, 1);
          if (unlit) copyRow(unlit, SIZES.UNLIT_PLANE, 4);
        }
      },
    });
    return { ...job, pixels, meter, unlit };
  });
}
