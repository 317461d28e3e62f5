import { createRenderer } from '@lambent/renderer-webgl';
import { estimateExposure } from '@lambent/scene';
import { loadGltf } from '@lambent/scene/gltf';

const canvas = document.body.appendChild(document.createElement('canvas'));
const scene = await loadGltf('room.glb');
scene.lights.push({ type: 'point', position: [0, 2, 0], intensity: 20, range: 10 });

const renderer = await createRenderer(canvas, { path: 'clustered', exposure: estimateExposure(scene) });
renderer.render(scene);
