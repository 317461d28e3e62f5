// Prints the megabytes in use after 250 jobs and after 1,000.

import { bakeLightmap, bakeOcclusion, loadEnvironment, render } from '@lambent/bake';
import { loadGltf } from '@lambent/scene/gltf';

const [model, sky] = process.argv.slice(2);
const readings = [];
for (let round = 1; round <= 250; round++) {
  // Only some jobs start workers or bake probes, which take much longer than the rest.
  const size = round % 10 === 0 ? 64 : 32;
  const scene = { ...(await loadGltf(model)), environment: await loadEnvironment(sky, { size: 16 }) };
  await render(scene, { width: size, height: size, samples: 1 });
  await bakeLightmap(scene, { size, samples: 4, probes: round % 5 === 0 });
  await bakeOcclusion(scene, { size, samples: 4 });
  if (round !== 63 && round !== 250) continue;
  await new Promise((resume) => setTimeout(resume, 100));
  globalThis.gc();
  const { heapUsed, rss } = process.memoryUsage();
  readings.push({ heap: heapUsed / 2 ** 20, resident: rss / 2 ** 20 });
}
console.log(JSON.stringify(readings));
