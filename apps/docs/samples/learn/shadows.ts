// #region call
scene.ambient = [0.3, 0.3, 0.3];
renderer.configure({ cascades: 2, shadowFilter: 'pcss', ambientOcclusion: true });
await renderer.prepare(scene);
renderer.render(scene);

// #endregion call

import { renderer, scene } from './stage';
