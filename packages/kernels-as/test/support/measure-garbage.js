// Prints, as JSON, the bytes that a call of shadeBatch allocates with each form of input.

import { loadKernels, shadeBatch } from '@lambent/kernels-as';
import { bytesPerCall } from '../../../../tests/support/garbage.js';

/** More than one slice. */
const POINTS = 2050;

const kernels = await loadKernels();
const array = (planes) => new Float32Array(planes * POINTS).fill(0.4);
const arrays = {
  position: array(3),
  normal: array(3),
  view: array(3),
  albedo: array(3),
  roughness: array(1),
  indirectDiffuse: array(3),
};
// The lights are out of range, which keeps the calls quick.
const lights = Array.from({ length: 16 }, (_, i) => ({
  type: i % 2 ? 'point' : 'spot',
  position: [i + 9.5, 2.5, 0.5],
  intensity: 7.5,
  range: 1.5,
}));
const cookie = { width: 2, height: 2, faces: 1, data: new Float32Array(4) };
const calls = {
  planar: { surfaces: arrays, lights, visibility: [array(1)] },
  interleaved: { surfaces: arrays, lights, layout: 'interleaved' },
  constants: { surfaces: { ...arrays, albedo: [0.1, 0.2, 0.3], roughness: 0.3 }, lights, visibility: [0.5] },
  cookie: { surfaces: arrays, lights: [{ ...lights[0], cookie }] },
};
const figures = Object.entries(calls).map(([name, options]) => [
  name,
  bytesPerCall(shadeBatch, [kernels, options, array(3)], 100),
]);
console.log(JSON.stringify(Object.fromEntries(figures)));
