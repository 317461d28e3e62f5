/** @module-tag long */

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CLAIMS } from './claims';
import { startDemo } from './support/demo';
import { inDocs, inEachBrowser, poll } from './support/site';

const LEARN = readdirSync(inDocs('learn')).map((name) => `learn/${name.slice(0, -3)}`);
const sourceOf = (page) => readFileSync(inDocs(`${page}.md`), 'utf8');
const demosOf = (page) => [...sourceOf(page).matchAll(/<LiveDemo name="(\w+)"/g)].map(([, demo]) => demo);
const PAGES = ['index', ...LEARN];

test('every demo is on a page and has its claim tested, and every Learn page has one', () => {
  const written = readdirSync(inDocs('demos'))
    .filter((name) => name.endsWith('.ts'))
    .flatMap((name) => [...readFileSync(inDocs('demos', name), 'utf8').matchAll(/export const (\w+) = \w+Demo\(/g)])
    .map(([, demo]) => demo);
  expect(new Set([...PAGES, 'reference/run-benchmark'].flatMap(demosOf))).toEqual(new Set(written));
  expect(new Set(PAGES.flatMap(demosOf))).toEqual(new Set(Object.keys(CLAIMS)));
  expect(LEARN.filter((page) => demosOf(page).length === 0)).toEqual([]);
});

test.each(LEARN)('%s ends with its call, and a link to the reference', (page) => {
  const ending = new RegExp(`## In code\\n[^#]*<<< @/samples/${page}\\.ts.*\\n\\nSee .*\\]\\(\\.\\./api/.*\\n$`);
  expect(sourceOf(page).replace('#draw-in-a-browser', '')).toMatch(ending);
});

inEachBrowser(({ open, isChromium }) => {
  test.each(PAGES)('%s: each demo shows what the text says', async (name) => {
    const page = await open(name);
    for (const demo of demosOf(name)) await CLAIMS[demo](await startDemo(page, demo));
  });

  test('a demo waits to be seen, rests when nothing changes, and frees its contexts on leaving', async () => {
    const page = await open('learn/shadows');
    const first = await startDemo(page, 'stages');
    await page.waitForTimeout(500);
    const frames = await first.frames();
    await page.waitForTimeout(500);
    expect([await first.frames(), await page.locator('[data-demo=filters]').getAttribute('data-frames')]).toEqual([
      frames,
      '0',
    ]);
    const live = () => page.evaluate(() => [...contexts].filter((gl) => !gl.isContextLost()).length);
    expect(await live()).toBeGreaterThanOrEqual(2);
    await page.getByRole('link', { name: 'Guides', exact: true }).click();
    await poll(live).toBe(0);
  });

  test('a slider and the camera follow the keyboard', async () => {
    const { show, after, control, root } = await startDemo(await open('learn/lambert'), 'halfLambert');
    for (const press of [() => control('Light').press('End'), () => root.locator('canvas').first().press('+')]) {
      const [, before] = await show();
      await after(press);
      expect((await show())[1].differenceFrom(before)).toBeGreaterThan(1);
    }
  });

  // Only Chromium's protocol can send a touch that moves.
  test.runIf(isChromium)('on a dark phone, demos follow a finger', async () => {
    const page = await open('learn/phong', {
      viewport: { width: 375, height: 700 },
      hasTouch: true,
      isMobile: true,
      colorScheme: 'dark',
    });
    const arrows = await startDemo(page, 'vectors');
    const angles = await arrows.readout();
    await arrows.after(() => arrows.root.locator('canvas').tap({ position: { x: 120, y: 20 } }));
    expect(await arrows.readout()).not.toBe(angles);
    const floor = await startDemo(page, 'phongBlinn');
    const [before] = await floor.show();
    const { x, y } = await floor.root.locator('canvas').first().boundingBox();
    const input = await page.context().newCDPSession(page);
    await floor.after(async () => {
      for (const [step, type] of ['touchStart', 'touchMove', 'touchMove', 'touchEnd'].entries())
        await input.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: step < 3 ? [{ x: x + 20 + 20 * step, y: y + 40 }] : [],
        });
    });
    expect((await floor.show())[0].differenceFrom(before)).toBeGreaterThan(1);
    expect(await page.locator('html.dark').count()).toBe(1);
  });

  test('without WebGL2, a demo says so', async () => {
    const page = await open('learn/lambert', {}, () => Object.assign(globalThis, { noWebgl: true }));
    expect(await page.getByRole('alert').textContent()).toContain('needs WebGL2');
  });

  test('the benchmark names the GPU, times each engine once, stops, and keeps figures under their own count', async () => {
    const page = await open('reference/run-benchmark');
    const { root, show, readout } = await startDemo(page, 'benchmark');
    expect((await show())[0].max()).toBeGreaterThan(100);
    expect(await readout()).toMatch(/^GPU: .*(llvmpipe|SwiftShader).* software rasteriser/);
    const contextsMade = () => page.evaluate(() => contexts.size);

    // The page itself presses Stop, as a test on a busy machine could be too late.
    await root.evaluate((demo) => {
      const [run, stop] = demo.querySelectorAll('button');
      const watcher = new MutationObserver(() => {
        if (!demo.textContent.includes('Timing Lambent')) return;
        watcher.disconnect();
        stop.click();
      });
      watcher.observe(demo, { subtree: true, childList: true, characterData: true });
      run.click();
    });
    await poll(readout).toMatch(/Stopped\.$/);
    expect(await readout()).not.toContain('ms a frame');

    const before = await contextsMade();
    await root.getByRole('button', { name: 'Time every engine' }).dblclick();
    await poll(readout).toMatch(/three\.js: \d/);
    const figures = await readout();
    expect(figures.match(/\S+(?=: [\d.]+ ms a frame)/g)).toEqual(['Lambent', 'Babylon.js', 'PlayCanvas', 'three.js']);
    // Babylon.js makes one more, to ask what the browser has.
    expect((await contextsMade()) - before).toBeLessThanOrEqual(5);
    await show({ Lights: '256' });
    expect(await readout()).not.toContain('ms');
    await show({ Lights: '16' });
    expect(await readout()).toBe(figures);
  });
});
