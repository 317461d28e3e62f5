import { writeFile } from 'node:fs/promises';
import { chooseView, render, shareThreads, studioLighting, toDisplay } from '@lambent/bake';
import { loadGltf } from '@lambent/scene/gltf';
import { encodeImage } from '@lambent/scene/image';

const threads = shareThreads();
try {
  const model = await loadGltf('room.glb');
  const view = chooseView(model, { width: 320, orbit: [0.6, 0.3] });
  const scene = { ...model, ...(await studioLighting(view.camera.direction, { size: 128 })) };
  const shot = await render(scene, { ...view, ground: true, background: [1, 1, 1], threads });
  await writeFile('shot.webp', await encodeImage(toDisplay(shot, { exposure: 0 }), 'webp'));
} finally {
  await threads.stop();
}
