import { luminance } from '@lambent/math';
import { createJob, type Job } from './job';
import type { Kernels } from './kernels';
import { layoutOf, SIZES } from './layout';
import { copyTile, type Picture, type Size } from './picture';
import * as RECORDS from './records';
import { Arena, type RecordValues } from './runtime/arena';
import type { Region } from './runtime/heap';

type FilmValues = Record<'render' | 'top' | 'rows' | 'white' | 'pixelWidth' | 'pixelSpread', number>;

/** A film's three planes, in the order of a traced tile, with the floats that each has for a pixel. */
const PLANES = [
  ['signals', layoutOf(RECORDS.FilmSignals).bytes / 4],
  ['guides', layoutOf(RECORDS.FilmGuide).bytes / 4],
  ['finishes', layoutOf(RECORDS.FilmFinish).bytes / 4],
] as const;
const SIGNAL_FLOATS = PLANES[0][1];
const FINISH_FLOATS = PLANES[2][1];

/** Some rows of a traced picture, in the kernels' memory, as the signals and guides that the denoiser reads. */
export class Film {
  static readonly tileFloats: number = SIZES.TILE_SIZE ** 2 * PLANES.reduce((sum, [, floats]) => sum + floats, 0);

  readonly size: Size;
  readonly values: FilmValues;
  /** The memory that says what it looks at. */
  readonly viewRegion: Region;
  private readonly arena: Arena;
  private readonly planes = { signals: 0, guides: 0, finishes: 0 };
  private spare = 0;

  /** @internal */
  constructor(
    private readonly kernels: Kernels,
    view: RecordValues<'RenderJob'>,
    values: Omit<FilmValues, 'render'>,
  ) {
    this.arena = new Arena(kernels.heap);
    this.size = { width: view.width as number, height: values.rows };
    this.values = { ...values, render: this.arena.record(RECORDS.RenderJob, view) };
    [this.viewRegion] = this.arena.regions();
  }

  /** Takes in a traced tile. The planes are made only now, so that a worker which must copy the memory is spared them. */
  collect(tile: number, result: Float32Array): void {
    let start = 0;
    for (const [name, floats] of PLANES) {
      this.planes[name] ||= this.arena.allocate(4 * floats * this.pixelCount);
      copyTile(result.subarray(start), tile, this.floatsAt(this.planes[name], floats), this.size, floats);
      start += floats * SIZES.TILE_SIZE ** 2;
    }
  }

  /** One pass of the denoiser, whose taps are `step` pixels apart. With no `strength` it smooths only the variance. */
  filterJob(settings: { step: number; strength: number; varianceRatio?: number }): Job {
    const target = this.spare || this.arena.allocate(4 * SIGNAL_FLOATS * this.pixelCount);
    const rowFloats = SIGNAL_FLOATS * this.size.width;
    const job = this.rowsJob('filterRows', settings, rowFloats, (top, rows, result) =>
      this.floatsAt(target, SIGNAL_FLOATS).set(result.subarray(0, rows * rowFloats), top * rowFloats),
    );
    [this.spare, this.planes.signals] = [this.planes.signals, target];
    return job;
  }

  /** Writes the finished rows into a picture, from its row `first` up to `end`. */
  composeJob({ pixels, unlit }: Picture, first: number, end: number): Job {
    const rowFloats = 4 * this.size.width;
    return this.rowsJob('composeRows', {}, 2 * rowFloats, (top, rows, result) => {
      for (let i = 0; i < rows; i++) {
        const row = this.values.top + top + i;
        if (row < first || row >= end) continue;
        const rowOf = (index: number): Float32Array => result.subarray(index * rowFloats, (index + 1) * rowFloats);
        pixels.set(rowOf(i), row * rowFloats);
        unlit?.set(rowOf(i + SIZES.FILM_TASK_ROWS), row * rowFloats);
      }
    });
  }

  /** After a metering job, the luminance of a white matte surface at each pixel, or of an emitter if that is more. */
  readMeter(): Float32Array {
    const signals = this.floatsAt(this.planes.signals, SIGNAL_FLOATS);
    const finishes = this.floatsAt(this.planes.finishes, FINISH_FLOATS);
    const { sharp, unlit } = layoutOf(RECORDS.FilmFinish).words;
    return new Float32Array(this.pixelCount).map((_, pixel) => {
      const [signal, finish] = [SIGNAL_FLOATS * pixel, FINISH_FLOATS * pixel];
      const lit = [0, 4, 8].map((channel) => signals[signal + channel] + signals[signal + channel + 1]);
      const emitted = [0, 1, 2].map((c) => finishes[finish + sharp + c] - finishes[finish + unlit + c]);
      return Math.max(luminance(lit) * this.values.white, luminance(emitted));
    });
  }

  /** The variance of one sample of the matte light, over the square of that light, after this many samples. */
  relativeVariance(samples: number): number {
    const signals = this.floatsAt(this.planes.signals, SIGNAL_FLOATS);
    let [variance, light] = [0, 0];
    for (let at = 0; at < signals.length; at += SIGNAL_FLOATS) {
      const matte = (field: number): number => signals[at + 4 * field] + signals[at + 4 * field + 1];
      const mean = (matte(0) + matte(1) + matte(2)) / 3;
      // Dividing by the light keeps a few bright pixels from speaking for all.
      variance += mean > 0 ? matte(3) / mean : 0;
      light += mean;
    }
    return light > 0 ? (samples * variance) / light : 0;
  }

  dispose(): void {
    this.arena.dispose();
  }

  private get pixelCount(): number {
    return this.size.width * this.size.height;
  }

  private floatsAt(address: number, floats: number): Float32Array {
    return this.arena.floats(address, floats * this.pixelCount);
  }

  private rowsJob(
    kernel: 'filterRows' | 'composeRows',
    settings: RecordValues<'FilmJob'>,
    rowFloats: number,
    collect: (top: number, rows: number, result: Float32Array) => void,
  ): Job {
    const { kernels, values } = this;
    const rows = SIZES.FILM_TASK_ROWS;
    return kernels.retained((arena) =>
      createJob(kernels, arena, {
        kernel,
        record: arena.record(RECORDS.FilmJob, { ...values, ...this.planes, ...settings }),
        taskCount: Math.ceil(values.rows / rows),
        scratchBytes: Math.max(kernels.call.filterScratchBytes(this.size.width), 4 * rows * rowFloats),
        resultFloats: rows * rowFloats,
        collect: (task, result) => collect(task * rows, Math.min(rows, values.rows - task * rows), result),
      }),
    );
  }
}
