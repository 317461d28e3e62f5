import { compose, normalMatrix, transformNormal } from '@lambent/math';

const squash = compose([0, 0, 0], undefined, [1, 0.5, 1]);
const [x, y] = transformNormal(normalMatrix(squash), [1, 1, 0]);
console.log((y / x).toFixed(1)); // 2.0
