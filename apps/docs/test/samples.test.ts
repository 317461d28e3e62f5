// The commands and programs that the README and the guides show. `pnpm typecheck` compiles the programs.

import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchChromium } from '../../../tests/support/chromium';
import { CLI } from '../../../tests/support/cli';
import { repository, scratchFolder } from '../../../tests/support/files';
import { writeSampleFiles } from '../../../tests/support/sample-files';
import { serveFolder } from '../../../tests/support/server';
import { commandsIn, wordsOf } from '../scripts/guide-commands';

const inFolder = scratchFolder();
writeSampleFiles(inFolder);
const docs = (...parts) => join(repository, 'apps/docs', ...parts);
// The room stands in for the public models of the guide to product shots.
for (const name of ['SheenChair.gltf', 'GlassVaseFlowers.glb', 'IridescenceLamp.gltf', 'ClearCoatCarPaint.glb'])
  copyFileSync(inFolder('room.glb'), inFolder(name));
copyFileSync(docs('samples/dusk.json'), inFolder('dusk.json'));
const node = (...args) => execFileSync(process.execPath, args, { cwd: inFolder(), encoding: 'utf8', stdio: 'pipe' });

const pages = [
  join(repository, 'README.md'),
  ...readdirSync(docs('guides'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => docs('guides', name)),
].map((path) => readFileSync(path, 'utf8'));

test('the guides hold no program of their own, only those that are run here', () => {
  expect(pages.filter((page) => /```(ts|js)\b/.test(page))).toEqual([]);
});

const commands = [...new Set(pages.flatMap(commandsIn))];
const programs = readdirSync(docs('samples/node'));

test('the commands and programs are found', () => {
  for (const start of ['render ', 'bake lightmap '])
    expect(commands).toContainEqual(expect.stringMatching(`^${start}`));
  const shown = pages.flatMap((page) => page.match(/(?<=samples\/node\/)[\w.-]+/g) ?? []);
  expect(shown).not.toEqual([]);
  expect(programs).toEqual(expect.arrayContaining(shown));
});

/** Runs a command of the guides at a small size, and returns the paths of what it writes. */
function runCommand(line) {
  const words = wordsOf(line);
  const smaller = words[0] === 'render' ? ['--size', '48x32'] : words[1] === 'lightmap' ? ['--size', '64'] : [];
  const report = JSON.parse(node(CLI, ...words, ...smaller, '--json'));
  return (report.outputs ?? [report]).map(({ output }) => inFolder(output));
}

test.each(commands)('lambent %s', (line) => {
  expect(Math.min(...runCommand(line).map((path) => statSync(path).size))).toBeGreaterThan(100);
});

test.each(programs)('%s runs, and prints or writes what it says', (name) => {
  const source = readFileSync(docs('samples/node', name), 'utf8');
  const [, printed] = source.match(/console\.log.* \/\/ (.*)/) ?? [];
  const [, written] = source.match(/writeFile\('(.*?)'/) ?? [];
  if (written) writeFileSync(inFolder(written), '');
  const output = node(join(repository, 'node_modules/tsx/dist/cli.mjs'), docs('samples/node', name));
  if (written) expect(statSync(inFolder(written)).size).toBeGreaterThan(1000);
  else expect(output.trim()).toBe(printed);
});

describe('in a browser', { tags: ['long'] }, () => {
  let browser;
  let server;
  beforeAll(async () => {
    // The samples load what the guides' commands bake.
    for (const line of commands) if (line.startsWith('bake ')) runCommand(line);
    const entryPoints = readdirSync(docs('samples/browser')).map((name) => docs('samples/browser', name));
    await build({
      entryPoints,
      bundle: true,
      format: 'esm',
      splitting: true,
      external: ['node:*'],
      outdir: inFolder(),
      logLevel: 'error',
    });
    writeFileSync(inFolder('index.html'), '<!doctype html><body>');
    [browser, server] = await Promise.all([launchChromium(), serveFolder(inFolder())]);
  });
  afterAll(() => Promise.all([browser.close(), server.close()]));

  async function inPage(script) {
    const page = await browser.newPage();
    await page.goto(server.url);
    return page.evaluate(script).finally(() => page.close());
  }

  test.each(['draw', 'three', 'babylon', 'playcanvas'])('%s shows the red crate', async (name) => {
    const reddish = await inPage(`import('./${name}.js').then(() => {
      const pen = new OffscreenCanvas(300, 150).getContext('2d');
      pen.drawImage(document.querySelector('canvas'), 0, 0);
      return pen.getImageData(0, 0, 300, 150).data.filter((red, i, all) => i % 4 === 0 && red > all[i + 1] + 25).length;
    })`);
    expect(reddish).toBeGreaterThan(100);
  });

  test('the shader compiles', async () => {
    const log = await inPage(`import('./shader.js').then(({ fragmentShader }) => {
      const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
      const shader = gl.createShader(gl.FRAGMENT_SHADER);
      gl.shaderSource(shader, fragmentShader);
      gl.compileShader(shader);
      return gl.getShaderParameter(shader, gl.COMPILE_STATUS) || gl.getShaderInfoLog(shader);
    })`);
    expect(log).toBe(true);
  });
});
