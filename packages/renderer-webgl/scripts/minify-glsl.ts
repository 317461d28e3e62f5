// Shrinks the shaders for the bundle. GLSL minifiers parse whole programs, and these files are fragments that macros
// and TypeScript join at run time, so this works on words alone.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';

const DECLARATION = /\b(?:void|bool|int|float|[iu]?vec\d|mat[\dx]+|struct|[A-Z][a-z]\w+) (\w{3,})(?= ?[(=;,){[])/g;
/** Uniforms, and the members of generated blocks and structs, are found by name. */
const EXTERNAL = /\buniform [\w ]*?(\w+)[;[]|\b(?:frame|material|inputs)\.(\w+)/g;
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

/** A short name for each that only the passes know. The public chunks keep all of theirs. */
function shortNames(folder: string): Map<string, string> {
  const passes = readAll(join(folder, 'passes'), '.glsl');
  const kept = new Set([
    'main',
    ...(readAll(join(folder, 'chunks'), '.glsl') + readAll(folder, '.ts')).split(/\W+/),
    ...[...passes.matchAll(EXTERNAL)].flatMap(([, ...names]) => names),
  ]);
  const declared = new Set([...passes.matchAll(DECLARATION)].map(([, name]) => name));
  const names = [...declared].filter((name) => !kept.has(name) && !SWIZZLE.test(name));
  return new Map(names.map((name, index) => [name, `_${index.toString(36)}`]));
}

/** A directive keeps its line and its spaces, as `#define A (b)` is not `#define A(b)`. */
function withoutSpaces(source: string): string {
  // The spaces that stay are those between two words, and between two signs as in `a - -b`.
  const pack = (code: string): string =>
    code.replace(/(\w\s(?=\s*\w)|[-+]\s(?=\s*[-+]))|\s/g, (_, kept = '') => kept.replace('\n', ' '));
  const parts = source.split(/^ *(#.*)$/m).map((part) => (part[0] === '#' ? part : pack(part)));
  return `${parts.filter(Boolean).join('\n')}\n`;
}

/** Loads each .glsl file under `folder` as text, with no comments, no spare spaces and short private names. */
export function minifyGlsl(folder: string): Plugin {
  return {
    name: 'minify-glsl',
    setup(build) {
      const names = shortNames(folder);
      build.onLoad({ filter: /\.glsl$/ }, ({ path }) => ({
        contents: withoutSpaces(withoutComments(readFileSync(path, 'utf8'))).replace(
          /\w+/g,
          (word) => names.get(word) ?? word,
        ),
        loader: 'text',
      }));
    },
  };
}
