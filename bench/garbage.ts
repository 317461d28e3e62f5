// What a call with `out` allocates in Node, and a steady frame by Chromium's sampling heap profiler.

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { CDPSession } from 'playwright-core';
import { GARBAGE_FLAGS } from '../tests/support/garbage-flags';
import { inPage } from './chromium';
import type { Figure } from './harness';

const FRAMES = 100;

interface Sampled {
  selfSize: number;
  children: Sampled[];
}

const bytesUnder = ({ selfSize, children }: Sampled): number =>
  children.reduce((sum, child) => sum + bytesUnder(child), selfSize);

async function bytesAllocated(session: CDPSession, work: () => Promise<unknown>): Promise<number> {
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 256,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await work();
  return bytesUnder((await session.send('HeapProfiler.stopSampling')).profile.head);
}

/** Runs the script with which a package's tests count garbage, under V8's own choices of what to inline. */
function bytesPerCall(folder: string, ...args: string[]): Record<string, number> {
  const script = fileURLToPath(new URL(`../packages/${folder}/test/support/measure-garbage.js`, import.meta.url));
  return JSON.parse(execFileSync(process.execPath, [...GARBAGE_FLAGS, script, ...args], { encoding: 'utf8' }));
}

export async function* measure(): AsyncIterable<Figure> {
  const math = ['tuple', 'Float32Array'].flatMap((kind) => Object.entries(bytesPerCall('math', kind)));
  const most = (layered: boolean): number =>
    Math.max(...math.flatMap(([title, bytes]) => (title.endsWith('with layers') === layered ? bytes : [])));
  yield { work: 'Allocated by a math call with out, at most', value: most(false), unit: 'bytes' };
  yield { work: 'The same with layers', value: most(true), unit: 'bytes' };
  for (const [form, value] of Object.entries(bytesPerCall('kernels-as'))) {
    yield { work: `Allocated by shadeBatch with out (${form})`, value, unit: 'bytes' };
  }
  for (const count of [16, 1024]) {
    const bytes = await inPage(async (page) => {
      await page.evaluate(
        `import('./page.js').then(async ({ warmUp }) => { globalThis.drawFrames = await warmUp(${count}); })`,
      );
      return bytesAllocated(await page.context().newCDPSession(page), () => page.evaluate(`drawFrames(${FRAMES})`));
    });
    yield { work: `Allocated in a frame with ${count} moving lights`, value: bytes / FRAMES / 1000, unit: 'kB' };
  }
}
