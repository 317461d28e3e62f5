import { fromUnityCamera, fromUnityFog, fromUnityLayer, fromUnityLight, fromUnityMaterial } from '@lambent/math';
import { createRenderer } from '@lambent/renderer-webgl';
import { findNode } from '@lambent/scene';
import { loadGltf } from '@lambent/scene/gltf';
import { loadCookie, loadTexture } from '@lambent/scene/image';

// #region load
const project = { pipeline: 'urp', colorSpace: 'Linear' } as const;
const scene = await loadGltf('porch.glb');
// #endregion load

// #region materials
const [floor] = findNode(scene, 'Floor').meshes;
const baseMap = await loadTexture('tiles.png');
floor.material = fromUnityMaterial({ ...project, baseMap, tiling: [4, 4], smoothness: 0.7 });

const [crate] = findNode(scene, 'Crate').meshes;
crate.material = fromUnityMaterial({ ...project, color: 'CC3319', smoothness: 0.3 });
crate.layers = fromUnityLayer(6);
// #endregion materials

// #region lights
const cookie = await loadCookie('window.png');
scene.lights = [
  fromUnityLight({ ...project, type: 'Directional', intensity: 0.3, rotation: [50, -150, 0], shadows: 'Soft' }),
  fromUnityLight({ ...project, type: 'Spot', intensity: 9, position: [1.5, 3, 1], rotation: [90, 0, 0], cookie }),
  fromUnityLight({ ...project, type: 'Point', intensity: 3, position: [-1, 1.5, 2], cullingMask: 64 }),
  fromUnityLight({ ...project, type: 'Rectangle', intensity: 2, position: [0, 1, -2.9], areaSize: [3, 1] }),
];
// #endregion lights

// #region view
scene.fog = fromUnityFog({ ...project, mode: 'Exponential Squared', color: '2A3340', density: 0.08 });
scene.ambient = scene.fog.color;
const camera = fromUnityCamera({ position: [0, 2, 5], rotation: [15, 180, 0], fieldOfView: 50 });

const canvas = document.body.appendChild(document.createElement('canvas'));
const renderer = await createRenderer(canvas, { toneMap: 'none' });
await renderer.prepare(scene);
renderer.render(scene, camera);
// #endregion view
