// The jobs that bake probes, from a world whose lightmap is finished.

import type { IrradianceVolume, ProbeSpace, ReadonlyVec } from '@lambent/math';
import { VOLUME_PROBE } from '@lambent/math/internal';
import { createJob, type Job } from './job';
import type { Kernels } from './kernels';
import { layoutOf, SIZES } from './layout';
import * as RECORDS from './records';
import type { RecordValues } from './runtime/arena';
import type { Region } from './runtime/heap';
import { placeVolume, spaceValues } from './world/probes';

/** A world as bouncing light sees it, with a lightmap as its `previousBounce`. */
export interface LitWorld {
  kernels: Kernels;
  transport: RecordValues<'Transport'>;
  origin: ReadonlyVec;
  /** This many of its punctual lights, from the first, are `baked`. */
  bakedCount: number;
  /** The memory that holds it, if it can be sent to another machine. */
  regions?: Region[];
}

/** About how many rays a probe of a volume casts besides its samples, and how many a pixel of a panorama does. */
const PROBE_RAYS = 256;
const PANORAMA_RAYS = 8;

export type ProbeSurvey = Record<keyof typeof RECORDS.ProbeSurvey, number>;

/** Fills in the walls, the light and the shadows of each probe of a volume that is not turned, and surveys the space round it. */
export function createVolumeJob(
  { kernels, transport, origin, bakedCount, regions }: LitWorld,
  volume: IrradianceVolume,
  settings: { samples: number; bounces: number; seed: number },
): Job & { surveys: ProbeSurvey[] } {
  const count = volume.data.length / VOLUME_PROBE.floats;
  const { bytes, words } = layoutOf(RECORDS.ProbeSurvey);
  const [stride, perTask] = [VOLUME_PROBE.floats + bytes / 4, SIZES.VOLUME_TASK_PROBES];
  const surveys = new Array<ProbeSurvey>(count);
  const job = kernels.retained((arena) =>
    createJob(kernels, arena, {
      kernel: 'volumeTask',
      record: arena.record(RECORDS.ProbeJob, {
        ...settings,
        bakedCount,
        transport: arena.record(RECORDS.Transport, transport),
        volume: placeVolume(arena, volume, origin),
      }),
      taskCount: Math.ceil(count / perTask),
      scratchBytes: kernels.call.volumeScratchBytes(),
      resultFloats: stride * perTask,
      portable: regions && { regions, raysPerTask: perTask * (settings.samples + PROBE_RAYS) },
      collect(task, result) {
        for (let at = 0, probe = task * perTask; at < result.length && probe < count; at += stride, probe++) {
          const survey = result.subarray(at + VOLUME_PROBE.floats);
          volume.data.set(result.subarray(at, at + VOLUME_PROBE.floats), probe * VOLUME_PROBE.floats);
          const { openness, nearness, buried, links } = words;
          surveys[probe] = {
            openness: survey[openness],
            nearness: survey[nearness],
            buried: survey[buried],
            links: survey[links],
          };
        }
      },
    }),
  );
  return { ...job, surveys };
}

/** Renders the view all round a place, in its own axes, as a panorama of RGBA. */
export function createPanoramaJob(
  { kernels, transport, origin, regions }: LitWorld,
  space: ProbeSpace,
  settings: { width: number; bounces: number; seed: number; indoors: boolean },
): Job & { panorama: { width: number; height: number; channels: 4; data: Float32Array } } {
  const { width } = settings;
  const data = new Float32Array(2 * width * width);
  const job = kernels.retained((arena) =>
    createJob(kernels, arena, {
      kernel: 'panoramaRow',
      record: arena.record(RECORDS.ProbeJob, {
        ...settings,
        ...spaceValues(space, origin),
        transport: arena.record(RECORDS.Transport, transport),
      }),
      taskCount: width / 2,
      scratchBytes: kernels.call.panoramaScratchBytes(width),
      resultFloats: 4 * width,
      portable: regions && { regions, raysPerTask: PANORAMA_RAYS * width },
      collect: (row, result) => data.set(result, 4 * width * row),
    }),
  );
  return { ...job, panorama: { width, height: width / 2, channels: 4, data } };
}
