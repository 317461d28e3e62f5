// A page for each GLSL chunk, from the comments in its source.

import { readFileSync } from 'node:fs';
import * as math from '@lambent/math';
import { chunks } from '@lambent/renderer-webgl/glsl';

const FOLDER = '../../packages/renderer-webgl/src/glsl/chunks';

/** A comment, and then a struct or the head of a function. */
const DECLARATION = /((?:^\/\/.*\n)*)^(?:(struct (\w+) \{[^}]*\};)|(\w+ (\w+)\([^)]*\)) \{)/gm;

const prose = (comment: string): string =>
  comment
    .replace(/^\/\/ ?/gm, '')
    .replaceAll('<', '&lt;')
    .trim();
const fenced = (code: string): string => `\`\`\`glsl\n${code}\n\`\`\``;

function chunkPage(chunk: string): { page: string; summary: string; names: string[] } {
  const file = chunk.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const source = readFileSync(`${FOLDER}/${file}.glsl`, 'utf8').replace(/^ *\/\/ #(end)?region.*\n/gm, '');
  const summary = prose(source.match(/^(\/\/.*\n)+(?=\n)/)?.[0] ?? '');
  const sections = new Map<string, string[]>();
  for (const [, comment, struct, structName, head, name = structName] of source.matchAll(DECLARATION)) {
    if (!comment || !summary) throw new Error(`${file}.glsl lacks a comment, on ${comment ? 'itself' : name}.`);
    sections.set(name, [...(sections.get(name) ?? []), prose(comment), fenced(struct ?? head)]);
  }
  const uniforms = source.match(/^uniform .*/gm);
  const twinOf = (name: string): string[] =>
    typeof Object(math)[name] === 'function' ? [`In TypeScript: [\`${name}\`](../math/functions/${name}).`] : [];
  const parts = [
    `[API](../) / [GLSL](./) / ${chunk}`,
    `# chunks.${chunk}`,
    summary,
    ...(uniforms ? [fenced(uniforms.join('\n'))] : []),
    ...[...sections].flatMap(([name, texts]) => [`## ${name}`, ...texts, ...twinOf(name)]),
  ];
  return { page: `${parts.join('\n\n')}\n`, summary, names: [...sections.keys()] };
}

/** Each page, by its file's name. */
export function glslPages(): Record<string, string> {
  const pages = Object.keys(chunks)
    .filter((chunk) => chunk !== 'constants')
    .map((chunk) => ({ chunk, ...chunkPage(chunk) }));
  const lists = pages.map(
    ({ chunk, summary, names }) =>
      `## ${chunk}\n\n${summary}\n\n${names.map((name) => `[\`${name}\`](./${chunk}#${name.toLowerCase()})`).join(', ')}`,
  );
  const index = `# GLSL chunks

[\`chunks\`](../renderer-webgl/glsl/variables/chunks) has each of these as a string, and says in which order they go.
[Getting started](../../guides/start#use-the-shaders) builds a shader from them. \`chunks.constants\` defines
[math's constants](../math/constants/), the \`MODEL_\`, \`LAYER_\`, \`FIELD_\` and \`FEATURE_\` numbers, and \`MaterialInputs\`.

${lists.join('\n\n')}
`;
  return { 'index.md': index, ...Object.fromEntries(pages.map(({ chunk, page }) => [`${chunk}.md`, page])) };
}
