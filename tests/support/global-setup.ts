import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** Prepares a run in one package. Under turbo, scripts/test.ts and the task's dependencies have done both steps. */
export async function setup() {
  if (process.env.TURBO_HASH) return;
  const { name, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  // The tests load dist/, so a package's own `test` script brings it up to date. A bare `vitest` builds nothing.
  if (name !== 'lambent' && process.env.npm_lifecycle_event?.startsWith('test')) {
    const turbo = createRequire(import.meta.url).resolve('turbo');
    const words = ['run', 'build', `--filter=${name}...`, '--filter=!lambent-docs'];
    execFileSync(process.execPath, [turbo, ...words], { stdio: 'inherit' });
  }
  if ('playwright-core' in devDependencies) (await import('./chromium')).ensureChromium();
}
