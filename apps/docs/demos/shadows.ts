import type { Vec3 } from '@lambent/math';
import { SHADOW_FILTERS } from '@lambent/renderer-webgl';
import { paintImage, quad } from '@lambent/scene';
import { ground, place, shapes, sunFrom } from './kit/assets';
import { angle, choice, cssColor, slider } from './kit/demo';
import { sceneDemo } from './kit/gpu';

const SKY: Vec3 = [0.1, 0.12, 0.17];
const VIEW = { eye: [0, 4.5, 8] as Vec3, target: [0, 0.6, 0] as Vec3 };

/** The colours of the renderer's debug views. */
const STAGE_KEYS = {
  'shadow-map': { 'near the sun': [1, 1, 1], far: [0.3, 0.3, 0.3], nothing: [0, 0, 0] },
  cascades: {
    'nearest cascade': [1, 0.35, 0.3],
    second: [0.35, 0.9, 0.35],
    third: [0.35, 0.55, 1],
    farthest: [1, 0.85, 0.3],
    'no shadows': [1, 1, 1],
  },
  'shadow-mask': { lit: [1, 1, 1], 'in shadow': [0, 0, 0] },
};

export const stages = sceneDemo({
  ...VIEW,
  eye: [0, 2.2, 8],
  panes: ['One stage', 'The lit picture'],
  controls: { stage: choice('Stage', ['shadow-map', 'cascades', 'shadow-mask']), sun: angle('Sun', -180, 180, -60) },
  key: ({ stage }) => Object.entries(STAGE_KEYS[stage]).map(([text, color]) => ({ text, color: cssColor(color) })),
  build() {
    const meshes = shapes();
    // It takes a floor that runs far off to show all four cascades.
    const onAPlain = meshes.with(0, ground(240));
    return ({ stage, sun }, pane) => ({
      meshes: stage === 'cascades' ? onAPlain : meshes,
      ambient: SKY,
      lights: [sunFrom(sun, 0.8, true)],
      options: {
        path: 'forward',
        debugView: pane ? undefined : stage,
        ...(stage === 'cascades' && { shadowDistance: 56, cascades: 4 }),
      },
    });
  },
});

export const bias = sceneDemo({
  ...VIEW,
  panes: [''],
  aspectRatio: '2 / 1',
  controls: { bias: slider('Bias', 0, 8, 0, 0.1) },
  build() {
    const scene = { meshes: shapes(), ambient: SKY, lights: [sunFrom(-70, 0.7, true)] };
    return ({ bias: shadowBias }) => ({
      ...scene,
      options: { shadowBias, cascades: 1, cascadeSize: 512, shadowFilter: 'tent3' },
    });
  },
});

export const filters = sceneDemo({
  ...VIEW,
  panes: ['A cut-out, solids and a blended pane'],
  aspectRatio: '2 / 1',
  controls: { filter: choice('Filter', SHADOW_FILTERS, 'tent5'), opacity: slider('Opacity', 0, 1, 0.5) },
  build() {
    const bars = paintImage(128, 128, (u, v) => [0.3, 0.2, 0.1, +((4 * u) % 1 < 0.3 || (4 * v) % 1 < 0.3)]);
    const fence = place(
      quad(2),
      { baseColorMap: { image: bars }, alphaMode: 'mask', doubleSided: true },
      [-1.8, 1, -1],
    );
    const veil = place(
      quad(1.4, 1.8),
      { baseColor: [0.3, 0.7, 0.8], alphaMode: 'blend', doubleSided: true },
      [2.8, 0.9, -0.8],
    );
    const [, ball, , post] = shapes();
    const scene = {
      meshes: [ground(), ball, post, fence, veil],
      ambient: SKY,
      lights: [{ ...sunFrom(160, 0.7, true), sourceRadius: 0.04 }],
    };
    return ({ filter, opacity }) => {
      veil.material.opacity = opacity;
      return { ...scene, options: { shadowFilter: filter, cascades: 1 } };
    };
  },
});

export const screenOcclusion = sceneDemo({
  ...VIEW,
  panes: ['With occlusion', 'Without'],
  controls: { distance: slider('Distance', 0.1, 4, 2.5, 0.1) },
  build() {
    const scene = { meshes: shapes(), ambient: [0.8, 0.85, 0.95] as Vec3 };
    return ({ distance }, pane) => ({ ...scene, options: { ambientOcclusion: !pane, occlusionDistance: distance } });
  },
});
