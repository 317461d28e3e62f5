// #region call
import { loadIes } from '@lambent/scene/ies';
import { loadCookie } from '@lambent/scene/image';

const cookie = await loadCookie('window.png');
const profile = await loadIes('downlight.ies');
scene.lights.push(
  { type: 'spot', position: [0, 3, 0], direction: [0, -1, 0], intensity: 50, outerConeAngle: 0.5, cookie },
  { type: 'point', position: [2, 3, 0], direction: [0, -1, 0], profile },
);
renderer.render(scene);

// #endregion call

import { renderer, scene } from './stage';
