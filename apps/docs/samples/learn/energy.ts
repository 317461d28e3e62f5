import { diffuseAndSpecularFromMetallic } from '@lambent/math';

const { diffColor, specColor } = diffuseAndSpecularFromMetallic([1, 0.7, 0.28], 0.5);
console.log(diffColor[0].toFixed(2), specColor[0].toFixed(2)); // 0.48 0.52
