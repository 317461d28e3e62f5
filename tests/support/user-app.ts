// A user's app, bundled with no settings against whatever is installed in its folder.

import { copyFileSync, cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { box } from '@lambent/scene';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchChromium } from './chromium';
import { compressedGlb, gltf, png } from './gltf';
import { ISOLATED, serveFolder } from './server';

const TEXELS = [200, 100, 50, 0, 10, 20, 30, 3];

export function testUserApp(inApp) {
  let browser;
  beforeAll(async () => {
    mkdirSync(inApp('public'));
    for (const method of ['draco', 'meshopt'])
      writeFileSync(inApp('public', `${method}.glb`), await compressedGlb(method, box(1)));
    writeFileSync(inApp('public', 'map.png'), await png(1, 2, TEXELS));
    const textured = gltf(({ triangle }) => ({
      images: [{ uri: 'map.png' }],
      textures: [{ source: 0 }],
      materials: [{ emissiveTexture: { index: 0 } }],
      meshes: [triangle({}, { material: 0 })],
    }));
    writeFileSync(inApp('public', 'textured.gltf'), JSON.stringify(textured));
    copyFileSync(new URL('packed-app.js', import.meta.url), inApp('main.js'));
    writeFileSync(inApp('index.html'), '<!doctype html><script type="module" src="/main.js"></script>');
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  async function expectAppToWork(url, isolated) {
    const page = await browser.newPage();
    const errors = [];
    let workers = 0;
    page.on('pageerror', (error) => errors.push(error.message)).on('worker', () => workers++);
    await page.goto(url);
    const result = await page.evaluate(() => globalThis.result);
    expect(errors).toEqual([]);
    expect(result).toEqual({
      drawnRed: expect.closeTo(1, 2),
      isolated,
      table: [1, 0.75, 0],
      meanRed: expect.closeTo(0.25, 3),
      meshoptIndices: 36,
      texels: TEXELS,
    });
    expect(workers).toBe(2);
    await page.close();
  }

  const BUNDLERS = {
    async esbuild() {
      const { warnings } = await esbuild.build({
        entryPoints: [inApp('main.js')],
        bundle: true,
        outfile: inApp('site', 'main.js'),
      });
      expect(warnings).toEqual([]);
      cpSync(inApp('public'), inApp('site'), { recursive: true });
      cpSync(inApp('index.html'), inApp('site', 'index.html'));
      return inApp('site');
    },
    async vite() {
      await vite.build({ root: inApp(), configFile: false, logLevel: 'error' });
      return inApp('dist');
    },
  };

  describe.each(['vite', 'esbuild'])('bundled by %s', (bundler) => {
    let folder;
    beforeAll(async () => {
      folder = await BUNDLERS[bundler]();
    });

    test.each([false, true])(
      'it draws, and WASM, workers, Draco and textures load (SharedArrayBuffer: %s)',
      async (isolated) => {
        const server = await serveFolder(folder, isolated ? ISOLATED : {});
        await expectAppToWork(server.url, isolated).finally(server.close);
      },
    );
  });

  test("they load under Vite's development server too", async () => {
    const server = await vite.createServer({
      root: inApp(),
      configFile: false,
      logLevel: 'error',
      server: { host: '127.0.0.1', port: 0 },
    });
    await server.listen();
    await expectAppToWork(server.resolvedUrls.local[0], false).finally(() => server.close());
  });
}
