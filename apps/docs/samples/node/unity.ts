import { fromUnityLight, fromUnityMaterial } from '@lambent/math';

const sun = fromUnityLight({ pipeline: 'urp', type: 'directional', rotation: [50, -30, 0], shadows: 'Soft' });
const paint = fromUnityMaterial({ pipeline: 'urp', color: [0.8, 0.1, 0.1], smoothness: 0.75 });
console.log(sun.intensity?.toFixed(2), paint.roughness); // 3.14 0.25
