import { existsSync, readdirSync, readFileSync } from 'node:fs';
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

/** The Lambent packages that a file loads, itself or through the files that it imports or bundles. */
function packagesLoadedBy(path, seen = new Set()) {
  if (seen.has(path)) return [];
  seen.add(path);
  return [...readFileSync(path, 'utf8').matchAll(/(?:from |import\(|new URL\()'([^']+)'/g)].flatMap(([, specifier]) => {
    if (specifier.startsWith('@lambent/')) return [specifier.split('/').slice(0, 2).join('/')];
    const target = resolve(dirname(path), specifier);
    const script = [`${target}.ts`, target].find((file) => /\.[jt]s$/.test(file) && existsSync(file));
    return script ? packagesLoadedBy(script, seen) : [];
  });
}

const manifestOf = (folder) => JSON.parse(readFileSync(join(repository, folder, 'package.json'), 'utf8'));

// Turbo keeps a package's pass until something that it depends on changes.
test.each([...readdirSync(join(repository, 'packages')).map((name) => `packages/${name}`), 'apps/docs'])(
  'the tests of %s load only packages that it depends on',
  (folder) => {
    const { name, dependencies, devDependencies } = manifestOf(folder);
    const declared = [name, ...Object.keys({ ...dependencies, ...devDependencies })];
    const tests = readdirSync(join(repository, folder, 'test'), { recursive: true }).filter((file) =>
      file.endsWith('.test.ts'),
    );
    const loaded = new Set(tests.flatMap((file) => packagesLoadedBy(join(repository, folder, 'test', file))));
    expect(loaded.size).toBeGreaterThan(0);
    expect([...loaded].filter((other) => !declared.includes(other))).toEqual([]);
  },
);
