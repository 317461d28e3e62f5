// #region call
scene.ambient = [0.08, 0.08, 0.08];
mesh.material = {
  model: 'blinn-phong',
  emissive: [0, 0.05, 0.2],
  baseColor: [0.75, 0.25, 0.12],
  specular: [0.3, 0.3, 0.3],
  perVertex: true,
};
renderer.configure({ path: 'forward' });
renderer.render(scene);

// #endregion call

import { mesh, renderer, scene } from './stage';
