import { defineConfig } from 'tsup';
import { library } from '../../tsup.base';
import { writeNotices } from '../../tsup.notices';

// Finding and compiling many small files would take a third of a short command, so all but sharp and the farm is bundled.
export default defineConfig({
  ...library,
  entry: ['src/lambent.ts'],
  platform: 'node',
  dts: false,
  external: [/^node:/, '@lambent/farm'],
  minifyWhitespace: true,
  minifySyntax: true,
  // The libraries that are CommonJS ask for Node's modules by `require`.
  banner: { js: "import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);" },
  esbuildPlugins: [writeNotices(['scene', 'kernels-as'].map((name) => `../${name}/dist/NOTICES.txt`))],
});
