import { defineConfig } from 'tsup';
import { library } from '../../tsup.base';
import { minifyGlsl } from './scripts/minify-glsl';

export default defineConfig({
  ...library,
  entry: { index: 'src/index.ts', glsl: 'src/glsl/index.ts' },
  // The chunk for area lights holds its own copy. An app's bundler would put math's among the code that is loaded at once.
  noExternal: ['@lambent/math/internal/ltc-table'],
  esbuildPlugins: [minifyGlsl('src/glsl')],
});
