import type { EngineName } from './browser/time-frames';
import { timeEngine } from './chromium';
import { cost, type Figure } from './harness';

/** three.js compiles every light into its shader: that takes most of a minute at 256, and fails at 1,024. */
const peersFor = (count: number): EngineName[] => [
  'Babylon.js',
  'PlayCanvas',
  ...(count <= 256 ? (['three.js'] as const) : []),
];

export async function* measure(): AsyncIterable<Figure> {
  for (const count of [16, 256, 1024]) {
    const ours = await timeEngine('Lambent', count);
    for (const peer of peersFor(count)) {
      const theirs = await timeEngine(peer, count);
      yield cost(`Frame with ${count} moving lights`, 'ms', ours.medianMs, peer, theirs.medianMs);
    }
  }
  const panels = await timeEngine('Lambent', { panels: 64 });
  for (const peer of ['PlayCanvas', 'three.js'] as const) {
    const theirs = await timeEngine(peer, { panels: 64 });
    yield cost('Frame with 64 moving area lights', 'ms', panels.medianMs, peer, theirs.medianMs);
  }
  // A first frame happens once in a browser, so it takes several to see through the noise.
  const firstFrame = async (engine: EngineName): Promise<number> => {
    const times: number[] = [];
    for (let run = 0; run < 5; run++) times.push((await timeEngine(engine, 256)).firstMs);
    return times.sort((a, b) => a - b)[2];
  };
  const ours = await firstFrame('Lambent');
  for (const peer of ['Babylon.js', 'PlayCanvas'] as const)
    yield cost('First frame with 256 lights', 'ms', ours, peer, await firstFrame(peer));
}
