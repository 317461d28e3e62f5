import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

test.each(['three', 'three/webgpu', 'babylon', 'playcanvas'])(
  'the adapter for %s adds at most 20 kB gzipped to its engine',
  (name) => {
    const [{ contents }] = buildSync({
      stdin: { contents: `export * from '@lambent/adapters/${name}';`, resolveDir: import.meta.dirname },
      external: ['three', '@babylonjs/core', 'playcanvas'],
      ...{ bundle: true, minify: true, format: 'esm', write: false },
    }).outputFiles;
    expect(gzipSync(contents, { level: 9 }).length).toBeLessThan(20_000);
  },
);
