import { defineConfig } from 'tsup';
import { library } from '../../tsup.base';
import { bakedGlslModule } from './scripts/baked-glsl';

export default defineConfig({
  ...library,
  entry: {
    three: 'src/three/index.ts',
    'three-webgpu': 'src/three/webgpu.ts',
    babylon: 'src/babylon/index.ts',
    playcanvas: 'src/playcanvas/index.ts',
    'gltf-transform': 'src/gltf-transform/index.ts',
  },
  esbuildPlugins: [bakedGlslModule],
});
