// Runs a test task of every package through turbo: `tsx scripts/test.ts test [turbo's flags]`.

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ensureChromium } from '../tests/support/chromium';
import { shared } from '../tests/support/files';
import { reportGaps } from '../tests/support/gap-reporter';

function stampOf(path: string): string {
  const { size, mtimeMs } = statSync(path);
  return `${path} ${size} ${mtimeMs}`;
}

/** Sums up what the tests read outside the repository, which turbo cannot see: the programs and the public files. */
function hashOfMachine(): string {
  const programs = ['oiiotool', 'redis-server'].map(
    (name) => spawnSync(name, ['--version'], { encoding: 'utf8' }).stdout,
  );
  const publicFiles = ['corpus', 'reference']
    .map((name) => shared(name))
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)));
  const facts = [process.version, process.platform, process.arch, programs, stampOf(ensureChromium())];
  return createHash('sha256')
    .update(JSON.stringify([facts, publicFiles.sort().map((path) => stampOf(path))]))
    .digest('hex');
}

const turbo = createRequire(import.meta.url).resolve('turbo');
// Two packages at once keep both cores busy while one of them starts or runs its last file.
// CI stops at the first package that fails, so that its log ends with the reason.
const flags = ['--concurrency=2', `--continue=${process.env.CI ? 'never' : 'dependencies-successful'}`];
const { status } = spawnSync(process.execPath, [turbo, 'run', ...flags, ...process.argv.slice(2)], {
  stdio: 'inherit',
  env: { ...process.env, LAMBENT_TEST_MACHINE: hashOfMachine() },
});
reportGaps();
process.exitCode = status ?? 1;
