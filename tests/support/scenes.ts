import { compose } from '@lambent/math';
import { createScene, quad } from '@lambent/scene';

/** Looks down −Z at the square from −1 to 1. */
export const FRONT = { type: 'orthographic', position: [0, 0, 5], direction: [0, 0, -1], halfHeight: 1 };

/** A square that fills the view of FRONT. */
export const wall = (material, z = 0, rest = {}) => ({
  geometry: quad(2),
  material,
  matrix: compose([0, 0, z]),
  ...rest,
});

export const frontScene = (meshes, rest = {}) => createScene({ meshes, cameras: [FRONT], ...rest });

/** A head-on light under which a Lambert surface shows its own colour. */
export const HEADLIGHT = { type: 'directional', intensity: Math.PI };

export const pixelAt = ({ width, data }, x, y, channels = 3) => [
  ...data.subarray((y * width + x) * 4, (y * width + x) * 4 + channels),
];

export const channelOf = ({ data }, channel = 0) => [...data.filter((_, i) => i % 4 === channel)];
