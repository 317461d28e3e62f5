// glTF-Transform and Draco name Node's modules, which stops a browser bundle with default settings, and of
// three.js we need one file. So these are bundled into dist, without what they import for Node.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

const THREE_FOR_EXR = `
export * from 'three/src/constants.js';
export { DataUtils } from 'three/src/extras/DataUtils.js';
export class DataTextureLoader {}`;

/** What the EXR reader needs for files from strangers. The build fails if one of these no longer applies. */
const EXR_PATCHES: [before: string, after: string][] = [
  // It would look for the end of a name for ever, past the end of the file.
  ['uintBuffer[ offset.value + endOffset ] != 0', 'uintBuffer[ offset.value + endOffset ] > 0'],
  // A Huffman stream that overflows its block would be read again for ever.
  ['return false;', "throw new Error( 'a block is too long' );"],
  // Some methods would read what is missing from a block as zeros.
  [
    'const isCompressed =',
    "if ( offset.value + EXRDecoder.size > buffer.byteLength || EXRDecoder.lines < 1 ) throw new Error( 'a block is cut short or out of place' ); $&",
  ],
  [
    'for ( let bx = 0; bx < numBlocksX;',
    "if ( srcOffset >= info.offset.value + info.size ) throw new Error( 'a block is too short' ); $&",
  ],
  // It would print text from the file as it is.
  ['console.warn(', 'void ('],
  // It would make room for whatever size the header claims.
  ['const EXRDecoder = setupDecoder(', 'this.checkHeader( EXRHeader ); $&'],
];

function patchExrReader(source: string): string {
  return EXR_PATCHES.reduce((patched, [before, after]) => {
    if (!patched.includes(before)) throw new Error(`three.js's EXRLoader no longer has "${before}". Revise its patch.`);
    return patched.replaceAll(before, after);
  }, source);
}

export const bundledLibraries: Plugin = {
  name: 'bundled-libraries',
  setup(build) {
    build.onResolve({ filter: /^node:/ }, ({ path, importer }) =>
      importer.includes('node_modules') ? { path, namespace: 'absent' } : { path, external: true },
    );
    build.onLoad({ filter: /.*/, namespace: 'absent' }, () => ({ contents: '' }));
    build.onResolve({ filter: /^three$/ }, ({ path }) => ({ path, namespace: 'three-for-exr' }));
    build.onLoad({ filter: /.*/, namespace: 'three-for-exr' }, () => ({
      contents: THREE_FOR_EXR,
      resolveDir: resolve(),
    }));
    build.onLoad({ filter: /EXRLoader\.js$/ }, ({ path }) => ({
      contents: patchExrReader(readFileSync(path, 'utf8')),
    }));
    build.onResolve({ filter: /\/fflate\.module\.js$/ }, () => ({ path: 'fflate', external: true }));
  },
};

function licenceOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file
    ? readFileSync(join(folder, file), 'utf8')
    : `Copyright ${author}. https://spdx.org/licenses/${license}`;
  // The EXR reader carries the notices of the code that it derives from in its opening comments.
  const loader = join(folder, 'examples/jsm/loaders/EXRLoader.js');
  const inherited = existsSync(loader) ? readFileSync(loader, 'utf8').match(/^\/\/.*$/gm) : null;
  return [`${name} ${version} (${license})`, text.trim(), inherited?.join('\n') ?? ''].join('\n\n');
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
