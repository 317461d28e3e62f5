import { spawnSync } from 'node:child_process';
import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { repository, scratchFolder } from './support/files';

const at = scratchFolder();

beforeAll(() => {
  for (const path of ['tests/support', 'scripts', 'vitest.config.ts'])
    cpSync(join(repository, path), at('clone', path), { recursive: true });
  for (const folder of ['node_modules', 'tests/node_modules'])
    symlinkSync(join(repository, folder), at('clone', folder), 'junction');
  writeFileSync(at('clone/one.test.ts'), "import { test } from 'vitest'; test('one', () => {});");
  writeFileSync(at('clone/package.json'), '{ "type": "module", "devDependencies": {} }');
});

test.each([
  ['`pnpm test`', 'tsx/dist/cli.mjs', 'scripts/test.ts', '--help'],
  ["a package's run", 'vitest/vitest.mjs', 'run'],
])('%s with no corpus, oiiotool or Redis ends by saying what it did not run', (_, program, ...args) => {
  const { status, stdout } = spawnSync(process.execPath, [join(repository, 'node_modules', program), ...args], {
    cwd: at('clone'),
    // No browser is started, so any file will do for one.
    env: { PATH: at(), GITHUB_ACTIONS: 'true', CHROME_PATH: process.execPath },
    encoding: 'utf8',
  });
  expect([status, ...stdout.trim().split('\n').slice(-3)]).toEqual([
    0,
    expect.stringMatching(/^::warning::NOT RUN: .*no corpus at/),
    expect.stringMatching(/^::warning::NOT RUN: .*no oiiotool/),
    expect.stringMatching(/^::warning::NOT RUN: .*no redis-server/),
  ]);
});
