// The process in which a worker renders the pictures of a batch. It is given bytes, and opens no file.

import { deserialize, serialize } from 'node:v8';
import { type SharedThreads, shareThreads } from '@lambent/bake';
import { loadGltf } from '@lambent/scene/gltf';
import { Lighting } from '../lighting';
import { warnIfEmpty } from '../scene-input';
import { prepareShot, type Shoot } from '../shots/shoot';
import {
  digestOf,
  errorOf,
  failureOf,
  MODEL_NAME,
  type PictureResult,
  type PictureSettings,
  type SharedSetup,
} from './picture-job';

/** A file comes without its bytes if the request before had it too. */
export interface Request {
  settings: PictureSettings;
  files: { name: string; bytes?: Uint8Array }[];
  threads: number;
}

/** A share of the work done, or a serialised `PictureResult`. */
export type Reply = number | Uint8Array;

/** The frames of a turntable come one after another, and share all but their last stages. */
interface PreparedShot extends Pick<PictureResult, 'notes' | 'warnings'> {
  key: string;
  shoot: Promise<Shoot>;
}

class PictureProcess {
  private files = new Map<string, Uint8Array>();
  private pool?: { count: number; threads: SharedThreads };
  private shot?: PreparedShot;

  async render({ settings, files, threads }: Request, onProgress: (fraction: number) => void): Promise<PictureResult> {
    this.files = new Map(files.map(({ name, bytes }) => [name, bytes ?? (this.files.get(name) as Uint8Array)]));
    const { frame, ...model } = settings;
    const names = files.map(({ name }) => name);
    const key = JSON.stringify([model, names, threads]);
    if (this.shot?.key !== key) {
      const messages = { notes: [], warnings: [] };
      this.shot = { key, ...messages, shoot: this.prepare(model, names, threads, messages) };
    }
    const { notes, warnings, shoot } = this.shot;
    try {
      const { report, exposure, encode } = await (await shoot)(frame, onProgress);
      const bytes = await encode();
      return { notes, warnings, picture: { report, exposure, digest: digestOf(bytes) }, bytes };
    } catch (error) {
      return { notes, warnings, failure: failureOf(error) };
    }
  }

  private async prepare(
    { variant, resources, unreadable }: Omit<PictureSettings, 'frame'>,
    names: string[],
    count: number,
    { notes, warnings }: Pick<PictureResult, 'notes' | 'warnings'>,
  ): Promise<Shoot> {
    const [shared, model, ...others] = names.map((name) => this.files.get(name) as Uint8Array);
    const { flags, lighting, objects }: SharedSetup = deserialize(shared);
    if (this.pool?.count !== count) {
      await this.pool?.threads.stop();
      this.pool = { count, threads: shareThreads(count) };
    }
    const onWarning = (message: string): void => void warnings.push(message);
    const scene = await loadGltf(model, {
      variant,
      objects,
      onWarning,
      resources: Object.fromEntries([
        ...resources.map((name, index) => [name, others[index]]),
        ...unreadable.map(([name, failure]) => [name, errorOf(failure)]),
      ]),
    });
    const setup = {
      flags,
      lighting: new Lighting(lighting),
      threads: this.pool.threads,
      note: (message: string) => notes.push(message),
    };
    return prepareShot(setup, warnIfEmpty(scene, MODEL_NAME, onWarning), MODEL_NAME);
  }
}

/** Progress is sent in steps of this share. */
const PROGRESS_STEP = 0.01;

export function servePictures(): void {
  const renderer = new PictureProcess();
  const reply = (message: Reply): void => void process.send?.(message);
  process.on('disconnect', () => process.exit());
  process.on('message', async (request: Request) => {
    let reported = 0;
    const result = await renderer.render(request, (fraction) => {
      if (fraction < reported + PROGRESS_STEP) return;
      reported = fraction;
      reply(fraction);
    });
    reply(serialize(result));
  });
}
