import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { repository, scratchFolder } from './support/files';

const at = scratchFolder();

test('`pnpm test` with no corpus and no oiiotool ends by saying what it did not run', () => {
  mkdirSync(at('clone'));
  cpSync(join(repository, 'tests/support'), at('clone/tests/support'), { recursive: true });
  for (const folder of ['node_modules', 'tests/node_modules'])
    symlinkSync(join(repository, folder), at('clone', folder), 'junction');
  writeFileSync(at('clone/one.test.js'), "import { test } from 'vitest'; test('one', () => {});");
  writeFileSync(at('clone/vitest.config.mjs'), "export default { test: { tags: [{ name: 'long' }] } };");
  const { scripts } = JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8'));
  const args = scripts.test.split('vitest ')[1].split(' ');
  const { status, stdout } = spawnSync(
    process.execPath,
    [join(repository, 'node_modules/vitest/vitest.mjs'), ...args],
    {
      cwd: at('clone'),
      env: { PATH: at(), GITHUB_ACTIONS: 'true' },
      encoding: 'utf8',
    },
  );
  expect([status, ...stdout.trim().split('\n').slice(-2)]).toEqual([
    0,
    expect.stringMatching(/^::warning::NOT RUN: .*no corpus at/),
    expect.stringMatching(/^::warning::NOT RUN: .*no oiiotool/),
  ]);
});
