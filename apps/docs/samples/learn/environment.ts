// #region call
import { loadEnvironment } from '@lambent/bake';

scene.environment = { ...(await loadEnvironment('sky.hdr')), rotation: Math.PI / 2 };
renderer.render(scene);

// #endregion call

import { renderer, scene } from './stage';
