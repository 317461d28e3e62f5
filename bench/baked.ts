// What a whole bake costs beside its lightmap alone, to make and to draw, and how near it is to the traced picture.

import { loadEnvironment, render } from '@lambent/bake';
import type { Vec3 } from '@lambent/math';
import { loadGltf } from '@lambent/scene/gltf';
import { stopsApart } from '../tests/support/blocks';
import { timeEngine } from './chromium';
import { check, corpusFile, cost, type Figure, inRepository, scratchFile, timeLambent } from './harness';

const ALONE = ['--no-probes', '--bounces', '3'];
const FRAME_RUNS = 3;

export async function* measure(): AsyncIterable<Figure> {
  const sky = corpusFile('env/noon_grass_1k.hdr');
  const rooms: [name: string, path: string, from: Vec3, to: Vec3][] = [
    ['hotel-room.glb', corpusFile('gltf/hotel-room.glb'), [8500, 1400, -9000], [11500, 700, -5000]],
    ['sunny-room.glb', inRepository('tests/fixtures/sunny-room.glb'), [2, 1.5, 1.6], [-1.5, 0.8, -1]],
  ];
  for (const [name, path, from, to] of rooms) {
    const model = scratchFile('lit.glb');
    const [alone, whole] = [ALONE, []].map((flags) =>
      timeLambent('bake', 'lightmap', path, '-o', model, '--env', sky, ...flags),
    );
    yield cost(`Baking ${name}, whole process`, 's', whole.seconds, 'the lightmap alone', alone.seconds);

    const view = { from, to, fovY: 1.1, width: 320, height: 240 };
    const source = { ...(await loadGltf(path, { onWarning: () => {} })), environment: await loadEnvironment(sky) };
    const { median, high } = stopsApart(
      await render(await loadGltf(model, { onWarning: () => {} }), view),
      await render(source, { ...view, samples: 128 }),
    );
    check(median < 0.15 && high < 0.6, `the baked ${name} is ${median} and ${high} stops from its traced picture`);
    yield { work: `The baked ${name} from its traced picture, median block`, value: median, unit: 'stops' };
    yield { work: `The baked ${name} from its traced picture, 95th percentile`, value: high, unit: 'stops' };

    const best = [Infinity, Infinity];
    for (let run = 0; run < 2 * FRAME_RUNS; run++)
      best[run % 2] = Math.min(
        best[run % 2],
        (await timeEngine('Lambent', { model, from, to, whole: run % 2 === 0 })).medianMs,
      );
    yield cost(`Frame of the baked ${name}`, 'ms', best[0], 'the lightmap alone', best[1]);
  }
}
