// Shrinks the shaders for the bundle. GLSL minifiers parse whole programs, and these files are fragments that macros
// and TypeScript join at run time, so this works on words alone.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin } from 'esbuild';
import { chunkConstants, passConstants } from '../src/glsl/constants';

const DECLARATION = /\b(?:void|bool|int|float|[iu]?vec\d|mat[\dx]+|struct|[A-Z][a-z]\w+) (\w{3,})(?= ?[(=;,){[])/g;
/** Uniforms, and the members of generated blocks and structs, are found by name. */
const EXTERNAL = /\buniform [\w ]*?(\w+)[;[]|\b(?:frame|material|probes|inputs)\.(\w+)/g;
/** TypeScript puts these names together from the name of a model or of a tone mapper. */
const COMPOSED = /Lobes$|^toneMap/;
const SWIZZLE = /^([xyzw]+|[rgba]+)$/;

const withoutComments = (source: string): string => source.replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, '');

function readAll(folder: string, ending: string): string {
  const names = readdirSync(folder).filter((name) => name.endsWith(ending));
  return withoutComments(
    names
      .sort()
      .map((name) => readFileSync(join(folder, name), 'utf8'))
      .join('\n'),
  );
}

/** The value of each constant, and a short name for each that no TypeScript refers to. */
function replacements(folder: string): Map<string, string> {
  const glsl = readAll(join(folder, 'passes'), '.glsl') + readAll(join(folder, 'chunks'), '.glsl');
  const kept = new Set([
    'main',
    ...readAll(folder, '.ts').split(/\W+/),
    ...[...glsl.matchAll(EXTERNAL)].flatMap(([, ...names]) => names),
  ]);
  const declared = new Set([...glsl.matchAll(DECLARATION)].map(([, name]) => name));
  const names = [...declared].filter((name) => !kept.has(name) && !SWIZZLE.test(name) && !COMPOSED.test(name));
  const constants = [...(chunkConstants() + passConstants()).matchAll(/^#define (\w+) (.+)$/gm)];
  return new Map([
    ...names.map((name, index) => [name, `_${index.toString(36)}`] as const),
    ...constants.map(([, name, value]) => [name, value] as const),
  ]);
}

/** A directive keeps its line and its spaces, as `#define A (b)` is not `#define A(b)`. */
function withoutSpaces(source: string): string {
  // The spaces that stay are those between two words, and between two signs as in `a - -b`.
  const pack = (code: string): string =>
    code.replace(/(\w\s(?=\s*\w)|[-+]\s(?=\s*[-+]))|\s/g, (_, kept = '') => kept.replace('\n', ' '));
  const parts = source.split(/^ *(#.*)$/m).map((part) => (part[0] === '#' ? part : pack(part)));
  return `${parts.filter(Boolean).join('\n')}\n`;
}

/**
 * Loads each .glsl file under `folder` as text, with no comments and no spare spaces. The public chunks keep their
 * names. The renderer's own copy of them, and its passes, get short names and the values of their constants.
 */
export function minifyGlsl(folder: string): Plugin {
  return {
    name: 'minify-glsl',
    setup(build) {
      const words = replacements(folder);
      build.onResolve({ filter: /\.glsl$/ }, ({ path, resolveDir, importer }) => ({
        path: join(resolveDir, path),
        suffix: basename(importer) === 'chunks.ts' ? '?public' : '',
      }));
      build.onLoad({ filter: /\.glsl$/ }, ({ path, suffix }) => {
        const source = withoutSpaces(withoutComments(readFileSync(path, 'utf8')));
        return {
          contents: suffix ? source : source.replace(/\w+/g, (word) => words.get(word) ?? word),
          loader: 'text',
        };
      });
    },
  };
}
