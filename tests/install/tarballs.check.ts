// The packages as npm installs them into an empty folder.

import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { repository, scratchFolder } from '../support/files';
import { writeSampleFiles } from '../support/sample-files';
import { testUserApp } from '../support/user-app';
import { run } from './shell';

const [inApp, inBare, inPacks] = [scratchFolder(), scratchFolder(), scratchFolder()];
const PACKAGES = readdirSync(join(repository, 'packages'));
const installed = (name, ...parts) => inApp('node_modules', '@lambent', name, ...parts);
const tarball = (name) => `"${inPacks(readdirSync(inPacks()).find((file) => file.startsWith(`lambent-${name}-`)))}"`;

beforeAll(() => {
  run(`pnpm --filter "./packages/*" pack --pack-destination "${inPacks()}"`, repository);
  writeSampleFiles(inApp);
  writeFileSync(inApp('package.json'), '{ "type": "module" }');
  run(
    `npm install --no-audit --no-fund ${PACKAGES.map(tarball).join(' ')} three@0.180 @babylonjs/core playcanvas @gltf-transform/core`,
    inApp(),
  );
});

test.each(PACKAGES)('%s passes publint and are-the-types-wrong, and has its papers', (name) => {
  run(`pnpm exec publint run --strict ${tarball(name)}`, repository);
  if (name !== 'cli') run(`pnpm exec attw --profile esm-only ${tarball(name)}`, repository);
  expect(readFileSync(installed(name, 'README.md'), 'utf8')).toContain(`# @lambent/${name}`);
  expect(readFileSync(installed(name, 'LICENSE'), 'utf8')).toContain('MIT');
  // esbuild heads each file that it bundles with its path.
  const scripts = readdirSync(installed(name, 'dist')).filter((file) => file.endsWith('.js'));
  const code = scripts.map((file) => readFileSync(installed(name, 'dist', file), 'utf8')).join('\n');
  const bundled = [...code.matchAll(/^\/\/ .*node_modules\/((?:@[^/]+\/)?[^/]+)\//gm)].map(([, library]) => library);
  if (name === 'scene') expect(bundled).toContain('draco3dgltf');
  const unmarked = { 'kernels-as': ['AssemblyScript'], cli: ['AssemblyScript', 'commander', 'draco3dgltf', 'fflate'] };
  for (const library of new Set([...bundled, ...(unmarked[name] ?? [])])) {
    expect(readFileSync(installed(name, 'dist/NOTICES.txt'), 'utf8')).toContain(library);
  }
});

test('npx lambent renders and bakes', () => {
  run('npx --no lambent render room.glb -o room.png --size 64', inApp());
  run('npx --no lambent bake lightmap room.glb -o lit.glb --size 64 --env sky.hdr', inApp());
  for (const name of ['room.png', 'lit.glb']) expect(statSync(inApp(name)).size).toBeGreaterThan(500);
});

test('the command finds the farm beside it, and installs no Redis client by itself', () => {
  expect(() => run('npx --no lambent worker --farm not-a-url', inApp())).toThrow("The farm's URL must look like");
  writeFileSync(inBare('package.json'), '{}');
  run(`npm install --no-audit --no-fund ${tarball('cli')}`, inBare());
  expect(readdirSync(inBare('node_modules')).filter((name) => /redis|bull/.test(name))).toEqual([]);
  expect(() => run('npx --no lambent worker', inBare())).toThrow('needs the package @lambent/farm');
});

test('Node imports every entry point', () => {
  const specifiers = PACKAGES.flatMap((name) =>
    Object.keys(JSON.parse(readFileSync(installed(name, 'package.json'), 'utf8')).exports ?? {}).map(
      (subpath) => `@lambent/${name}${subpath.slice(1)}`,
    ),
  );
  writeFileSync(
    inApp('imports.js'),
    specifiers.map((specifier) => `console.log(Object.keys(await import('${specifier}')).length > 0);`).join('\n'),
  );
  expect(run('node imports.js', inApp()).trim().split(/\s+/)).toEqual(specifiers.map(() => 'true'));
});

test.each(['lambert', 'normalMatrix', 'distanceAttenuation', 'lightingPhysicallyBased', 'toneMapNeutral'])(
  '%s alone bundles to under 1 kB',
  (name) => {
    const stdin = { contents: `export { ${name} } from '@lambent/math';`, resolveDir: inApp() };
    expect(
      buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false }).outputFiles[0].contents.length,
    ).toBeLessThan(1000);
  },
);

testUserApp(inApp);
