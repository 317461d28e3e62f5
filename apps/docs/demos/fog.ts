import { FOG_MODES, type Light, type Vec3 } from '@lambent/math';
import { cylinder } from '@lambent/scene';
import { CLAY, ground, place, shapes, sunFrom } from './kit/assets';
import { choice, slider, toggle } from './kit/demo';
import { sceneDemo } from './kit/gpu';

const HAZE: Vec3 = [0.35, 0.42, 0.52];

export const lightLayers = sceneDemo({
  eye: [0, 4, 8],
  target: [0, 0.6, 0],
  panes: [''],
  aspectRatio: '2 / 1',
  controls: { rest: toggle('Layer 1: the rest', false), hero: toggle('Layer 2: the ball') },
  build() {
    const meshes = shapes();
    meshes[1].layers = 2;
    const rim: Light = { type: 'point', position: [2, 2.5, 1.5], color: [1, 0.8, 0.5], intensity: 25 };
    return ({ rest, hero }) => ({
      meshes,
      lights: [
        { ...sunFrom(-60, 0.8, true), intensity: 0.6 },
        { ...rim, layers: +rest + 2 * +hero },
      ],
      ambient: [0.05, 0.06, 0.09],
    });
  },
  describe: ({ rest, hero }) => `The lamp's layers are ${+rest + 2 * +hero}.`,
});

export const fog = sceneDemo({
  eye: [1, 2.2, 12],
  target: [0, 1.2, 0],
  panes: [''],
  aspectRatio: '2 / 1',
  controls: { depth: slider('Depth', 10, 120, 30, 1), mode: choice('Mode', FOG_MODES, 'exponential-squared') },
  build() {
    const [post, clay] = [cylinder(0.25, 3), { baseColor: CLAY }];
    const posts = Array.from({ length: 40 }, (_, i) => place(post, clay, [i % 2 ? 2.5 : -2.5, 1.5, 2 - 5 * (i >> 1)]));
    const scene = { meshes: [ground(400), ...posts], lights: [sunFrom(-50, 0.7, true)], ambient: HAZE };
    return ({ depth, mode }) => ({ ...scene, fog: { mode, color: HAZE, density: 1 / depth, end: depth } });
  },
});
