import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';
import { defineConfig } from 'tsup';
import { library } from '../../tsup.base';

/** Shaders ship without their comments and indentation. */
const glsl: Plugin = {
  name: 'glsl',
  setup(build) {
    build.onLoad({ filter: /\.glsl$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(/\/\/.*/g, '').replace(/\s*\n\s*/g, '\n'),
      loader: 'text',
    }));
  },
};

export default defineConfig({
  ...library,
  entry: { index: 'src/index.ts', glsl: 'src/glsl/index.ts' },
  esbuildPlugins: [glsl],
});
