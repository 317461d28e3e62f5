/** @module-tag long */

// The built site as a whole: its links, its layout and its search.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chunks } from '@lambent/renderer-webgl/glsl';
import { expect, test } from 'vitest';
import { repository } from '../../../tests/support/files';
import { entryPoints } from '../scripts/entry-points';
import { inDocs, inEachBrowser, poll } from './support/site';

const files = new Map();
function read(path) {
  if (!files.has(path))
    files.set(path, readFileSync(inDocs('out', decodeURI(path).replace(/\/$/, '/index.html')), 'utf8'));
  return files.get(path);
}
const builtPages = () =>
  readdirSync(inDocs('out/manual'), { recursive: true }).filter((name) => name.endsWith('.html'));

test('no link or anchor is dead, in the site or the README', () => {
  const dead = [];
  let count = 0;
  for (const file of builtPages()) {
    const base = new URL(`http://site/manual/${file}`);
    for (const [, href] of read(base.pathname).matchAll(/<a [^>]*href="([^"]+)"/g)) {
      const { pathname, hash } = new URL(href, base);
      const start = pathname.endsWith('.schema.json') ? '"$schema"' : '<html';
      if (!read(pathname).includes(hash ? `id="${decodeURI(hash.slice(1))}"` : start)) dead.push(`${href} in ${file}`);
      count++;
    }
  }
  expect(dead).toEqual([]);
  // A link or a picture that Markdown could not read is left as text.
  expect(builtPages().filter((file) => read(`/manual/${file}`).includes('](.'))).toEqual([]);
  expect(count).toBeGreaterThan(5000);
  const links = [...readFileSync(join(repository, 'README.md'), 'utf8').matchAll(/\]\(([^)#]+)/g)].map(
    ([, path]) => path,
  );
  expect(links).not.toEqual([]);
  expect(links.filter((path) => !existsSync(join(repository, path)))).toEqual([]);
});

test('each export has a page, which links to its types', async () => {
  const pages = builtPages();
  const missing = [];
  for (const { name } of entryPoints()) {
    const index = read(`/manual/api/${name}/`);
    for (const symbol of Object.keys(await import(`@lambent/${name}`)))
      if (!index.includes(`>${symbol}</a>`) || !pages.some((page) => page.endsWith(`/${symbol}.html`)))
        missing.push(`${name} ${symbol}`);
  }
  // That one is marked as internal.
  expect(missing).toEqual(['scene/lightmap checkVersion']);
  const bake = read('/manual/api/bake/functions/bakeLightmap.html');
  for (const part of ['scene/interfaces/Scene.html', 'interfaces/LightmapOptions.html', 'id="example"'])
    expect(bake).toContain(part);
  expect(read('/manual/api/scene/gltf/interfaces/LoadGltfOptions.html')).toContain('id="allowedfolders"');
  expect(pages.filter((page) => read(`/manual/${page}`).includes('__namedParameters'))).toEqual([]);
});

test('each function of the shipped GLSL chunks is in the reference', () => {
  const functions = Object.entries(chunks).flatMap(([chunk, code]) =>
    [...code.matchAll(/\b(?:void|bool|int|float|vec\d|mat\d|[A-Z]\w+) (\w+)\([^()]*\)\s*\{/g)].map(([, name]) => [
      chunk,
      name,
    ]),
  );
  expect(functions.length).toBeGreaterThan(70);
  expect(
    functions.filter(([chunk, name]) => !read(`/manual/api/glsl/${chunk}.html`).includes(`id="${name.toLowerCase()}"`)),
  ).toEqual([]);
});

inEachBrowser(({ open, urlOf }) => {
  test('each page fits a phone, with no formula cut off or shrunk', async () => {
    // No demo needs to start for this.
    const page = await open('index', { viewport: { width: 390, height: 720 } }, () => {
      IntersectionObserver.prototype.observe = () => {};
    });
    const ofTheApi = [
      'api/index.html',
      'api/math/index.html',
      'api/glsl/layers.html',
      'api/bake/functions/render.html',
    ];
    const faults = [];
    let formulas = 0;
    for (const file of [...builtPages().filter((name) => !/^(api|404|playground)/.test(name)), ...ofTheApi]) {
      await page.goto(urlOf(file.slice(0, -5)));
      const { overflow, tables, widths } = await page.evaluate(() => ({
        overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
        tables: [...document.querySelectorAll('table:has(mjx-container)')].filter(
          (table) => table.scrollWidth > table.clientWidth + 1,
        ).length,
        widths: [...document.querySelectorAll('mjx-container[display=true] > svg')].map((svg) => {
          svg.style.maxWidth = 'none';
          return svg.getBoundingClientRect().width;
        }),
      }));
      formulas += widths.length;
      // The text has a margin of 24 on each side.
      if (overflow + tables > 0 || widths.some((width) => width > 390 - 48))
        faults.push(`${file}: ${overflow}, ${tables}, ${widths}`);
    }
    expect(faults).toEqual([]);
    expect(formulas).toBeGreaterThan(40);
  });

  test('search finds a page, a symbol and a GLSL function', async () => {
    const page = await open('guides/start');
    await page.getByRole('button', { name: 'Search' }).click();
    for (const [query, path] of [
      ['white furnace', 'learn/brdf.html#the-white-furnace'],
      ['bakeOcclusion', 'api/bake/functions/bakeOcclusion.html#bakeocclusion'],
      ['widenHighlight', 'api/glsl/brdf.html#widenhighlight'],
    ]) {
      await page.getByRole('searchbox').fill(query);
      await poll(() => page.locator('a.result').first().getAttribute('href')).toBe(`/manual/${path}`);
    }
  });
});
