// What a steady frame allocates, by Chromium's sampling heap profiler.

import type { CDPSession } from 'playwright-core';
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

export async function* measure(): AsyncIterable<Figure> {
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
