/** @module-tag long */

// The built site, under a sub-path, in a real browser. Set SCREENSHOTS to a folder to keep a picture of each page.

import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadGltf } from '@lambent/scene/gltf';
import sharp from 'sharp';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { launchChromium } from '../../../tests/support/chromium';
import { repository, scratchFolder } from '../../../tests/support/files';
import { writeSampleFiles } from '../../../tests/support/sample-files';
import { serveFolder } from '../../../tests/support/server';

const inFolder = scratchFolder();
const docs = join(repository, 'apps/docs');
const PAGES = [
  'index',
  'playground',
  'reference/run-benchmark',
  ...['learn', 'guides'].flatMap((folder) =>
    readdirSync(join(docs, folder))
      .filter((name) => name.endsWith('.md'))
      .map((name) => `${folder}/${name.slice(0, -3)}`),
  ),
];

/** The demos that a page's source asks for. The home page has its own from the theme. */
function demosOf(name) {
  const source = readFileSync(join(docs, `${name}.md`), 'utf8');
  return name === 'index' ? ['hero'] : [...source.matchAll(/<LiveDemo name="(\w+)"/g)].map(([, demo]) => demo);
}

const problems = [];
let browser;
let server;

beforeAll(async () => {
  execSync('pnpm build', {
    cwd: docs,
    stdio: 'pipe',
    env: { ...process.env, DOCS_BASE: '/manual/', DOCS_OUT: inFolder('manual') },
  });
  writeSampleFiles(inFolder);
  [browser, server] = await Promise.all([launchChromium(), serveFolder(inFolder())]);
});
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  expect(problems.splice(0)).toEqual([]);
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));

function watchContexts() {
  const { getContext } = HTMLCanvasElement.prototype;
  globalThis.contexts = new Set();
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = kind === 'webgl2' && globalThis.noWebgl ? null : getContext.call(this, kind, ...rest);
    if (kind === 'webgl2') contexts.add(context);
    return context;
  };
}

async function open(name, options = {}, prepare = () => {}) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 700 }, ...options });
  page.setDefaultTimeout(90_000);
  page.on('pageerror', (error) => problems.push(error.message));
  page.on(
    'console',
    (message) => (message.type() === 'error' || /INVALID_/.test(message.text())) && problems.push(message.text()),
  );
  page.on('request', (request) => {
    const ours = /^(blob|data):/.test(request.url()) || request.url().startsWith(`${server.url}manual/`);
    if (!ours || request.method() !== 'GET') problems.push(`${request.method()} ${request.url()}`);
  });
  await page.addInitScript(watchContexts);
  await page.addInitScript(prepare);
  await page.goto(`${server.url}manual/${name}.html`);
  return page;
}

async function keepPicture(page, name) {
  if (!process.env.SCREENSHOTS) return;
  await page.evaluate(() => scrollTo(0, 0));
  await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });
}

const framesOf = async (demo) => Number(await demo.getAttribute('data-frames'));
const poll = (read) => expect.poll(read, { timeout: 90_000, interval: 100 });
const pictureOf = async (demo) =>
  sharp(await demo.locator('.panes').screenshot())
    .raw()
    .toBuffer();

async function started(demo) {
  await demo.scrollIntoViewIfNeeded();
  await poll(
    async () =>
      (await framesOf(demo)) > 0 ||
      demo
        .getByRole('alert')
        .allTextContents()
        .then((texts) => texts[0] ?? false),
  ).not.toBe(false);
  expect(await demo.getByRole('alert').allTextContents()).toEqual([]);
  return demo;
}

async function expectChange(demo, action) {
  const [before, frames] = [await pictureOf(demo), await framesOf(demo)];
  await action();
  await poll(() => framesOf(demo)).toBeGreaterThan(frames);
  const changed = (await pictureOf(demo)).filter((value, i) => Math.abs(value - before[i]) > 4).length;
  expect(changed, await demo.getAttribute('data-demo')).toBeGreaterThan(100);
}

/** Moves a demo's first control, by keyboard. */
async function moveControl(demo) {
  const control = demo.locator('select, input:not([type=file], [max="5"][min="1"])').first();
  const key = await control.evaluate(({ type, value, min, max, options }) => {
    if (type === 'checkbox') return 'Space';
    return (options ? value === options[options.length - 1].value : value - min > max - value) ? 'Home' : 'End';
  });
  await control.press(key);
}

