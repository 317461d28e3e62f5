// glTF-Transform and Draco name Node's modules, which stops a browser bundle with default settings. So they are
// bundled into dist, without what they import for Node.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

export const bundledLibraries: Plugin = {
  name: 'bundled-libraries',
  setup(build) {
    build.onResolve({ filter: /^node:/ }, ({ path, importer }) =>
      importer.includes('node_modules') ? { path, namespace: 'absent' } : { path, external: true },
    );
    build.onLoad({ filter: /.*/, namespace: 'absent' }, () => ({ contents: '' }));
  },
};

function licenceOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file
    ? readFileSync(join(folder, file), 'utf8')
    : `Copyright ${author}. https://spdx.org/licenses/${license}`;
  return `${name} ${version} (${license})\n\n${text.trim()}`;
}

/** Writes the licence of every bundled package beside the bundle. */
export const writeNotices: Plugin = {
  name: 'write-notices',
  setup(build) {
    build.onEnd(({ metafile }) => {
      const folders = Object.values(metafile?.outputs ?? {})
        .flatMap(({ inputs }) => Object.keys(inputs))
        .flatMap((input) => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
      mkdirSync('dist', { recursive: true });
      writeFileSync('dist/NOTICES.txt', [...new Set(folders)].sort().map(licenceOf).join('\n\n----\n\n'));
    });
  },
};
