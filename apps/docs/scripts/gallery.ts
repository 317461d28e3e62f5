// `pnpm --filter lambent-docs gallery`: makes the pictures that the README and the home page open with.

import { writeFileSync } from 'node:fs';
import { bakeLightmap, type RenderOptions, render, toDisplay } from '@lambent/bake';
import type { Light, Vec3 } from '@lambent/math';
import type { Scene } from '@lambent/scene';
import { loadGltf } from '@lambent/scene/gltf';
import { encodeImage } from '@lambent/scene/image';
import { manyLights } from 'lambent-bench/browser/scenes';
import { showcase } from 'lambent-examples/showcase';

const CORPUS = '../../../shared/corpus';

async function save(name: string, scene: Scene, options: RenderOptions): Promise<void> {
  const image = toDisplay(await render(scene, { width: 800, height: 600, ...options }));
  writeFileSync(`gallery/${name}.jpg`, await encodeImage(image, 'jpeg'));
}

await save('traced', showcase(), { fovY: 0.52 });

// The hotel is in millimetres.
const hotel = await loadGltf(`${CORPUS}/gltf/hotel-room.glb`);
const lamp = (position: Vec3): Light => ({
  type: 'point',
  position,
  color: [1, 0.62, 0.3],
  intensity: 1.6e6,
  sourceRadius: 120,
});
const lamps = [lamp([11_900, 1500, -7700]), lamp([9000, 1900, -5200])];
const { scene } = await bakeLightmap({ ...hotel, lights: lamps, ambient: [2.4, 2.4, 2.9] });
await save('baked', scene, { from: [9000, 1350, -11_300], to: [10_700, 800, -7000], fovY: 0.85 });

const lights = manyLights(1024, 0.4);
lights.animate(0);
for (const light of lights.scene.lights) light.range = 2;
await save('lights', lights.scene, { mode: 'realtime', from: [3, 7, 17], to: [0, 0, 6] });
