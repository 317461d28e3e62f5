import { shadeLight } from '@lambent/math';

const point = { position: [0, 0, 0], normal: [0, 1, 0], view: [0, 1, 0], albedo: [1, 1, 1], roughness: 0.5 };
const [red] = shadeLight('lambert', point, { type: 'point', position: [0, 2, 0], intensity: 4 * Math.PI });
console.log(red.toFixed(3)); // 1.000
