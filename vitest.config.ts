// Vitest finds this file from any package, and runs the tests under the folder that it was started in.

import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const support = (name: string) => fileURLToPath(new URL(`tests/support/${name}`, import.meta.url));

export default defineConfig(({ mode }) => ({
  test: {
    // The checks of installing need the npm registry, so they have a command of their own.
    include: [mode === 'install' ? '**/*.check.ts' : '**/*.test.ts'],
    globalSetup: [support('global-setup.ts')],
    setupFiles: [support('setup.ts')],
    // Under turbo, scripts/test.ts reports the gaps once for all packages, cached or not.
    reporters: process.env.TURBO_HASH ? ['default'] : ['default', support('gap-reporter.ts')],
    tags: [{ name: 'long', description: 'Takes minutes, so `pnpm test:full` runs it and `pnpm test` does not.' }],
    maxWorkers: 2,
    // A worker keeps its modules, and so its browser, from one test file to the next.
    isolate: false,
    testTimeout: 240_000,
    hookTimeout: 600_000,
    // The tests load the built packages as Node would, with their own import conditions.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
}));
