// A page with the packages loaded, on a real rasteriser.

import { mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { afterEach, beforeAll, describe, expect } from 'vitest';
import { hasShared, shared } from './files';
import { launchOn, RASTERISERS } from './rasterisers';
import { serveFolder } from './server';

/** Defines a suite once for each rasteriser. All but the first are `long`. */
export function onEachRasteriser(define) {
  for (const [index, rasteriser] of RASTERISERS.entries())
    describe(`on ${rasteriser}`, { tags: index > 0 ? ['long'] : [] }, () => define(rasteriser));
}

async function openSite(rasteriser, entry, alias) {
  const folder = mkdtempSync(join(tmpdir(), 'site-'));
  if (hasShared) symlinkSync(shared('corpus'), join(folder, 'corpus'), 'junction');
  const entryPoints = { page: fileURLToPath(entry) };
  await build({
    entryPoints,
    bundle: true,
    format: 'esm',
    alias,
    external: ['node:*'],
    outdir: folder,
    logLevel: 'error',
  });
  writeFileSync(join(folder, 'index.html'), '<!doctype html><script type="module" src="page.js"></script>');
  const [browser, server] = await Promise.all([launchOn(rasteriser), serveFolder(folder)]);
  const page = await browser.newPage();
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on(
    'console',
    (message) => /INVALID_|GL ERROR|ERROR: \d|WGSL|\[Invalid /.test(message.text()) && problems.push(message.text()),
  );
  await page.goto(server.url);
  const name = await page.evaluate(() => {
    const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
    return gl?.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
  });
  expect(name?.toLowerCase()).toContain(rasteriser.split(' ')[0]);
  return { folder, server, page, problems };
}

/**
 * The test files of one worker share each page, as a software rasteriser takes over a second to compile a shader.
 * Its browser ends with the worker.
 */
const sites = new Map();

/** Call it inside a `describe`. A GL warning or an uncaught error fails the test that caused it. `alias` swaps packages in the page. */
export function useGpu(rasteriser, entry = new URL('./page.js', import.meta.url), alias = {}) {
  let site;
  const gpu = {
    name: rasteriser,
    inSite: (...parts) => join(site.folder, ...parts),
    run: (work, argument) => site.page.evaluate(work, argument),
    async drawEach(scene, options, variants) {
      // The tree holds each mesh as it was loaded, which would all be copied to the page.
      const { nodes, animations, ...drawn } = scene;
      const frames = await gpu.run((args) => lambent.send(lambent.draw(...args)), [drawn, options, variants]);
      expect(frames).toHaveLength(variants.length);
      return frames.map((frame) => ({
        ...frame,
        data: new Float32Array(site.server.take(frame.data)),
        display: new Uint8Array(site.server.take(frame.display)),
      }));
    },
    draw: async (scene, options = {}) => (await gpu.drawEach(scene, options, [{}]))[0],
  };
  beforeAll(async () => {
    const key = JSON.stringify([rasteriser, entry, alias]);
    if (!sites.has(key)) sites.set(key, openSite(rasteriser, entry, alias));
    site = await sites.get(key);
    gpu.page = site.page;
  });
  afterEach(() => expect(site.problems.splice(0)).toEqual([]));
  return gpu;
}
