// #region call
import { bakeLightmap } from '@lambent/bake';

const baked = await bakeLightmap(scene, { size: 128, samples: 32 });
renderer.render(baked.scene);

// #endregion call

import { renderer, scene } from './stage';
