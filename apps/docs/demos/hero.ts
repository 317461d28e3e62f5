import { radians } from '@lambent/math';
import { RENDER_PATHS } from '@lambent/renderer-webgl';
import { sampleScene } from 'lambent-examples/sample-scene';
import { angle, choice } from './kit/demo';
import { sceneDemo } from './kit/gpu';

export const hero = sceneDemo({
  panes: [''],
  aspectRatio: '21 / 9',
  controls: { sun: angle('Sun', -20, 80, 14), path: choice('Path', RENDER_PATHS) },
  eye: [1.1, 2.1, 6.6],
  target: [0, 1, 0],
  build() {
    const scene = sampleScene();
    return ({ sun, path }) => {
      scene.lights[0].direction = [Math.cos(radians(sun)), -0.6, -Math.sin(radians(sun))];
      return { ...scene, options: { path, cascadeSize: 2048 } };
    };
  },
  describe: () => 'Live WebGL2: a sun, a lamp and a spot with a cookie, on four lighting models. Drag to look round.',
});
