// Derivatives are undefined where neighbouring pixels may have gone different ways, and Direct3D unrolls or refuses a
// loop that needs them. The check takes every branch as one that may diverge, and every side of an #if as present.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chunks } from '@lambent/renderer-webgl/glsl';
import { expect, test } from 'vitest';
import { repository } from '../../../tests/support/files';

const BUILT_INS = ['texture', 'textureOffset', 'textureProj', 'textureProjOffset', 'dFdx', 'dFdy', 'fwidth'];
const BRANCH = /\b(if|else|for|while|do|switch)\b|\?|&&|\|\|/;
/** A function that is passed to a macro, as in `FOR_EACH_MAP(readMap)`, counts as called. */
const calls = (text, names) => names.some((name) => new RegExp(`\\b${name}\\s*\\(|_EACH_\\w+\\(${name}\\)`).test(text));

/** Cuts text after each semicolon or closing brace that is outside all brackets. */
function statementsOf(text) {
  const statements = [''];
  let depth = 0;
  for (const character of text) {
    statements[statements.length - 1] += character;
    depth += '({'.includes(character) - ')}'.includes(character);
    if (depth === 0 && ';}'.includes(character)) statements.push('');
  }
  return statements;
}

/** Macros count as functions. */
function functionsOf(source) {
  const code = source.replace(/\/\/.*/g, '');
  const definitions = statementsOf(code.replace(/^\s*#.*/gm, '')).map((text) =>
    text.match(/(\w+)\s*\([^{]*\{(.*)\}$/s),
  );
  return [...code.matchAll(/#define (\w+)(.*)/g), ...definitions.filter(Boolean)].map(([, name, body]) => ({
    name,
    body,
  }));
}

/** Adds every function that leads to one of `names`, or whose body matches `own`. */
function withCallers(functions, names, own = /$^/) {
  const more = functions.filter(({ name, body }) => !names.includes(name) && (calls(body, names) || own.test(body)));
  return more.length > 0 ? withCallers(functions, [...names, ...more.map(({ name }) => name)], own) : names;
}

function divergentUses(source) {
  const functions = functionsOf(source);
  const needing = withCallers(functions, BUILT_INS);
  const discarding = withCallers(functions, [], /\bdiscard\b/);
  const choosing = [...source.matchAll(/#define (\w+)\(.*\?/g)].map(([, name]) => name);
  return functions.flatMap(({ name, body }) => {
    let mayHaveLeft = false;
    return statementsOf(body).flatMap((statement) => {
      const divergent = mayHaveLeft || BRANCH.test(statement) || calls(statement, choosing);
      mayHaveLeft ||= /\b(return|discard)\b/.test(statement) || calls(statement, discarding);
      return divergent && calls(statement, needing) ? `${name}: ${statement.trim()}` : [];
    });
  });
}

const folder = join(repository, 'packages/renderer-webgl/src');
const filesEndingIn = (ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(join(folder, name), 'utf8'));
const shaders = filesEndingIn('.glsl').join('\n');

test('no shader needs derivatives in a loop or a branch, or after a discard or a return', () => {
  expect(divergentUses(shaders)).toEqual([]);
});

test('the public chunks, which may be called from anywhere, and generated GLSL need none at all', () => {
  const generated = filesEndingIn('.ts').filter((source) => /\bvec[234]\b/.test(source));
  expect(generated).not.toEqual([]);
  expect([...Object.values(chunks), ...generated].filter((source) => calls(source, BUILT_INS))).toEqual([]);
});

test.each([
  ['a shadow lookup', 'textureGrad(map', 'texture(map'],
  ['an early cut-out', 'inputs = sampleMaterial();', 'inputs; alphaTest(); inputs = sampleMaterial();'],
  ['an early return', 'vec3 tangent = worldTangent.xyz;', 'if (inputs.normalScale == 0.0) return normal;'],
  ['a map read in a branch', 'FOR_EACH_MAP(readMap)', 'if (inputs.opacity > 0.0) { FOR_EACH_MAP(readMap) }'],
  ['a branch', 'mat3 axes = tangentFrame(front);', 'mat3 axes; if (side > 0.0) axes = tangentFrame(front);'],
  ['a macro that chooses', 'FOR_THIS_SIDE(1.0, -1.0)', 'FOR_THIS_SIDE(1.0, fwidth(roughness))'],
])('the check finds the fault in %s', (_, right, wrong) => {
  expect(divergentUses(shaders.replace(right, wrong))).not.toEqual([]);
});
