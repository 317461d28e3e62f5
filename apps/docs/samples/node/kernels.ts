import { loadKernels, shadeBatch } from '@lambent/kernels-as';

const radiance = shadeBatch(await loadKernels(), {
  model: 'lambert',
  layout: 'interleaved', // x, y, z for each point in turn
  lights: [{ type: 'point', position: [0, 2, 0], intensity: 4 * Math.PI }],
  surfaces: {
    position: Float32Array.of(0, 0, 0, 0, 1, 0), // two points
    normal: [0, 1, 0], // one value for both
    view: [0, 1, 0],
    albedo: [1, 1, 1],
    roughness: 0.5,
  },
});
console.log(radiance[0].toFixed(2), radiance[3].toFixed(2)); // 1.00 4.00
