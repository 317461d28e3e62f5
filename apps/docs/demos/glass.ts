import type { Material, Mesh, Vec3 } from '@lambent/math';
import { paintImage, quad, sphere } from '@lambent/scene';
import { BALL, eveningSky, ground, place, sunFrom } from './kit/assets';
import { angle, slider } from './kit/demo';
import { sceneDemo } from './kit/gpu';

const GLASS: Material = { transmission: 1, roughness: 0 };

export const refraction = sceneDemo({
  panes: ['A thin wall, as a bubble is', 'A solid'],
  controls: {
    roughness: slider('Roughness', 0, 1, 0),
    ior: slider('Index of refraction', 1, 2.4, 1.5),
    dispersion: slider('Dispersion', 0, 10, 0, 0.1),
  },
  eye: [0, 0.3, 5],
  async build() {
    const environment = await eveningSky();
    const image = paintImage(256, 256, (u, v) =>
      (Math.floor(16 * u) + Math.floor(16 * v)) % 2 ? [0.9, 0.9, 0.85] : [0.15, 0.3, 0.45],
    );
    const board = place(quad(7), { baseColorMap: { image }, doubleSided: true }, [0, 0, -1.6]);
    return (values, pane) => ({
      meshes: [board, place(BALL, { ...GLASS, ...values, thickness: 2 * pane })],
      environment,
    });
  },
});

export const stainedGlass = sceneDemo({
  panes: ['Two thin panes, and a solid ball'],
  aspectRatio: '2 / 1',
  controls: { distance: slider('Attenuation distance', 0.2, 6, 1.4, 0.1), sun: angle('Sun', 120, 240, 160) },
  eye: [0, 4, 7.5],
  target: [0, 0.6, 0.4],
  build() {
    const pane = (baseColor: Vec3, position: Vec3): Mesh =>
      place(quad(1.6, 2), { ...GLASS, baseColor, doubleSided: true }, position);
    const still = [ground(), pane([1, 0.85, 0.1], [-2, 1, -1]), pane([0.1, 0.75, 1], [-0.8, 1, -0.4])];
    const geometry = sphere(0.7);
    return ({ distance, sun }) => {
      const amber: Material = { thickness: 1.4, attenuationColor: [0.9, 0.3, 0.05], attenuationDistance: distance };
      return {
        meshes: [...still, place(geometry, { ...GLASS, ...amber }, [1.6, 0.7, 0])],
        lights: [sunFrom(sun, 0.8, true)],
        ambient: [0.15, 0.17, 0.2],
        options: { cascades: 1 },
      };
    };
  },
});
