// #region call
renderer.configure({ path: 'forward', pixelLightCount: 1 });
renderer.render(scene);

// #endregion call

import { renderer, scene } from './stage';
