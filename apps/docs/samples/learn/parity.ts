import { loadKernels, shadeBatch } from '@lambent/kernels-as';
import { type Light, shadeLight } from '@lambent/math';

const point = { position: [0, 0, 0], normal: [0, 1, 0], view: [0, 1, 0], albedo: [1, 1, 1], roughness: 0.5 };
const lamp: Light = { type: 'point', position: [0, 2, 0] };
const [exact] = shadeLight('gltf', point, lamp);
const surfaces = { ...point, position: Float32Array.from(point.position) };
const [simd] = shadeBatch(await loadKernels(), { model: 'gltf', surfaces, lights: [lamp] });
console.log(Math.abs(simd - exact) <= 0.002 * exact + 1e-5); // true
