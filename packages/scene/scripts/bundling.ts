// glTF-Transform, Draco and Basis name Node's modules, which stops a browser bundle with default settings. So they are
// bundled into dist, without what they import for Node.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/** The Basis project publishes no package. three.js ships that project's own build of the transcoder, unchanged. */
const BASIS_SCRIPT = /basis_transcoder\.js$/;
const BASIS_NOTICE =
  'Basis Universal (Apache-2.0), as shipped in three\n\nCopyright Binomial LLC. https://spdx.org/licenses/Apache-2.0';

export const bundledLibraries: Plugin = {
  name: 'bundled-libraries',
  setup(build) {
    build.onResolve({ filter: /^(node:|fs$|path$)/ }, ({ path, importer }) =>
      importer.includes('node_modules') ? { path, namespace: 'absent' } : { path, external: true },
    );
    build.onLoad({ filter: /.*/, namespace: 'absent' }, () => ({ contents: '' }));
    // It is a plain script that declares one variable.
    build.onLoad({ filter: BASIS_SCRIPT }, ({ path }) => ({
      contents: `${readFileSync(path, 'utf8')}\nexport default BASIS;`,
    }));
  },
};

function licenceOf(folder: string): string {
  if (folder.endsWith('/three')) return BASIS_NOTICE;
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
