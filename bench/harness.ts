import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Figure {
  work: string;
  value: number;
  unit: string;
  /** The peer's figure for the same work in the same run, and how many times better ours is. */
  peer?: { name: string; value: number; ratio: number };
}

/** A peer or a test file that this machine lacks. The message says how to get it. */
export class Unavailable extends Error {}

export const inRepository = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));
export const CLI = inRepository('packages/cli/dist/lambent.js');

export function corpusFile(path: string): string {
  const file = inRepository(`../shared/corpus/${path}`);
  if (!existsSync(file))
    throw new Unavailable(
      `it needs ../shared/corpus/${path}; apps/docs/reference/benchmarks.md says where that is from.`,
    );
  return file;
}

// With this set, Node parses every certificate as it starts, which no benchmark needs and which takes longer than some do.
delete process.env.NODE_EXTRA_CA_CERTS;

const scratch = mkdtempSync(join(tmpdir(), 'lambent-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
export const scratchFile = (name: string): string => join(scratch, name);

/** Compiles a peer in bench/native, and returns the program's path. */
export function compileNative(source: string, flags: string[], packages: string): string {
  const program = scratchFile(source.replace(/\.\w+$/, ''));
  try {
    execFileSync('g++', [inRepository(`bench/native/${source}`), ...flags, '-o', program], { stdio: 'pipe' });
  } catch {
    throw new Unavailable(`${source} did not compile. On Debian: apt-get install ${packages}`);
  }
  return program;
}

/** The shortest of several runs, in seconds. Other load on the machine only ever adds time. */
export async function bestOf(runs: number, work: () => unknown): Promise<number> {
  let best = Infinity;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    best = Math.min(best, performance.now() - start);
  }
  return best / 1000;
}

/** A figure for which more is better. */
export function rate(work: string, unit: string, value: number, name: string, peerValue: number): Figure {
  return { work, unit, value, peer: { name, value: peerValue, ratio: value / peerValue } };
}

/** A figure for which less is better. */
export function cost(work: string, unit: string, value: number, name: string, peerValue: number): Figure {
  return { work, unit, value, peer: { name, value: peerValue, ratio: peerValue / value } };
}

/** A benchmark whose result is wrong has measured nothing. */
export function check(condition: boolean, failure: string): void {
  if (!condition) throw new Error(`Wrong result: ${failure}`);
}

/** Runs Node as a new process, and measures the whole of it. For one that `fails`, `printed` is its complaint. */
export function timeNode(
  args: string[],
  { fails = false } = {},
): { seconds: number; megabytes: number; printed: string } {
  const reporter = new URL('../tests/support/peak-memory.js', import.meta.url).href;
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', reporter, ...args], { encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  check((status !== 0) === fails, `${args.join(' ')} ended with status ${status}. ${stderr}`);
  const lines = stdout.trimEnd().split('\n');
  return { seconds, megabytes: Number(lines.pop()), printed: fails ? stderr : lines.join('\n') };
}

export function timeLambent(...args: string[]): { seconds: number; megabytes: number } {
  return timeNode([CLI, ...args, '--quiet']);
}

/** Runs a peer's program as a new process, and returns what it printed. */
export function runPeer(program: string, args: string[], packages: string): string {
  try {
    return execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    throw new Unavailable(
      `${program} is not installed. On Debian: apt-get install --no-install-recommends ${packages}`,
    );
  }
}
