import { blinnPhong, phong } from '@lambent/math';

const [white, n, l, v] = [
  [1, 1, 1],
  [0, 1, 0],
  [0, 1, 0],
  [0.6, 0.8, 0],
];
console.log(phong(white, white, n, l, v, 2)[0].toFixed(2)); // 0.64
console.log(blinnPhong(white, white, n, l, v, 8)[0].toFixed(2)); // 0.66
