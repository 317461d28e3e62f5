// #region call
mesh.layers = 2;
scene.lights.push({ type: 'point', position: [2, 2, 2], intensity: 25, layers: 2 });
scene.fog = { mode: 'exponential-squared', color: [0.35, 0.42, 0.52], density: 0.05 };
renderer.render(scene);

// #endregion call

import { mesh, renderer, scene } from './stage';
