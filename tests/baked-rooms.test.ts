// A baked file, opened with no other input, against the traced picture of the scene that it was baked from.

import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bakeLightmap, loadEnvironment, render, toDisplay } from '@lambent/bake';
import { loadGltfToBake } from '@lambent/scene/baked-gltf';
import { loadGltf } from '@lambent/scene/gltf';
import { encodePng } from '@lambent/scene/png';
import { expect, test } from 'vitest';
import { stopsApart } from './support/blocks';
import { fixture, hasShared, shared } from './support/files';

const ROOMS = {
  hotel: [
    shared('corpus/gltf/hotel-room.glb'),
    [
      [8500, 1400, -9000],
      [11500, 700, -5000],
    ],
    [
      [12500, 1500, -6200],
      [7500, 800, -9500],
    ],
    [
      [9000, 1500, -6500],
      [12500, 700, -10000],
    ],
  ],
  apartment: [
    shared('corpus/gltf/dream-apartment.glb'),
    [
      [7, 1.6, -7.2],
      [11, 0.8, -4],
    ],
    [
      [11, 1.6, -5],
      [8, 0.6, -10],
    ],
    [
      [7.2, 1.7, -8.1],
      [10, 0.4, -10.5],
    ],
  ],
  sunny: [
    fixture('sunny-room.glb'),
    [
      [2, 1.5, 1.6],
      [-1.5, 0.8, -1],
    ],
    [
      [-2, 1.4, 1.7],
      [1, 0.8, -2],
    ],
    [
      [1.8, 1.6, -1.6],
      [-2, 0.5, 1],
    ],
  ],
  night: [
    fixture('night-room.glb'),
    [
      [2, 1.5, 1.6],
      [-1.5, 1.3, -1],
    ],
    [
      [-2, 1.4, 1.7],
      [1, 1.4, -2],
    ],
    [
      [1.8, 1.6, -1.6],
      [-2, 1, 1],
    ],
  ],
};

test.runIf(hasShared).each(Object.keys(ROOMS))(
  'the baked %s room is within 0.15 stops of its traced picture at the median, and 0.6 at the 95th percentile',
  { tags: ['long'], timeout: 600_000 },
  async (name) => {
    const [path, ...views] = ROOMS[name];
    const quiet = { onWarning: () => {} };
    const { scene, encode } = await loadGltfToBake(path, quiet);
    if (name !== 'night') scene.environment = await loadEnvironment(shared('corpus/env/noon_grass_1k.hdr'));
    // A quarter of the default's texels is quicker, and no easier.
    const baked = await bakeLightmap(scene, { size: 512 });
    const glb = encode(baked.meshes, { lightmap: baked.lightmap, scene: baked.scene });
    if (name === 'hotel') expect(glb.length - statSync(path).size, 'the bytes that the bake adds').toBeLessThan(3e6);
    const opened = await loadGltf(glb, quiet);
    for (const [index, [from, to]] of views.entries()) {
      const view = { from, to, fovY: 1.1, width: 160, height: 120 };
      const pictures = [await render(opened, view), await render(scene, { ...view, samples: 128 })];
      expect(pictures.map(({ mode }) => mode)).toEqual(['realtime', 'traced']);
      for (const picture of process.env.PICTURES ? pictures : []) {
        mkdirSync(process.env.PICTURES, { recursive: true });
        const shown = toDisplay(picture, { exposure: pictures[1].autoExposure });
        writeFileSync(join(process.env.PICTURES, `${name}-${index}-${picture.mode}.png`), encodePng(shown));
      }
      const { median, high } = stopsApart(...pictures);
      expect(median, `view ${index}`).toBeLessThan(0.15);
      expect(high, `view ${index}`).toBeLessThan(0.6);
    }
  },
);
