// A worker renders each picture in a child process. A model that uses up its memory then fails alone, a cancelled one
// stops at once, and the worker's own thread stays free to renew its locks.

import { type ChildProcess, fork } from 'node:child_process';
import type { FileRunner } from '@lambent/farm';
import * as v from 'valibot';
import { URL_VARIABLE } from './connect';
import { commandVersion, PictureSettings } from './picture-job';
import type { Reply, Request } from './picture-process';

interface Child {
  process: ChildProcess;
  /** The names of the files that it has. */
  files: Set<string>;
}

function ask(
  child: ChildProcess,
  request: Request,
  { signal, onProgress }: Parameters<FileRunner['run']>[0],
): Promise<Uint8Array> {
  const kill = (): boolean => child.kill('SIGKILL');
  return new Promise<Uint8Array>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', kill);
    child.on('message', (reply: Reply) => (typeof reply === 'number' ? onProgress(reply) : resolve(reply)));
    child.on('exit', (code, name) =>
      reject(
        new Error(
          `its process ended with ${name ?? `status ${code}`}. The model may need more memory than that machine has.`,
        ),
      ),
    );
    child.send(request, (error) => error && reject(error));
  }).finally(() => {
    signal.removeEventListener('abort', kill);
    child.removeAllListeners('message').removeAllListeners('exit');
  });
}

export class PictureRunner implements FileRunner {
  readonly version: string = commandVersion();
  private idle: Child[] = [];

  /** `words` make the command serve pictures. */
  constructor(private readonly words: string[]) {}

  async run(job: Parameters<FileRunner['run']>[0]): Promise<Uint8Array> {
    const settings = v.parse(PictureSettings, job.settings);
    this.idle = this.idle.filter(({ process }) => process.connected);
    const child = this.idle.pop() ?? this.start();
    try {
      const files: Request['files'] = await Promise.all(
        job.files.map(async ({ name, read }) => ({ name, bytes: child.files.has(name) ? undefined : await read() })),
      );
      const result = await ask(child.process, { settings, files, threads: job.threads }, job);
      this.idle.push({ process: child.process, files: new Set(files.map(({ name }) => name)) });
      return result;
    } catch (error) {
      child.process.kill('SIGKILL');
      throw error;
    }
  }

  release(): void {
    for (const child of this.idle.splice(0)) child.process.kill('SIGKILL');
  }

  private start(): Child {
    const env = { ...process.env, [URL_VARIABLE]: undefined };
    const child = fork(process.argv[1], this.words, {
      env,
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    // A process that could not start fails the request that is sent to it.
    child.on('error', () => {});
    return { process: child, files: new Set() };
  }
}