describe('every page', () => {
  test('every demo is on a page, and every page but the guides has one', () => {
    const written = readdirSync(join(docs, 'demos'))
      .filter((name) => name.endsWith('.ts'))
      .flatMap((name) => [
        ...readFileSync(join(docs, 'demos', name), 'utf8').matchAll(/export const (\w+) = \w+Demo\(/g),
      ])
      .map(([, demo]) => demo);
    expect(new Set(PAGES.flatMap(demosOf))).toEqual(new Set(written));
    expect(PAGES.filter((name) => !name.startsWith('guides') && demosOf(name).length === 0)).toEqual([]);
  });

  test.each(PAGES)('%s: each demo draws, and follows its control', async (name) => {
    const page = await open(name);
    const demos = page.locator('[data-demo]');
    expect(await demos.evaluateAll((all) => all.map(({ dataset }) => dataset.demo))).toEqual(demosOf(name));
    for (const demo of await demos.all()) {
      await started(demo);
      if (process.env.SCREENSHOTS) continue;
      await expectChange(demo, () => moveControl(demo));
    }
    if (name.startsWith('learn')) expect(await page.locator('mjx-container svg').count()).toBeGreaterThan(0);
    await keepPicture(page, name.replace('/', '-'));
  });

  test('the reference opens, and fits a phone', async () => {
    const files = readdirSync(inFolder('manual/reference'));
    expect(files).toEqual(expect.arrayContaining(['cli.html', 'limits.html']));
    for (const file of files) {
      const page = await open(`reference/${file.slice(0, -5)}`, { viewport: { width: 375, height: 700 } });
      expect(await page.evaluate(() => document.documentElement.scrollWidth), file).toBe(375);
      await page.setViewportSize({ width: 1000, height: 700 });
      await keepPicture(page, `reference-${file.slice(0, -5)}`);
      await page.close();
    }
  });

  test('no link or anchor is dead, in the site or the README', () => {
    const read = (path) => readFileSync(inFolder(decodeURI(path).replace(/\/$/, '/index.html')), 'utf8');
    let count = 0;
    for (const file of readdirSync(inFolder('manual'), { recursive: true }).filter((name) => name.endsWith('.html'))) {
      const base = new URL(`manual/${file}`, server.url);
      for (const [, href] of read(base.pathname).matchAll(/<a [^>]*href="(?!#VPContent)([^"]+)"/g)) {
        const { pathname, hash } = new URL(href, base);
        if (href.startsWith('#')) continue;
        const start = pathname.endsWith('.schema.json') ? '"$schema"' : '<html';
        expect(read(pathname).includes(hash ? `id="${decodeURI(hash.slice(1))}"` : start), `${href} in ${file}`).toBe(
          true,
        );
        count++;
      }
    }
    expect(count).toBeGreaterThan(500);
    const links = [...readFileSync(join(repository, 'README.md'), 'utf8').matchAll(/\]\(([^)#]+)/g)].map(
      ([, path]) => path,
    );
    expect(links).not.toEqual([]);
    expect(links.filter((path) => !existsSync(join(repository, path)))).toEqual([]);
  });
});

test('a demo waits to be seen, rests when nothing changes, and frees its contexts on leaving', async () => {
  const page = await open('learn/shadows');
  const first = await started(page.locator('[data-demo=stages]'));
  await page.waitForTimeout(500);
  const frames = await framesOf(first);
  await page.waitForTimeout(500);
  expect([await framesOf(first), await framesOf(page.locator('[data-demo=filters]'))]).toEqual([frames, 0]);
  const live = () => page.evaluate(() => [...contexts].filter((gl) => !gl.isContextLost()).length);
  expect(await live()).toBe(2);
  await page.getByRole('link', { name: 'Getting started' }).click();
  await poll(live).toBe(0);
});

test('on a dark phone, demos fit and follow a finger', async () => {
  const page = await open('learn/phong', {
    viewport: { width: 375, height: 700 },
    hasTouch: true,
    isMobile: true,
    colorScheme: 'dark',
  });
  const arrows = await started(page.locator('[data-demo=vectors]'));
  await expectChange(arrows, () => arrows.locator('canvas').tap({ position: { x: 120, y: 20 } }));
  const floor = await started(page.locator('[data-demo=phongBlinn]'));
  const { x, y } = await floor.locator('canvas').first().boundingBox();
  const input = await page.context().newCDPSession(page);
  await expectChange(floor, async () => {
    for (const [step, type] of ['touchStart', 'touchMove', 'touchMove', 'touchEnd'].entries()) {
      await input.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: step < 3 ? [{ x: x + 20 + 20 * step, y: y + 40 }] : [],
      });
    }
  });
  expect(
    await page.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.className.includes('dark'),
    ]),
  ).toEqual([375, true]);
  await keepPicture(page, 'phone');
});

test('without WebGL2, a demo says so', async () => {
  const page = await open('learn/lambert', {}, () => Object.assign(globalThis, { noWebgl: true }));
  expect(await page.getByRole('alert').textContent()).toContain('needs WebGL2');
});

test('the benchmark page times every engine', async () => {
  const page = await open('reference/run-benchmark');
  const demo = await started(page.locator('[data-demo]'));
  await demo.getByRole('button', { name: 'Time every engine' }).click();
  const report = () => demo.locator('p[role=status]').textContent();
  await poll(report).toMatch(/three\.js: \d/);
  expect((await report()).match(/\S+(?=: [\d.]+ ms a frame)/g)).toEqual([
    'Lambent',
    'Babylon.js',
    'PlayCanvas',
    'three.js',
  ]);
});

test('search finds a page', async () => {
  const page = await open('guides/start');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill('white furnace');
  expect(await page.locator('a.result').first().getAttribute('href')).toBe('/manual/learn/brdf.html#the-white-furnace');
});

test('the playground takes good files, names a bad one as text, and bakes a download', async () => {
  const page = await open('playground');
  const demo = await started(page.locator('[data-demo]'));
  const drop = async (name, bytes) => {
    const dataTransfer = await page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(bytes)], name));
        return transfer;
      },
      [name, [...bytes]],
    );
    await demo.dispatchEvent('drop', { dataTransfer });
  };
  for (const name of ['room.glb', 'sky.hdr', 'downlight.ies'])
    await expectChange(demo, () => drop(name, readFileSync(inFolder(name))));

  await drop('<img src=x>.glb', readFileSync(inFolder('room.glb')).subarray(0, 200));
  expect(await demo.getByRole('alert').textContent()).toMatch(/^<img src=x>\.glb: /);
  expect(await demo.locator('img').count()).toBe(0);

  await demo.getByRole('button', { name: 'Bake a lightmap' }).click();
  await poll(() => demo.locator('p[role=status]').textContent()).toContain('Baked.');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    demo.getByRole('button', { name: 'Download the bake' }).click(),
  ]);
  const baked = await loadGltf(readFileSync(await download.path()));
  expect(baked.meshes.map(({ lightmap }) => lightmap.holdsLights)).toEqual([true, true]);
});
