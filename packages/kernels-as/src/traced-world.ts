import { length, type ReadonlyVec } from '@lambent/math';
import { hasLayer } from '@lambent/math/internal';
import { placeDfg } from './dfg';
import { Film } from './film';
import { createJob, type Job, type Steps } from './job';
import type { Kernels } from './kernels';
import { SIZES } from './layout';
import {
  createPicture,
  loadTextures,
  type Picture,
  type PictureOptions,
  type Size,
  tileCountOf,
  viewValues,
} from './picture';
import * as RECORDS from './records';
import type { Arena, RecordValues } from './runtime/arena';
import type { Region } from './runtime/heap';
import { checkKernels } from './runtime/instance';
import { sobolTable } from './sobol';
import { Textures } from './world/textures';
import { placeWorld, transportOf } from './world/world';

export interface TracedWorldOptions extends PictureOptions {
  bounces: number;
  /** The height of an unseen floor that shows its shadow. */
  ground?: number;
}

/** The fields of a PathJob that say how it samples. */
export interface Sampling {
  minSamples: number;
  samples: number;
  tolerance: number;
  seed: number;
  ceiling: number;
  faint: number;
  maxBlur: number;
  denoise?: boolean;
  metering?: boolean;
}

/** About how many rays a path casts. */
const PATH_RAYS = 4;

/** Textures are filtered as if a pixel had at most this many samples. More would only read more memory. */
const FILTERED_SAMPLES = 4;

/**
 * A scene and a camera, ready for the path tracer. The stages of a picture, which give its jobs their order and their
 * settings, are in `@lambent/bake`.
 */
export class TracedWorld {
  private constructor(
    private readonly kernels: Kernels,
    private readonly options: TracedWorldOptions,
    /** The films of its bands are composed into this. */
    readonly picture: Picture,
    private readonly arena: Arena,
    private readonly values: RecordValues<'RenderJob'>,
    private readonly transport: number,
    private readonly regions: Region[],
  ) {}

  static *prepare(kernels: Kernels, options: TracedWorldOptions): Steps<TracedWorld> {
    const picture = createPicture(options);
    return yield* checkKernels(kernels).retainedSteps(function* (arena): Steps<TracedWorld> {
      const textures = new Textures(kernels, arena, options.width * options.height, true);
      const world = yield* placeWorld(kernels, arena, textures, options, true);
      const transport = arena.record(RECORDS.Transport, transportOf(kernels, arena, textures, options, world));
      const view = { ...world, ...viewValues(options), dfg: placeDfg(kernels, arena) };
      const values = loadTextures(kernels, arena, textures, view, Math.min(options.samples, FILTERED_SAMPLES));
      return new TracedWorld(kernels, options, picture, arena, values, transport, arena.regions());
    });
  }

  /** A film for some rows of the picture, at its own size or a coarser one. `top` is a multiple of the size of a tile. */
  createFilm(size: Size, top: number, rows: number, white: number): Film {
    const values = { ...this.values, ...viewValues(this.options, size) };
    const pixel = length(values.pixelDown as ReadonlyVec);
    const cone = values.orthographic ? { pixelWidth: pixel, pixelSpread: 0 } : { pixelWidth: 0, pixelSpread: pixel };
    return new Film(this.kernels, values, { ...cone, top, rows, white });
  }

  /** Traces the paths of a film. */
  traceJob(film: Film, sampling: Sampling): Job {
    const { kernels, transport, options } = this;
    const { ground, origin, meshes, bounces } = options;
    const sobolBits = Math.max(Math.ceil(Math.log2(sampling.samples)), 1);
    const narrowing = Math.sqrt(Math.min(sampling.samples, FILTERED_SAMPLES));
    return kernels.retained((arena) =>
      createJob(kernels, arena, {
        kernel: 'pathTile',
        record: arena.record(RECORDS.PathJob, {
          ...film.values,
          ...sampling,
          transport,
          bounces,
          sobol: arena.copy(sobolTable(sobolBits)),
          sobolBits,
          pixelWidth: film.values.pixelWidth / narrowing,
          pixelSpread: film.values.pixelSpread / narrowing,
          ground: ground !== undefined && !sampling.metering,
          groundHeight: (ground ?? 0) - origin[1],
          solids: meshes.some(({ material }) => material.thickness && hasLayer(material, 'volume')),
        }),
        taskCount: tileCountOf(film.size),
        scratchBytes: kernels.call.pathScratchBytes(),
        resultFloats: Film.tileFloats,
        portable: {
          regions: [...this.regions, film.viewRegion],
          raysPerTask: PATH_RAYS * sampling.samples * SIZES.TILE_SIZE ** 2,
        },
        collect: (tile, result) => film.collect(tile, result),
      }),
    );
  }

  dispose(): void {
    this.arena.dispose();
  }
}
