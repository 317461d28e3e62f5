// Compiles assembly/ to WebAssembly and wraps each binary in a TypeScript module. Inlining the bytes
// is what lets the package load under any bundler, or none, with no setting.

import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import asc from 'assemblyscript/asc';
import { version } from '../package.json';
import { sharedSource } from './shared-source';

const FLAGS = [
  '-O3',
  '--noAssert',
  '--runtime',
  'stub',
  '--enable',
  'simd',
  '--use',
  'abort=',
  '--importMemory',
  '--disableWarning',
  '112',
];
const SHARED_MEMORY_FLAGS = ['--enable', 'threads', '--sharedMemory', '--maximumMemory', '65536'];

/** A decorator on a function is not TypeScript and the linter cannot parse it, so the source has it as a comment. */
function readSource(name: string, folder: string): string | null {
  try {
    return readFileSync(resolve(folder, name), 'utf8').replaceAll('// @inline', '@inline');
  } catch {
    // The compiler asks for several candidates for each import.
    return null;
  }
}

/** gzip finds the repeats in a list of numbers, which base64 hides. Only a small module is quick to parse as one. */
const asList = (binary: Buffer): string => `return Uint8Array.of(${binary.join()});`;
const asBase64 = (binary: Buffer): string => `const text = atob('${binary.toString('base64')}');
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;`;

async function compile(
  entry: string,
  name: string,
  encode: (binary: Buffer) => string,
  flags: string[] = [],
): Promise<void> {
  const binaryPath = `build/${name}.wasm`;
  const { error, stderr } = await asc.main([entry, '-o', binaryPath, '--initialMemory', '1', ...FLAGS, ...flags], {
    readFile: readSource,
  });
  if (error) throw new Error(`${entry} does not compile:\n${stderr}`);
  const binary = readFileSync(binaryPath);
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(binary)).filter(({ kind }) => kind === 'function');
  writeFileSync(
    `build/${name}.ts`,
    `export type KernelName = ${exported.map((item) => `'${item.name}'`).join(' | ')};
export function binary(): Uint8Array<ArrayBuffer> {
  ${encode(binary)}
}
`,
  );
}

mkdirSync('build', { recursive: true });
writeFileSync('build/shared.ts', sharedSource());
await compile('assembly/index.ts', 'kernels', asBase64);
await compile('assembly/index.ts', 'kernels-threaded', asBase64, SHARED_MEMORY_FLAGS);
await compile('assembly/realtime.ts', 'realtime', asList);

// Builds of one release number can lay memory out differently, so a farm tells them apart by the kernels themselves.
const digest = createHash('sha256').update(readFileSync('build/kernels.wasm')).digest('hex').slice(0, 8);
writeFileSync('build/version.ts', `export const KERNELS_VERSION: string = '${version}+${digest}';\n`);
