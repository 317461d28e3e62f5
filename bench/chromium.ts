// Times frames in a headless browser, each engine in a new page, and checks every picture against the CPU renderer.

import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { basename, isAbsolute } from 'node:path';
import { render, toDisplay } from '@lambent/bake';
import type { RenderPath } from '@lambent/renderer-webgl';
import { build } from 'esbuild';
import type { Page } from 'playwright-core';
import { launchChromium } from '../tests/support/chromium';
import { serveFolder } from '../tests/support/server';
import { type Source, workOf } from './browser/scenes';
import { type EngineName, HEIGHT, type Timing, WIDTH } from './browser/time-frames';
import { check, inRepository, scratchFile } from './harness';

/** Engines differ in their BRDFs and falloff, so only ours must match. Theirs must rise and fall with it. */
async function checkPicture(engine: EngineName, source: Source, { pixels, time }: Timing): Promise<void> {
  const work = await workOf(source);
  work.animate(time);
  const traced = await render(work.scene, { width: WIDTH, height: HEIGHT, samples: 1, mode: 'realtime' });
  const { data } = toDisplay(traced, { exposure: 0, toneMap: 'none' });
  let [ours, theirs, both, error] = [0, 0, 0, 0];
  for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
    const expected = data[4 * pixel + 1];
    const actual = pixels[4 * ((HEIGHT - 1 - Math.floor(pixel / WIDTH)) * WIDTH + (pixel % WIDTH)) + 1];
    ours += expected * expected;
    theirs += actual * actual;
    both += expected * actual;
    error += Math.abs(expected - actual) / (WIDTH * HEIGHT);
  }
  const likeness = both / Math.sqrt(ours * theirs);
  check(
    engine === 'Lambent' ? error < 3 : likeness > 0.9,
    `${engine}'s picture is off by ${error} levels, likeness ${likeness}`,
  );
}

const site = scratchFile('site');

/** Opens the benchmarks' page in a browser of its own, which has nothing in its cache of compiled shaders. */
export async function inPage<Result>(use: (page: Page) => Promise<Result>): Promise<Result> {
  if (!existsSync(`${site}/index.html`)) {
    const entryPoints = [inRepository('bench/browser/page.ts')];
    await build({
      entryPoints,
      bundle: true,
      format: 'esm',
      splitting: true,
      outdir: site,
      logLevel: 'error',
      external: ['node:*'],
    });
    writeFileSync(`${site}/index.html`, `<!doctype html><canvas style="width:${WIDTH}px;height:${HEIGHT}px"></canvas>`);
  }
  const [server, browser] = await Promise.all([
    serveFolder(site),
    launchChromium(process.env.RASTERISER ?? 'swiftshader'),
  ]);
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    return await use(page);
  } finally {
    await browser.close();
    server.close();
  }
}

export async function timeEngine(engine: EngineName, source: Source, path?: RenderPath): Promise<Timing> {
  const serve = (path: string): string => {
    copyFileSync(path, `${site}/${basename(path)}`);
    return basename(path);
  };
  const timing = await inPage<Timing>((page) => {
    const call = JSON.stringify(path ? [engine, source, path] : [engine, source], (_, value) =>
      typeof value === 'string' && isAbsolute(value) ? serve(value) : value,
    );
    return page.evaluate(`import('./page.js').then(({ run }) => run(...${call}))`);
  });
  await checkPicture(engine, source, timing);
  return timing;
}
