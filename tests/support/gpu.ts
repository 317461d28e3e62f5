// A page with the packages loaded, on a real rasteriser.

import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from './chromium';
import { hasShared, scratchFolder, shared } from './files';
import { serveFolder } from './server';

/** llvmpipe needs Mesa, so it runs where it is asked for, as .ci/run does. */
export const RASTERISERS = (process.env.RASTERISERS ?? 'swiftshader').split(',');

/** Call it inside a `describe`. A GL warning or an uncaught error fails the test that caused it. */
export function useGpu(rasteriser, entry = new URL('./page.js', import.meta.url)) {
  const inSite = scratchFolder();
  const problems = [];
  let browser;
  let server;
  const gpu = {
    inSite,
    run: (work, argument) => gpu.page.evaluate(work, argument),
    async drawEach(scene, options, variants) {
      const frames = await gpu.run((args) => lambent.send(lambent.draw(...args)), [scene, options, variants]);
      expect(frames).toHaveLength(variants.length);
      return frames.map((frame) => ({
        ...frame,
        data: new Float32Array(server.take(frame.data)),
        display: new Uint8Array(server.take(frame.display)),
      }));
    },
    draw: async (scene, options = {}) => (await gpu.drawEach(scene, options, [{}]))[0],
  };
  beforeAll(async () => {
    mkdirSync(inSite(), { recursive: true });
    if (hasShared) symlinkSync(shared('corpus'), inSite('corpus'), 'junction');
    const entryPoints = { page: fileURLToPath(entry) };
    await build({ entryPoints, bundle: true, format: 'esm', splitting: true, outdir: inSite(), logLevel: 'error' });
    writeFileSync(inSite('index.html'), '<!doctype html><script type="module" src="page.js"></script>');
    [browser, server] = await Promise.all([launchChromium(rasteriser), serveFolder(inSite())]);
    gpu.page = await browser.newPage();
    gpu.page.on('pageerror', (error) => problems.push(error.message));
    gpu.page.on(
      'console',
      (message) => /INVALID_|GL ERROR|ERROR: \d/.test(message.text()) && problems.push(message.text()),
    );
    await gpu.page.goto(server.url);
    const name = await gpu.run(() => {
      const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
      return gl?.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
    });
    expect(name?.toLowerCase()).toContain(rasteriser);
  });
  afterEach(() => expect(problems.splice(0)).toEqual([]));
  afterAll(async () => {
    await browser?.close();
    server?.close();
  });
  return gpu;
}
