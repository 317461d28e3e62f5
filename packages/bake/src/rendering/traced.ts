// The stages of a traced picture, with their settings: meter the light, then trace, denoise and compose each band.

import { type Picture, type Sampling, TracedWorld, type TracedWorldOptions } from '@lambent/kernels-as/internal';
import { meteredExposure } from '../display';
import type { Pool, WorkOptions } from '../threads/pool';

interface TraceOptions extends Pick<WorkOptions, 'onProgress' | 'signal'> {
  denoise: boolean;
  seed: number;
}

/** A block of pixels stops when it is as clean as one whose every sample has this much noise would be at the end. */
const NOISE_OF_A_SAMPLE = 0.3;

/** Before that it takes this many, this share of them all, and this many for each unit of the meter's variance. */
const MIN_SAMPLES = 8;
const MIN_SHARE_OF_SAMPLES = 1 / 8;
const SAMPLES_PER_VARIANCE = 8;

/** Where the picture is denoised, one rare path may add at most this many times white to its pixel. */
const BRIGHTEST_PATH = 2;

/** A sample of a source that would add less than this share of white plays Russian roulette for its shadow ray. */
const FAINT_SAMPLE = 0.02;

/** Past a matte bounce, surfaces have at least this α at one sample. It falls with the cube root of the samples. */
const CAUSTIC_BLUR = 1;

/**
 * The denoiser's passes. The first smooths the variance, and the second spreads fireflies out. From then on a noisy
 * pixel may not bleed into a quiet one.
 */
const PASSES = [
  { step: 1, strength: 0 },
  { step: 1, strength: 16, varianceRatio: 1e6 },
  { step: 2, strength: 12, varianceRatio: 8 },
  { step: 4, strength: 12, varianceRatio: 4 },
  { step: 8, strength: 12, varianceRatio: 2 },
  { step: 16, strength: 12, varianceRatio: 2 },
  { step: 32, strength: 12, varianceRatio: 2 },
  { step: 5, strength: 24, varianceRatio: 2 },
];

/** A larger picture is made in bands, which bounds its memory. They overlap by whole tiles, past the denoiser's reach. */
const BAND_PIXELS = 2 ** 21;
const OVERLAP = 96;
const MIN_BAND_ROWS = 4 * OVERLAP;

/** The meter is a small picture, made finer until it has enough readings. */
const METER_SIDE = 48;
const MIN_READINGS = 32;
const METER_SAMPLING: Sampling = {
  minSamples: 4,
  samples: 32,
  tolerance: 0,
  seed: 0,
  ceiling: Infinity,
  faint: 0,
  maxBlur: 0.3,
  metering: true,
};

/** The luminance of a well-lit white surface, and the relative variance of a sample of its light. */
interface Reading {
  white: number;
  variance: number;
}

/** The share of a band's time that tracing takes. */
const TRACING_SHARE = 0.95;

function samplingOf(samples: number, { white, variance }: Reading, { denoise, seed }: TraceOptions): Sampling {
  // Where light is hard to find, a few samples may all miss it, and would look clean.
  const least = 2 ** Math.floor(Math.log2(Math.max(samples * MIN_SHARE_OF_SAMPLES, SAMPLES_PER_VARIANCE * variance)));
  return {
    samples,
    seed,
    denoise,
    minSamples: Math.min(Math.max(least, MIN_SAMPLES), samples),
    tolerance: NOISE_OF_A_SAMPLE / Math.sqrt(samples),
    ceiling: denoise ? BRIGHTEST_PATH * white * Math.max(samples, MIN_SAMPLES) : Infinity,
    faint: FAINT_SAMPLE * white,
    maxBlur: CAUSTIC_BLUR / Math.cbrt(samples),
  };
}

class Tracing {
  constructor(
    private readonly pool: Pool,
    private readonly world: TracedWorld,
    private readonly picture: TracedWorldOptions,
    private readonly options: TraceOptions,
  ) {}

  /** Reads the light that falls on what the camera sees. It depends on neither the seed nor the samples. */
  async meter(): Promise<Reading> {
    const { width, height } = this.picture;
    for (let scale = METER_SIDE / Math.max(width, height); ; scale *= 4) {
      const size = { width: Math.ceil(width * Math.min(scale, 1)), height: Math.ceil(height * Math.min(scale, 1)) };
      const film = this.world.createFilm(size, 0, size.height, 1);
      try {
        await this.pool.run(this.world.traceJob(film, METER_SAMPLING));
        const lit = film.readMeter().filter((reading) => reading > 0).length;
        const finest = scale >= 1 || 16 * size.width * size.height > BAND_PIXELS / 8;
        if (lit < MIN_READINGS && !finest) continue;
        const variance = film.relativeVariance(METER_SAMPLING.samples);
        for (const pass of PASSES.slice(0, 3)) await this.pool.runInPlace(film.filterJob(pass));
        return { white: 2 ** -meteredExposure(film.readMeter()), variance };
      } finally {
        film.dispose();
      }
    }
  }

  /** Finishes the rows from `first` up to `end`. */
  async band(first: number, end: number, reading: Reading): Promise<void> {
    const { world, picture, options } = this;
    const overlap = options.denoise ? OVERLAP : 0;
    const top = Math.max(first - overlap, 0);
    const film = world.createFilm(picture, top, Math.min(end + overlap, picture.height) - top, reading.white);
    const report = (share: number): void => options.onProgress?.((first + share * (end - first)) / picture.height);
    try {
      const job = world.traceJob(film, samplingOf(picture.samples, reading, options));
      await this.pool.run(job, (fraction) => report(fraction * TRACING_SHARE));
      for (const pass of options.denoise ? PASSES : []) await this.pool.runInPlace(film.filterJob(pass));
      await this.pool.runInPlace(film.composeJob(world.picture, first, end));
      report(1);
    } finally {
      film.dispose();
    }
  }
}

export async function tracePicture(
  pool: Pool,
  picture: TracedWorldOptions,
  options: TraceOptions,
): Promise<Picture & { exposure: number }> {
  const { width, height } = picture;
  const world = await pool.runSteps(TracedWorld.prepare(await pool.kernels(), picture));
  try {
    const tracing = new Tracing(pool, world, picture, options);
    const reading = await tracing.meter();
    const rows = Math.max(Math.ceil(BAND_PIXELS / width / OVERLAP) * OVERLAP, MIN_BAND_ROWS);
    for (let first = 0; first < height; first += rows)
      await tracing.band(first, Math.min(first + rows, height), reading);
    return { ...world.picture, exposure: 0 - Math.log2(reading.white) };
  } finally {
    world.dispose();
  }
}
