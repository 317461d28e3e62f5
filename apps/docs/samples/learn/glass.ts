// #region call
mesh.material = {
  transmission: 1,
  roughness: 0,
  ior: 1.5,
  thickness: 1,
  attenuationColor: [0.9, 0.3, 0.05],
  attenuationDistance: 1.4,
};
renderer.render(scene);

// #endregion call

import { mesh, renderer, scene } from './stage';
