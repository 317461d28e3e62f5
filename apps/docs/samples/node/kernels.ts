import { loadKernels, shadeBatch } from '@lambent/kernels-as';

const up = Float32Array.of(0, 0, 1, 1, 0, 0); // (0, 1, 0), twice
const radiance = shadeBatch(await loadKernels(), {
  model: 'lambert',
  lights: [{ type: 'point', position: [0, 2, 0], intensity: 4 * Math.PI }],
  surfaces: {
    position: Float32Array.of(0, 0, 0, 1, 0, 0), // (0, 0, 0) and (0, 1, 0)
    normal: up,
    view: up,
    albedo: new Float32Array(6).fill(1),
    roughness: Float32Array.of(0.5, 0.5),
  },
});
console.log(radiance[0].toFixed(2), radiance[1].toFixed(2)); // 1.00 4.00
