import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { repository, scratchFolder } from '../support/files';
import { writeSampleFiles } from '../support/sample-files';
import { run } from './shell';

const [inClone, inApp] = [scratchFolder(), scratchFolder()];
const dependenciesOf = (folder) =>
  JSON.parse(readFileSync(join(repository, folder, 'package.json'), 'utf8')).dependencies;

test('the root depends on just what the command does', () => {
  expect(dependenciesOf('.')).toEqual(dependenciesOf('packages/cli'));
});

test('npm installs a working command from git', { timeout: 600_000 }, () => {
  // A repository of its own holds the files as they are now, committed or not.
  for (const file of run('git ls-files -z --cached --others --exclude-standard', repository).split('\0')) {
    if (file && existsSync(join(repository, file))) cpSync(join(repository, file), inClone(file));
  }
  run(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.invalid commit -qm test',
    inClone(),
  );
  writeSampleFiles(inApp);
  writeFileSync(inApp('package.json'), '{}');
  run(`npm install --no-audit --no-fund "git+${pathToFileURL(inClone())}"`, inApp());
  expect(['bullmq', 'ioredis'].filter((name) => existsSync(inApp('node_modules', name)))).toEqual([]);
  for (const words of [
    'render room.glb -o room.png --size 256',
    'bake lightmap room.glb -o lit.glb --size 64 --env sky.hdr',
  ]) {
    expect(existsSync(inApp(JSON.parse(run(`npx --no lambent ${words} --json`, inApp())).output))).toBe(true);
  }
});
