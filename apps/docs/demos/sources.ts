import { type Light, lightArea, type Vec3 } from '@lambent/math';
import { cylinder, plane, sphere } from '@lambent/scene';
import { CLAY, DIM_AMBIENT, place, shapes, WOOD } from './kit/assets';
import { choice, slider } from './kit/demo';
import { sceneDemo } from './kit/gpu';

const VIEW = { eye: [0, 3.5, 8] as Vec3, target: [0, 0.4, 0] as Vec3 };
const BEHIND = { position: [0, 3, -4] as Vec3, direction: [0, -0.6, 1] as Vec3 };

export const areaLight = sceneDemo({
  ...VIEW,
  panes: ['An area light', 'A spot of the same strength'],
  controls: {
    width: slider('Width', 0.2, 5, 3, 0.1),
    roughness: slider('Floor roughness', 0.05, 1, 0.2),
    type: choice('Shape', ['rect', 'disk']),
  },
  build() {
    const floor = place(plane(12), { baseColor: [0.3, 0.3, 0.32] });
    const ball = place(sphere(0.6), { baseColor: CLAY, roughness: 0.3 }, [-2.2, 0.6, 0]);
    const meshes = [floor, ball, place(cylinder(0.15, 1.6), { baseColor: WOOD }, [2, 0.8, -0.5])];
    const candela = 45;
    return ({ width, roughness, type }, pane) => {
      floor.material.roughness = roughness;
      const area = lightArea({ type, size: [width, 1] });
      const light: Light = pane
        ? { type: 'spot', ...BEHIND, intensity: candela, outerConeAngle: 1.4 }
        : { type, ...BEHIND, size: [width, 1], intensity: candela / area };
      return { meshes, lights: [light], ambient: [0.06, 0.06, 0.07] };
    };
  },
});

export const sourceRadius = sceneDemo({
  ...VIEW,
  panes: [''],
  aspectRatio: '2 / 1',
  controls: { radius: slider('Source radius', 0, 0.8, 0.5) },
  build() {
    const meshes = shapes();
    return ({ radius }) => ({
      meshes,
      lights: [{ type: 'point', position: [-2.5, 3.5, 2], intensity: 60, sourceRadius: radius }],
      ambient: DIM_AMBIENT,
    });
  },
});
