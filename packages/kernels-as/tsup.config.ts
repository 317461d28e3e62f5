import { readFileSync, writeFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { library } from '../../tsup.base';

export default defineConfig({
  ...library,
  entry: ['src/index.ts', 'src/internal.ts', 'src/realtime.ts', 'src/worker.ts'],
  // Parts of AssemblyScript's standard library are compiled into the kernels.
  async onSuccess() {
    const texts = ['NOTICE', 'LICENSE'].map((name) => readFileSync(`node_modules/assemblyscript/${name}`, 'utf8'));
    writeFileSync('dist/NOTICES.txt', ["AssemblyScript's standard library (Apache-2.0)", ...texts].join('\n\n'));
  },
});
