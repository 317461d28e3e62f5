// #region call
mesh.material = {
  baseColor: [0.02, 0.1, 0.5],
  clearcoat: 1,
  sheenColor: [0.2, 0.35, 1],
  iridescence: 0.5,
};
renderer.render(scene);

// #endregion call

import { mesh, renderer, scene } from './stage';
