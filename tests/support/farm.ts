// A real Redis on the loopback address, and workers on it, for the tests and the benchmark. .ci/run installs Redis.

import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../packages/cli/dist/lambent.js', import.meta.url));

export const hasRedis: boolean = spawnSync('redis-server', ['--version']).status === 0;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export interface Running {
  child: ChildProcess;
  printed: { stdout: string; stderr: string };
  ended: Promise<{ status: number | null; signal: string | null; stdout: string; stderr: string }>;
  stop(signal?: NodeJS.Signals): Running['ended'];
}

export function launch(program: string, args: unknown[], options: SpawnOptions = {}): Running {
  const child = spawn(program, args.map(String), options);
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) child[name]?.on('data', (text) => (printed[name] += text));
  const ended = once(child, 'close').then(([status, signal]) => ({ status, signal, ...printed }));
  const stop = (signal: NodeJS.Signals = 'SIGTERM'): Running['ended'] => {
    child.kill(signal);
    return ended;
  };
  return { child, printed, ended, stop };
}

export const launchLambent = (args: unknown[], options?: SpawnOptions): Running =>
  launch(process.execPath, [CLI, ...args], options);

function whenItPrints(running: Running, text: string): Promise<Running> {
  return new Promise((resolve, reject) => {
    running.child.stdout?.on('data', () => running.printed.stdout.includes(text) && resolve(running));
    running.ended.then(({ stdout, stderr }) => reject(new Error(`It ended before it was ready. ${stdout}${stderr}`)));
  });
}

export interface RedisServer {
  url: string;
  port: number;
  /** Kills it, and starts it again on the same port and files, after `meanwhile`. */
  restart(meanwhile?: () => Promise<unknown>): Promise<void>;
  stop(): Promise<void>;
}

export async function startRedis(flagsOf: (port: number) => unknown[] = () => []): Promise<RedisServer> {
  const [port, folder] = [await freePort(), mkdtempSync(join(tmpdir(), 'lambent-redis-'))];
  const flags = ['--port', port, '--bind', '127.0.0.1', '--dir', folder, '--save', '', ...flagsOf(port)];
  const start = (): Promise<Running> => whenItPrints(launch('redis-server', flags), 'eady to accept connections');
  let running = await start();
  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    async restart(meanwhile) {
      await running.stop('SIGKILL');
      await meanwhile?.();
      running = await start();
    },
    async stop() {
      await running.stop('SIGKILL');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** It works in another folder than any client, so that a relative path would find nothing. */
export function startWorker(url: string, threads = 1, env: NodeJS.ProcessEnv = {}): Promise<Running> {
  const options = { cwd: tmpdir(), env: { ...process.env, ...env, LAMBENT_FARM: url } };
  return whenItPrints(launchLambent(['worker', '--threads', threads], options), 'is taking jobs');
}
