import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Options } from 'tsup';

export type Plugin = NonNullable<Options['esbuildPlugins']>[number];

const BASIS_NOTICE =
  'Basis Universal (Apache-2.0), as shipped in three\n\nCopyright Binomial LLC. https://spdx.org/licenses/Apache-2.0';

function licenceOf(folder: string): string {
  if (folder.endsWith('/three')) return BASIS_NOTICE;
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file
    ? readFileSync(join(folder, file), 'utf8')
    : `Copyright ${author}. https://spdx.org/licenses/${license}`;
  return `${name} ${version} (${license})\n\n${text.trim()}`;
}

/** Writes the licence of every bundled package beside the bundle, and then those in the `inherited` files. */
export const writeNotices = (inherited: string[] = []): Plugin => ({
  name: 'write-notices',
  setup(build) {
    build.onEnd(({ metafile }) => {
      const folders = Object.values(metafile?.outputs ?? {})
        .flatMap(({ inputs }) => Object.keys(inputs))
        .flatMap((input) => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
      mkdirSync('dist', { recursive: true });
      writeFileSync(
        'dist/NOTICES.txt',
        [...[...new Set(folders)].sort().map(licenceOf), ...inherited.map((path) => readFileSync(path, 'utf8'))].join(
          '\n\n----\n\n',
        ),
      );
    });
  },
});
