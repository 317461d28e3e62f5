import { fresnelIridescence, type Material, scale } from '@lambent/math';
import { cylinder, quad } from '@lambent/scene';
import { BALL, eveningSky, place, sunFrom } from './kit/assets';
import { paintBall } from './kit/canvas2d';
import { choice, defineDemo, slider } from './kit/demo';
import { sceneDemo } from './kit/gpu';

/** A core material, and what some amount of a layer adds to it. */
const EXAMPLES = {
  clearcoat: [{ baseColor: [0.5, 0.02, 0.02], metallic: 1, roughness: 0.55 }, (clearcoat) => ({ clearcoat })],
  sheen: [
    { baseColor: [0.01, 0.02, 0.1], roughness: 0.9 },
    (amount) => ({ sheenColor: scale([0.2, 0.35, 1], amount), sheenRoughness: 0.5 }),
  ],
  anisotropy: [
    { baseColor: [0.8, 0.8, 0.8], metallic: 1, roughness: 0.25 },
    (amount) => ({ anisotropy: 0.7 * amount }),
  ],
  iridescence: [{ baseColor: [0.3, 0.3, 0.3], metallic: 1, roughness: 0.2 }, (iridescence) => ({ iridescence })],
  specular: [{ baseColor: [0.03, 0.03, 0.03], roughness: 0.2 }, (amount) => ({ ior: 1.5 + amount })],
} satisfies Record<string, [Material, (amount: number) => Material]>;

export const layers = sceneDemo({
  panes: ['The core material', 'With the layer'],
  controls: {
    amount: slider('Amount', 0, 1, 1),
    layer: choice('Layer', Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[]),
  },
  eye: [0, 0.3, 4.4],
  async build() {
    const environment = { ...(await eveningSky()), backgroundBlur: 0.3 };
    return ({ amount, layer }, pane) => {
      const [core, add]: [Material, (amount: number) => Material] = EXAMPLES[layer];
      return { meshes: [place(BALL, { ...core, ...(pane ? add(amount) : {}) })], environment };
    };
  },
  describe: ({ amount, layer }) =>
    Object.entries(EXAMPLES[layer][1](amount))
      .map(([name, value]) => `${name}: ${[value].flat().map((part) => part.toFixed(2))}`)
      .join('; '),
});

export const film = defineDemo({
  panes: ['A film on glass, four times as bright', 'The same film on steel'],
  controls: {
    thickness: slider('Thickness', 0, 1200, 380, 5, (nanometres) => `${nanometres} nm`),
    ior: slider('Index of the film', 1, 2.5, 1.8),
  },
  start: ({ canvases: [glass, steel], values }) => ({
    draw(): undefined {
      const { ior, thickness } = values;
      paintBall(glass, (normal) => scale(fresnelIridescence([0.04, 0.04, 0.04], ior, thickness, normal[2]), 4));
      paintBall(steel, (normal) => fresnelIridescence([0.55, 0.55, 0.55], ior, thickness, normal[2]));
    },
  }),
});

export const leaf = sceneDemo({
  panes: ['Lit from behind'],
  aspectRatio: '2 / 1',
  controls: { diffuseTransmission: slider('Diffuse transmission', 0, 1, 0.6) },
  eye: [0, 0.3, 4.4],
  build() {
    const geometry = quad(3.2, 1.8);
    const twig = place(cylinder(0.06, 2.4), { baseColor: [0.2, 0.1, 0.05] }, [0.3, 0, -0.5]);
    const scene = { lights: [sunFrom(160, 0.3, true)], ambient: scale([1, 1, 1], 0.08) };
    return ({ diffuseTransmission }) => {
      const green: Material = { baseColor: [0.2, 0.45, 0.08], diffuseTransmissionColor: [0.5, 0.8, 0.1] };
      return { ...scene, meshes: [twig, place(geometry, { ...green, diffuseTransmission, doubleSided: true })] };
    };
  },
});
