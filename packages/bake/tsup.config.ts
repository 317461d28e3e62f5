import { buildSync } from 'esbuild';
import { defineConfig } from 'tsup';
import { library } from '../../tsup.base';

// Workers start from a string of source, since bundlers disagree on how to find a worker's file.
const worker = buildSync({
  entryPoints: ['src/threads/serve.ts'],
  bundle: true,
  minify: true,
  globalName: 'lambent',
  write: false,
});

export default defineConfig({
  ...library,
  entry: {
    index: 'src/index.ts',
    internal: 'src/internal.ts',
    'threads-node': 'src/threads/node.ts',
    'threads-browser': 'src/threads/browser.ts',
  },
  define: { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text) },
});
