// Holds a share of the points, and shades it on each message.

import { parentPort, workerData } from 'node:worker_threads';
import { loadKernels, shadeBatch } from '@lambent/kernels-as';
import { LIGHTS, makeSurfaces } from './shading-work';

const { first, count, out } = workerData as { first: number; count: number; out: Float32Array };
const surfaces = makeSurfaces(first, count);
const kernels = await loadKernels();
parentPort?.on('message', () => {
  shadeBatch(kernels, { model: 'urp', surfaces, lights: LIGHTS }, out);
  parentPort?.postMessage('done');
});
