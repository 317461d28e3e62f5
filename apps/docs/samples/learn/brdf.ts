// #region call
mesh.material = { model: 'standard', baseColor: [1, 0.7, 0.28], metallic: 0.5, roughness: 0.4 };
// This replaces the model of every material.
renderer.configure({ model: 'urp' });
renderer.render(scene);

// #endregion call

import { mesh, renderer, scene } from './stage';
