import type { Probes } from '@lambent/math';
import { placeDfg } from './dfg';
import { createJob, type Job, type Steps } from './job';
import type { Kernels } from './kernels';
import { layoutOf, SIZES } from './layout';
import {
  copyTile,
  createPicture,
  loadTextures,
  type Picture,
  type PictureOptions,
  tileCountOf,
  viewValues,
} from './picture';
import * as RECORDS from './records';
import { checkKernels } from './runtime/instance';
import { addLtcTable } from './world/lights';
import { placeProbes } from './world/probes';
import { Textures } from './world/textures';
import { placeWorld } from './world/world';

/** The lights that reach a point are taken to be at most this many, in judging a tile's cost. */
const SHADOW_RAYS = 4;

/** A job whose tasks are tiles, and whose arrays fill as they are collected. */
export interface RealtimeJob extends Job, Picture {
  /** For each pixel, what a light meter reads there: the luminance of a white diffuse surface, or of an emitter. */
  readonly meter: Float32Array;
}

/** The picture that WebGL draws. With one sample, a pixel's ray goes through its centre. */
export function* prepareRealtimeJob(
  kernels: Kernels,
  options: PictureOptions & { probes?: Probes },
): Steps<RealtimeJob> {
  const { width, height, samples } = options;
  const { pixels, unlit } = createPicture(options);
  const meter = new Float32Array(width * height);
  const view = viewValues(options);
  return yield* checkKernels(kernels).retainedSteps(function* (arena): Steps<RealtimeJob> {
    const textures = new Textures(kernels, arena, width * height);
    const world = yield* placeWorld(kernels, arena, textures, options, false);
    const lightCount = world.resolvedLights.length;
    for (let i = world.lightCount; i < lightCount; i++)
      addLtcTable(arena, world.lights + i * layoutOf(RECORDS.Light).bytes);
    const values = {
      ...world,
      lightCount,
      ...view,
      dfg: placeDfg(kernels, arena),
      probes: placeProbes(arena, options.probes, options.origin),
    };
    const plane = SIZES.TILE_SIZE ** 2;
    const job = createJob(kernels, arena, {
      kernel: 'realtimeTile',
      record: arena.record(RECORDS.RenderJob, loadTextures(kernels, arena, textures, values, samples)),
      taskCount: tileCountOf(options),
      scratchBytes: kernels.call.realtimeScratchBytes(),
      resultFloats: plane * (SIZES.UNLIT_PLANE + (unlit ? 4 : 0)),
      portable: { regions: [], raysPerTask: plane * samples * (1 + Math.min(lightCount, SHADOW_RAYS)) },
      collect(tile, result) {
        copyTile(result, tile, pixels, options, 4);
        copyTile(result.subarray(plane * SIZES.METER_PLANE), tile, meter, options, 1);
        if (unlit) copyTile(result.subarray(plane * SIZES.UNLIT_PLANE), tile, unlit, options, 4);
      },
    });
    return { ...job, pixels, meter, unlit };
  });
}
