// The commands and programs that the README and the guides show. `pnpm typecheck` compiles the programs.

import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addScaled, cameraRay, linearToSrgb, radians, scale, shadeLight } from '@lambent/math';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { CLI } from '../../../tests/support/cli';
import { expectClose } from '../../../tests/support/close';
import { hasRedis, launch, launchLambent } from '../../../tests/support/farm';
import { openFarm } from '../../../tests/support/farm-fixture';
import { repository, scratchFolder } from '../../../tests/support/files';
import { launchOn, QUICKEST } from '../../../tests/support/rasterisers';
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
const TSX = join(repository, 'node_modules/tsx/dist/cli.mjs');
const node = (...args) => execFileSync(process.execPath, args, { cwd: inFolder(), encoding: 'utf8', stdio: 'pipe' });

const pages = [
  join(repository, 'README.md'),
  join(repository, 'packages/cli/README.md'),
  ...readdirSync(docs('guides'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => docs('guides', name)),
].map((path) => readFileSync(path, 'utf8'));

test('the guides hold no program of their own, only those that are run here', () => {
  expect(pages.filter((page) => /```(ts|js)\b/.test(page))).toEqual([]);
});

test("each program in a package's README is one that is run here, and no link there needs the repository", () => {
  const samples = readdirSync(docs('samples'), { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .map((path) => readFileSync(docs('samples', path), 'utf8'));
  for (const name of readdirSync(join(repository, 'packages'))) {
    const readme = readFileSync(join(repository, 'packages', name, 'README.md'), 'utf8');
    const shown = [...readme.matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => samples.includes(code));
    expect([shown, readme.includes('](')], name).toEqual([name === 'cli' ? [] : [true], false]);
  }
});

const lessons = readdirSync(docs('samples/learn')).filter((name) => name !== 'stage.ts');
const lessonOf = (name) => readFileSync(docs('samples/learn', name), 'utf8');
const drawn = lessons.filter((name) => lessonOf(name).includes('./stage'));

test.each(lessons.filter((name) => !drawn.includes(name)))("Learn's %s prints what it says", async (name) => {
  const printed = [];
  const log = vi.spyOn(console, 'log').mockImplementation((...values) => printed.push(values.join(' ')));
  await import(docs('samples/learn', name)).finally(() => log.mockRestore());
  expect(printed).toEqual(lessonOf(name).match(/(?<=console\.log.* \/\/ ).*/g));
});

const needsFarm = (line) => /^worker|--farm/.test(line);
const allCommands = [...new Set(pages.flatMap(commandsIn))];
const commands = allCommands.filter((line) => !needsFarm(line));
const programs = readdirSync(docs('samples/node'));

test('the commands and programs are found', () => {
  for (const start of ['render ', 'bake lightmap '])
    expect(commands).toContainEqual(expect.stringMatching(`^${start}`));
  const shown = pages.flatMap((page) => page.match(/(?<=samples\/node\/)[\w.-]+/g) ?? []);
  expect(shown).not.toEqual([]);
  expect(programs).toEqual(expect.arrayContaining(shown));
});

function smallWordsOf(line) {
  const words = wordsOf(line);
  return [...words, ...(words[0] === 'render' ? ['--size', '48x32'] : words[1] === 'lightmap' ? ['--size', '64'] : [])];
}

/** Runs a command of the guides at a small size, and returns the paths of what it writes. */
function runCommand(line) {
  const report = JSON.parse(node(CLI, ...smallWordsOf(line), '--json'));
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
  const output = node(TSX, docs('samples/node', name));
  if (written) expect(statSync(inFolder(written)).size).toBeGreaterThan(1000);
  else expect(output.trim()).toBe(printed);
});

test.runIf(hasRedis)(
  "the farm's guide works, with the settings that it gives Redis",
  { tags: ['long'] },
  async (context) => {
    const guide = readFileSync(docs('guides/farm.md'), 'utf8');
    const settings = guide
      .match(/```txt\n(.*?)```/s)[1]
      .trim()
      .split(/\n */);
    const site = await openFarm(context, () => settings.flatMap((line) => `--${line}`.split(' ')));
    const url = guide.match(/LAMBENT_FARM=(.*@)/)[1] + new URL(site.url).host;
    const worker = await site.addWorker(2, url);
    const options = { cwd: inFolder(), env: { ...process.env, LAMBENT_FARM: url } };
    const lines = allCommands.filter((line) => line.includes('--farm'));
    expect(lines).toHaveLength(2);
    for (const start of [
      ...lines.map((line) => () => launchLambent([...smallWordsOf(line), '--quiet'], options)),
      () => launch(process.execPath, [TSX, docs('samples/farm/bake.ts')], options),
    ])
      expect(await start().ended).toMatchObject({ status: 0, stderr: '' });
    expect((await worker.stop()).stderr).toBe('');
  },
);

describe('in a browser', { tags: ['long'] }, () => {
  let browser;
  let server;
  beforeAll(async () => {
    // The samples load what the guides' commands bake.
    for (const line of commands) if (line.startsWith('bake ')) runCommand(line);
    const entryPoints = ['browser', 'learn'].flatMap((folder) =>
      readdirSync(docs('samples', folder)).map((name) => docs('samples', folder, name)),
    );
    await build({
      entryPoints,
      bundle: true,
      format: 'esm',
      splitting: true,
      entryNames: '[name]',
      external: ['node:*'],
      outdir: inFolder(),
      logLevel: 'error',
    });
    writeFileSync(inFolder('index.html'), '<!doctype html><body>');
    [browser, server] = await Promise.all([launchOn(QUICKEST), serveFolder(inFolder())]);
  });
  afterAll(() => Promise.all([browser.close(), server.close()]));

  /** The pixels of a sample's canvas, which is 300 × 150. */
  async function pixelsOf(name) {
    const page = await browser.newPage();
    await page.goto(server.url);
    const data = await page.evaluate(`import('./${name}.js').then(() => {
      const pen = new OffscreenCanvas(300, 150).getContext('2d');
      pen.drawImage(document.querySelector('canvas'), 0, 0);
      return pen.getImageData(0, 0, 300, 150).data;
    })`);
    await page.close();
    return Array.from({ length: 300 * 150 }, (_, i) => [data[4 * i], data[4 * i + 1], data[4 * i + 2]]);
  }

  test.each(['draw', 'animate', 'three', 'babylon', 'playcanvas'])('%s shows the red crate', async (name) => {
    expect((await pixelsOf(name)).filter(([red, green]) => red > green + 25).length).toBeGreaterThan(100);
  });

  test("each of Learn's calls changes the picture of the room", async () => {
    writeFileSync(inFolder('plain.js'), "import { renderer, scene } from './stage.js'; renderer.render(scene);");
    const plain = await pixelsOf('plain');
    for (const name of drawn) {
      const pixels = await pixelsOf(name.slice(0, -3));
      expect(pixels.filter(([red]) => red > 30).length, name).toBeGreaterThan(2000);
      expect(pixels.filter(([red], i) => red !== plain[i][0]).length, name).toBeGreaterThan(100);
    }
  });

  test('the Unity scene shows the red crate, and the green and the blue of its cookie', async () => {
    const pixels = await pixelsOf('unity-scene');
    for (const channel of [0, 1, 2]) {
      const strongest = pixels.filter((pixel) =>
        pixel.every((value, c) => c === channel || pixel[channel] > value + 30),
      );
      expect(strongest.length, `channel ${channel}`).toBeGreaterThan(40);
    }
  });

  test("the ShaderMaterial gives math's radiance, in its highlight and out of it", async () => {
    const pixels = await pixelsOf('shader');
    const camera = { type: 'perspective', position: [0, 1.5, 3], direction: [0, -1.5, -3], fovY: radians(50) };
    const panel = { type: 'rect', position: [0, 1, -2], direction: [0, 0, 1], size: [2, 1], intensity: 3 };
    for (const [x, y] of [
      [150, 75],
      [150, 90],
      [150, 120],
      [100, 80],
      [190, 65],
    ]) {
      const { origin, direction } = cameraRay(camera, x + 0.5, y + 0.5, 300, 150);
      const position = addScaled(origin, direction, -origin[1] / direction[1]);
      const point = {
        position,
        normal: [0, 1, 0],
        view: scale(direction, -1),
        albedo: [0.8, 0.3, 0.1],
        roughness: 0.3,
      };
      expectClose(
        pixels[300 * y + x],
        shadeLight('urp', point, panel).map((value) => 255 * linearToSrgb(value)),
        0,
        2,
      );
    }
  });
});
