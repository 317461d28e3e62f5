import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { repository } from './support/files';

const page = readFileSync(join(repository, 'apps/docs/reference/architecture.md'), 'utf8');

test.each(readdirSync(join(repository, 'packages')))('%s imports what the architecture page says', (name) => {
  const folder = join(repository, 'packages', name);
  const [, listed] = page.match(new RegExp(`^\\| \`${name}\`.*\\| ([^|]+?) *\\|$`, 'm'));
  const imported = new Set();
  for (const file of readdirSync(join(folder, 'src'), { recursive: true }).filter((path) => path.endsWith('.ts'))) {
    const path = join(folder, 'src', file);
    for (const [, specifier] of readFileSync(path, 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)) {
      if (specifier.startsWith('@lambent/')) imported.add(specifier.split('/')[1]);
      if (specifier.startsWith('.'))
        expect(relative(folder, resolve(dirname(path), specifier)), path).not.toMatch(/^\.\./);
    }
  }
  expect([...imported].sort()).toEqual(listed === 'nothing' ? [] : listed.split(', ').sort());
});
