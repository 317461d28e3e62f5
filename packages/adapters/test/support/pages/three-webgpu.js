import * as adapter from '@lambent/adapters/three/webgpu';
import { WebGPURenderer } from 'three/webgpu';
import { flipRows, floatsOf } from './common.js';
import { drawScene } from './three-scene.js';

const renderers = {};

async function createRenderer(backend) {
  const renderer = new WebGPURenderer({ forceWebGL: backend === 'webgl' });
  await renderer.init();
  return renderer;
}

globalThis.drawBake = async (options) => {
  const { width, height, backend } = options;
  renderers[backend] ??= await createRenderer(backend);
  const renderer = renderers[backend];
  if (Boolean(renderer.backend.isWebGPUBackend) !== (backend === 'webgpu'))
    throw new Error('This browser has no WebGPU.');
  const target = await drawScene(renderer, adapter, options);
  const data = floatsOf(await renderer.readRenderTargetPixelsAsync(target, 0, 0, width, height));
  return backend === 'webgl' ? flipRows(data, width) : [...data.subarray(0, 4 * width * height)];
};
