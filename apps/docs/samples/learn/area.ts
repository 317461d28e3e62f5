// #region call
scene.lights.push(
  { type: 'rect', position: [0, 3, 0], direction: [0, -1, 0], size: [2, 1], intensity: 8 },
  { type: 'point', position: [2, 2, 2], intensity: 10, sourceRadius: 0.3 },
);
await renderer.prepare(scene);
renderer.render(scene);

// #endregion call

import { renderer, scene } from './stage';
