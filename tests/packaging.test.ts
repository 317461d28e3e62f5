// The libraries packed and unpacked into another folder, with no registry. tests/install does the same through npm.

import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe } from 'vitest';
import { repository, scratchFolder } from './support/files';
import { testUserApp } from './support/user-app';

const inApp = scratchFolder();

/** Other packages come from the workspace's own install, and only those that the tarball declares. */
function unpack(name) {
  const source = join(repository, 'packages', name);
  const target = inApp('node_modules', '@lambent', name);
  mkdirSync(join(target, 'node_modules'), { recursive: true });
  execSync(`pnpm pack --pack-destination "${target}"`, { cwd: source, stdio: 'pipe' });
  execSync(`tar -xzf ${readdirSync(target).find((file) => file.endsWith('.tgz'))} --strip-components=1`, {
    cwd: target,
  });
  for (const dependency of Object.keys(
    JSON.parse(readFileSync(join(target, 'package.json'), 'utf8')).dependencies ?? {},
  )) {
    if (dependency.startsWith('@lambent/')) continue;
    mkdirSync(join(target, 'node_modules', dependency, '..'), { recursive: true });
    symlinkSync(
      realpathSync(join(source, 'node_modules', dependency)),
      join(target, 'node_modules', dependency),
      'junction',
    );
  }
}

describe('the packed libraries', { tags: ['long'] }, () => {
  beforeAll(() => {
    for (const name of readdirSync(join(repository, 'packages'))) if (name !== 'cli') unpack(name);
  });

  testUserApp(inApp);
});
