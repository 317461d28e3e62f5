// Spreads a batch over a farm, a picture to a job. This process only reads the models and saves the pictures.

import { readFile } from 'node:fs/promises';
import { deserialize, serialize } from 'node:v8';
import { type FarmClient, FarmError, type Parcel, type SubmittedFileJob } from '@lambent/farm';
import { collectGltf } from '@lambent/scene/gltf';
import pLimit, { type LimitFunction } from 'p-limit';
import { loadProtected } from '../scene-input';
import { lookOf } from '../shots/flags';
import type { CommandSetup } from '../shots/here';
import type { Shot } from '../shots/plan';
import { type BatchResult, failShot, finishFrame } from '../shots/results';
import {
  commandVersion,
  digestOf,
  errorOf,
  failureOf,
  MODEL_NAME,
  type PictureResult,
  type PictureSettings,
  type SharedSetup,
} from './picture-job';

const MODEL_LIMIT = {
  maxBytes: 2 ** 30,
  remedy: 'That is for a model of a batch on a farm, with its files. Render it alone.',
};

/** Each thread of the farm has a job waiting besides its own. That bounds what Redis holds. */
const JOBS_PER_THREAD = 2;

/** One model is read while another is sent. */
const READERS = 2;

/** A shot whose model is on the farm. */
interface SentShot {
  shot: Shot;
  settings: Omit<PictureSettings, 'frame'>;
  files: Parcel[];
}

class Batch {
  private readonly version = commandVersion();
  private readonly shared: Parcel;
  private readonly pictureCount: number;
  private readonly reading = pLimit(READERS);
  private readonly reporting = pLimit(1);
  private readonly shotSlots = pLimit(1);
  private readonly frameSlots = pLimit(1);
  /** The pictures' worth of work that is done. */
  private done = 0;

  constructor(
    private readonly farm: FarmClient,
    private readonly setup: CommandSetup,
    private readonly shots: Shot[],
  ) {
    const { flags, lighting, recipe } = setup;
    const shared: SharedSetup = { flags: lookOf(flags), lighting: lighting.data, objects: recipe.objects };
    this.shared = farm.pack(serialize(shared));
    this.pictureCount = shots.length * shots[0].outputs.length;
  }

  /** The results are in the order of the shots, whatever order they were finished in. */
  async run(): Promise<BatchResult> {
    try {
      const results = await this.sized(this.shotSlots).map(this.shots, (shot, index) => this.shoot(shot, index));
      return { outputs: results.flatMap(({ outputs }) => outputs), errors: results.flatMap(({ errors }) => errors) };
    } finally {
      for (const limit of [this.shotSlots, this.frameSlots, this.reading]) limit.clearQueue();
    }
  }

  /** Workers may join and leave during a batch. */
  private sized(limit: LimitFunction): LimitFunction {
    limit.concurrency = JOBS_PER_THREAD * this.farm.threads;
    return limit;
  }

  private async shoot(shot: Shot, index: number): Promise<BatchResult> {
    const outputs: object[] = [];
    const shares = shot.outputs.map(() => 0);
    const progressOf = (frame: number) => (fraction: number) => {
      this.done += Math.max(fraction - shares[frame], 0);
      shares[frame] = Math.max(fraction, shares[frame]);
      this.setup.session.onProgress(Math.min(this.done / this.pictureCount, 1));
    };
    const files: Parcel[] = [];
    try {
      const [sent, first] = await this.reading(async () => {
        const model = await this.read(shot, index, files);
        return [model, await this.submit(model, 0, undefined, progressOf(0))] as const;
      });
      const save = async (frame: number, job: SubmittedFileJob): Promise<number> => {
        const { exposure, json } = await this.save(shot, frame, job);
        outputs[frame] = json;
        progressOf(frame)(1);
        return exposure;
      };
      const exposure = await save(0, first);
      const failures: unknown[] = [];
      await this.sized(this.frameSlots).map([...shot.outputs.keys()].slice(1), async (frame) => {
        try {
          if (failures.length === 0) await save(frame, await this.submit(sent, frame, exposure, progressOf(frame)));
        } catch (error) {
          failures.push(error);
        }
      });
      if (failures.length > 0) throw failures[0];
      return { outputs, errors: [] };
    } catch (error) {
      if (error instanceof FarmError) throw error;
      const failure = await this.reporting(() => failShot(this.setup.session, shot, error));
      for (const frame of shares.keys()) progressOf(frame)(1);
      return { outputs: outputs.filter(Boolean), errors: [failure] };
    } finally {
      for (const file of files) this.farm.release(file);
      this.sized(this.shotSlots);
    }
  }

  /** It adds the model's parcels to `files`, for the caller to release. */
  private async read(shot: Shot, index: number, files: Parcel[]): Promise<SentShot> {
    const { session, flags } = this.setup;
    const model = await loadProtected(session, flags, (options) =>
      collectGltf(shot.path, { ...options, ...MODEL_LIMIT }),
    );
    const settings: SentShot['settings'] = { shot: index, variant: shot.variant, resources: [], unreadable: [] };
    files.push(this.farm.pack(model.bytes));
    for (const [name, file] of Object.entries(model.resources)) {
      if (file instanceof Error) settings.unreadable.push([name, failureOf(file)]);
      else {
        settings.resources.push(name);
        files.push(this.farm.pack(file));
      }
    }
    return { shot, settings, files };
  }

  private submit(
    { shot, settings, files }: SentShot,
    index: number,
    exposure: number | undefined,
    onProgress: (fraction: number) => void,
  ): Promise<SubmittedFileJob> {
    const { format, target } = shot.outputs[index];
    return this.farm.submit({
      version: this.version,
      settings: { ...settings, frame: { index, format, exposure } } satisfies PictureSettings,
      files: [this.shared, ...files],
      // A thread each wastes the least, but would leave most of the farm idle on a few pictures.
      threads: Math.ceil(this.farm.threads / this.pictureCount),
      onProgress,
      async isUsable(result) {
        const { picture, bytes }: PictureResult = deserialize(result);
        if (!picture || bytes) return Boolean(picture);
        return readFile(target).then(
          (saved) => digestOf(saved) === picture.digest,
          () => false,
        );
      },
    });
  }

  private async save(shot: Shot, frame: number, job: SubmittedFileJob): Promise<{ exposure: number; json: object }> {
    const { session, flags } = this.setup;
    const { bytes, ...result }: PictureResult = deserialize(await job.result);
    const { notes, warnings, failure, picture } = result;
    const named = (text: string): string =>
      text.startsWith(MODEL_NAME) ? shot.path + text.slice(MODEL_NAME.length) : text;
    const saved = await this.reporting(async () => {
      for (const warning of frame === 0 ? warnings : []) session.warn(named(warning));
      for (const note of frame === 0 ? notes : []) session.note(note);
      try {
        if (failure || !picture) throw errorOf({ access: false, ...failure, message: named(failure?.message ?? '') });
        if (bytes) await shot.outputs[frame].write(() => bytes);
        return { exposure: picture.exposure, json: await finishFrame(session, flags, shot, frame, picture.report) };
      } finally {
        session.restart();
      }
    });
    if (bytes) await job.replaceResult(serialize(result));
    return saved;
  }
}

export function shootOnFarm(farm: FarmClient, setup: CommandSetup, shots: Shot[]): Promise<BatchResult> {
  return new Batch(farm, setup, shots).run();
}
