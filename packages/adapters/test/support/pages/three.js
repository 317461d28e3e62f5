import * as adapter from '@lambent/adapters/three';
import { ShaderChunk, WebGLRenderer } from 'three';
import { flipRows, floatsOf } from './common.js';
import { drawScene } from './three-scene.js';

const renderer = new WebGLRenderer();

globalThis.ShaderChunk = ShaderChunk;
globalThis.drawBake = async (options) => {
  const { width, height } = options;
  const data = new Uint16Array(4 * width * height);
  renderer.readRenderTargetPixels(await drawScene(renderer, adapter, options), 0, 0, width, height, data);
  return flipRows(floatsOf(data), width);
};
