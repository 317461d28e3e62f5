import { bakeAttenuation, loadKernels } from '@lambent/kernels-as';
import { falloffAt } from '@lambent/math';

// Either the name or the table can be a light's `falloff`.
const table = bakeAttenuation(await loadKernels(), { curve: 'builtin' });
console.log(falloffAt('builtin', 2 ** 2, 10).toFixed(2)); // 0.50
console.log(falloffAt(table, 2 ** 2, 10).toFixed(2)); // 0.50
