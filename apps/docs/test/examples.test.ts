// The examples in the API's comments. In each, `expression; // value` says what the expression gives.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as kernels from '@lambent/kernels-as';
import * as math from '@lambent/math';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { repository } from '../../../tests/support/files';

const scope = { ...math, ...kernels };
const AsyncFunction = (async () => {}).constructor;

const examples = ['math', 'kernels-as'].flatMap((name) => {
  const folder = join(repository, 'packages', name, 'src');
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.ts'));
  return files
    .flatMap((file) => [
      ...readFileSync(join(folder, file), 'utf8').matchAll(/@example\n(.*?) \*\/\nexport \w+ (\w+)/gs),
    ])
    .map(([, lines, owner]) => [owner, lines.replace(/^ \* ?/gm, '')]);
});

/** An example gives its numbers to three decimal places. */
function toPattern(value) {
  if (typeof value === 'number') return expect.closeTo(value, 3);
  if (Array.isArray(value)) return value.map(toPattern);
  if (typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, toPattern(field)]));
}

test('each main function has an example', () => {
  const main = ['shadeLight', 'shadeIndirect', 'gltfBRDF', 'lightingPhysicallyBased', 'normalMatrix', 'shadeBatch'];
  expect(examples.map(([owner]) => owner)).toEqual(expect.arrayContaining(main));
});

test.each(examples)('the example of %s gives what it says', async (_, source) => {
  const { code } = transformSync(source.replace(/^(.+); \/\/ (.+)$/gm, 'check($1, $2);'), { loader: 'ts' });
  const check = (actual, stated) =>
    expect(ArrayBuffer.isView(actual) ? [...actual] : actual).toEqual(toPattern(stated));
  expect.hasAssertions();
  await new AsyncFunction('check', ...Object.keys(scope), `{ ${code} }`)(check, ...Object.values(scope));
});
