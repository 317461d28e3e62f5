// `pnpm --filter lambent-docs gallery`: makes the pictures that the README and the home page open with.

import { writeFileSync } from 'node:fs';
import { bakeLightmap, loadEnvironment, type RenderOptions, render, toDisplay } from '@lambent/bake';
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

const hotel = await loadGltf(`${CORPUS}/gltf/hotel-room.glb`);
const { scene } = await bakeLightmap({
  ...hotel,
  environment: await loadEnvironment(`${CORPUS}/env/noon_grass_1k.hdr`),
});
await save('baked', scene, { from: [8500, 1400, -9000], to: [11500, 700, -5000] });

const lights = manyLights(1024, 0.4);
lights.animate(0);
for (const light of lights.scene.lights) light.range = 2;
await save('lights', lights.scene, { mode: 'realtime', from: [3, 7, 17], to: [0, 0, 6] });
