import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    // The checks of installing need the npm registry, so they have a command of their own.
    include: [mode === 'install' ? 'tests/install/*.check.ts' : 'tests/**/*.test.ts'],
    globalSetup: ['tests/support/chromium.ts'],
    setupFiles: ['tests/support/setup.ts'],
    tags: [{ name: 'long', description: 'Takes minutes, so `pnpm test:full` runs it and `pnpm test` does not.' }],
    maxWorkers: 2,
    testTimeout: 240_000,
    hookTimeout: 600_000,
    // The tests load the built packages as Node would, with their own import conditions.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
}));
