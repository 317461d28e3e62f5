// #region call
for (let i = 0; i < 1000; i++) {
  const [x, z] = [(i % 40) - 20, i / 40 - 12];
  scene.lights.push({ type: 'point', position: [x, 0.3, z], range: 1, castShadows: false });
}
// The default path is 'clustered'.
renderer.configure({ path: 'deferred' });
renderer.render(scene);

// #endregion call

import { renderer, scene } from './stage';
