import { bakeLightmap } from '@lambent/bake';
import * as m from '@lambent/math';
import { createScene } from '@lambent/scene';
import { irradianceProbe } from '../../../../tests/support/lightmaps';

export const UP = [0, 1, 0];
export const NOON = { type: 'directional', direction: [0, -1, 0] };
export const grey = (value) => [value, value, value];
export const placed = (geometry, position, material = {}, scaling) => ({
  geometry,
  material,
  matrix: m.compose(position, undefined, scaling),
});
export const bakeAndProbe = async (parts, options) =>
  irradianceProbe((await bakeLightmap(createScene(parts), { size: 64, probes: false, ...options })).scene);
