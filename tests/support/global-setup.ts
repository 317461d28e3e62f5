import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

async function preparePackage() {
  const { name, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  // The tests load dist/, so a package's own `test` script brings it up to date. A bare `vitest` builds nothing.
  if (name !== 'lambent' && process.env.npm_lifecycle_event?.startsWith('test')) {
    const turbo = createRequire(import.meta.url).resolve('turbo');
    const words = ['run', 'build', `--filter=${name}...`, '--filter=!lambent-docs'];
    execFileSync(process.execPath, [turbo, ...words], { stdio: 'inherit' });
  }
  if ('playwright-core' in devDependencies) (await import('./chromium')).ensureChromium();
}

/** Prepares a run in one package, and returns what clears up after it. */
export default async function setup() {
  // Under turbo, scripts/test.ts and the task's dependencies have prepared the package.
  if (!process.env.TURBO_HASH) await preparePackage();
  // Workers are killed with their browsers open, so their temporary files go in a folder that the run removes.
  const runFolder = mkdtempSync(join(tmpdir(), 'lambent-'));
  Object.assign(process.env, { TMPDIR: runFolder, TEMP: runFolder });
  return () => rmSync(runFolder, { recursive: true, force: true, maxRetries: 5 });
}
