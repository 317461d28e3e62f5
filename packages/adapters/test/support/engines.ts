import { writeFileSync } from 'node:fs';
import { useGpu } from '../../../../tests/support/gpu';

const OLDEST_THREE = { three: 'three-r170' };
// Its build for WebGPU has a copy of all of three.js, which an application must use throughout.
const OLDEST_THREE_WEBGPU = {
  three: 'three-r170/webgpu',
  'three/webgpu': 'three-r170/webgpu',
  'three/tsl': 'three-r170/tsl',
  'three/examples': 'three-r170/examples',
};

/** Each engine's page, its backend, and the packages that are swapped in it. */
export const ENGINES = {
  three: ['three', 'webgl'],
  'three r170': ['three', 'webgl', OLDEST_THREE],
  'three on WebGPU': ['three-webgpu', 'webgpu'],
  "three on WebGPURenderer's WebGL": ['three-webgpu', 'webgl'],
  'three r170 on WebGPU': ['three-webgpu', 'webgpu', OLDEST_THREE_WEBGPU],
  babylon: ['babylon', 'webgl'],
  'babylon on WebGPU': ['babylon', 'webgpu'],
  playcanvas: ['playcanvas', 'webgl'],
  'playcanvas on WebGPU': ['playcanvas', 'webgpu'],
};

let served = 0;

/** Call it inside a `describe`. `pages/common.js` has the options of `draw`. */
export function useEngine(name) {
  const [page, backend, alias] = ENGINES[name];
  const gpu = useGpu(
    page === 'three-webgpu' || backend === 'webgpu' ? 'swiftshader with WebGPU' : 'swiftshader',
    new URL(`pages/${page}.js`, import.meta.url),
    alias,
  );
  /** Each file gets a name of its own, as the engines cache by URL. */
  function serve(bytes, extension) {
    const url = `${served++}.${extension}`;
    writeFileSync(gpu.inSite(url), bytes);
    return url;
  }
  async function draw(file, options) {
    const { width, height } = options;
    const url = serve(file, file[0] === 123 ? 'gltf' : 'glb');
    return {
      width,
      height,
      data: Float32Array.from(await gpu.run((all) => drawBake(all), { url, backend, ...options })),
    };
  }
  return { gpu, serve, draw };
}
