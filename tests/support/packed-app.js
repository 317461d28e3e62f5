// A user's app. The packaging test bundles it against the packed libraries.

import { render } from '@lambent/bake';
import { bakeAttenuation, loadKernels } from '@lambent/kernels-as';
import { createRenderer } from '@lambent/renderer-webgl';
import { loadGltf } from '@lambent/scene/gltf';
import { decodeAttenuation, encodeAttenuation } from '@lambent/scene/table';

async function run() {
  const table = bakeAttenuation(await loadKernels(), { curve: 'gltf', size: 3 });
  const scene = await loadGltf('draco.glb');
  scene.lights.push({ type: 'directional', intensity: Math.PI });
  const camera = { type: 'orthographic', position: [0, 0, 5], direction: [0, 0, -1], halfHeight: 1 };
  const options = { width: 128, height: 128, samples: 4, camera, model: 'lambert', mode: 'traced', threads: 2 };
  const { data } = await render(scene, options);
  const textured = await loadGltf('textured.gltf');
  const renderer = await createRenderer(new OffscreenCanvas(32, 32), { model: 'lambert' });
  renderer.render(scene, camera);
  return {
    drawnRed: (await renderer.readLinear()).data[4 * (16 * 32 + 16)],
    isolated: crossOriginIsolated,
    table: [...decodeAttenuation(encodeAttenuation(table, 'exr')).data],
    meanRed: data.reduce((sum, value, i) => (i % 4 ? sum : sum + value), 0) / 128 ** 2,
    meshoptIndices: (await loadGltf('meshopt.glb')).meshes[0].geometry.indices.length,
    texels: [...textured.meshes[0].material.emissiveMap.image.data],
  };
}

globalThis.result = run();
