import { defineConfig } from 'tsup';
import { library } from '../../tsup.base';
import { minifyGlsl } from './scripts/minify-glsl';

export default defineConfig({
  ...library,
  entry: { index: 'src/index.ts', glsl: 'src/glsl/index.ts' },
  esbuildPlugins: [minifyGlsl('src/glsl')],
});
