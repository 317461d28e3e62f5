// One baked file in Lambent's renderers, three.js and Babylon.js.

import { writeFileSync } from 'node:fs';
import { bakeLightmap, prefilter, render } from '@lambent/bake';
import { loadGltfToBake } from '@lambent/scene/baked-gltf';
import { loadGltf } from '@lambent/scene/gltf';
import { encodeEnvironment } from '@lambent/scene/ktx2';
import { beforeAll, describe, expect, test } from 'vitest';
import { agreement, trace } from '../../../tests/support/agreement';
import { bytesOf } from '../../../tests/support/gltf';
import { useGpu } from '../../../tests/support/gpu';
import { paintPanorama } from '../../../tests/support/panoramas';
import { roomGltf } from '../../../tests/support/room';
import { lookingAt, PER_PIXEL_PATHS, toleranceOf } from '../../../tests/support/stage';
import { inBlocks } from './support/blocks';

const sky = paintPanorama(64, () => [0.3, 0.3, 0.3]);
const environment = { ...(await prefilter(sky, { size: 32 })), background: false };
const camera = lookingAt([0, 6, 2], [0, 0, 0], { fovY: 0.6 });
const RED_SUN = { type: 'directional', direction: [0, -1, 0], color: [1, 0, 0], castShadows: false };

const model = await loadGltfToBake(bytesOf(roomGltf()));
const baked = await bakeLightmap({ ...model.scene, environment }, { size: 256, samples: 32 });
const glb = model.encode(baked.meshes, { lightmap: baked.lightmap });
const loaded = await loadGltf(glb);
const scene = { ...loaded, environment, cameras: [camera], lights: [...loaded.lights, RED_SUN] };

describe('in other engines', { tags: ['long'] }, () => {
  const gpu = useGpu('swiftshader', new URL('support/engines-page.js', import.meta.url));
  beforeAll(async () => {
    writeFileSync(gpu.inSite('room.glb'), glb);
    for (const target of ['three', 'babylon']) {
      writeFileSync(
        gpu.inSite(`sky-${target}.ktx2`),
        encodeEnvironment(await prefilter(sky, { size: 32, target }), target),
      );
    }
  });

  test.each(['three', 'babylon'])(
    '%s is within 5 in 100 of ours, with nothing counted twice and a new light live',
    async (engine) => {
      const ours = inBlocks(
        (await render(scene, { width: 256, height: 256, samples: 1, mode: 'realtime', shadows: false })).data,
      );
      const theirs = await gpu.run(
        ([engine, options]) => engines.drawBaked[engine](options),
        [engine, { url: 'room.glb', camera, sun: 1 }],
      );
      const errors = theirs.map((value, i) => Math.abs(value / ours[i] - 1)).filter((_, i) => i % 4 < 3);
      expect(Math.max(...errors)).toBeLessThan(0.05);
    },
  );
});

describe('in our WebGL renderer', { tags: ['long'] }, () => {
  const gpu = useGpu('swiftshader');
  const size = { width: 160, height: 160 };

  test('every path shows it as the CPU does', async () => {
    const [traced, frames] = await Promise.all([
      trace(scene, size),
      gpu.drawEach(scene, size, [...PER_PIXEL_PATHS, { path: 'vertex-lit' }]),
    ]);
    for (const [i, path] of PER_PIXEL_PATHS.entries())
      expect(agreement(frames[i], traced, toleranceOf(path))).toBeGreaterThan(0.99);
    // Vertex lights have no highlights.
    expect(agreement(frames[3], traced, 0.05)).toBeGreaterThan(0.99);
  });

  test('a browser worker bakes the same values as Node', async () => {
    const { data } = (await bakeLightmap(model.scene, { size: 64, samples: 32 })).lightmap;
    const there = await gpu.run(async (scene) => {
      const source = `import('${location.origin}/page.js').then(() => { onmessage = async ({ data }) => postMessage((await lambent.bake.bakeLightmap(data, { size: 64, samples: 32 })).lightmap.data); postMessage(0); })`;
      const worker = new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
      const next = () =>
        new Promise((done) => worker.addEventListener('message', (event) => done(event.data), { once: true }));
      await next();
      worker.postMessage(scene);
      return next();
    }, model.scene);
    expect(there).toEqual(data);
  });
});
