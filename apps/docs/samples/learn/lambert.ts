import { halfLambert, lambert } from '@lambent/math';

const [white, normal, sideways] = [
  [1, 1, 1],
  [0, 1, 0],
  [1, 0, 0],
];
console.log(lambert(white, white, normal, sideways)[0]); // 0
console.log(halfLambert(white, white, normal, sideways)[0]); // 0.5
