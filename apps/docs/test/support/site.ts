// The built site in real browsers. BROWSERS may name chromium, firefox or both.

import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect } from 'vitest';
import { repository } from '../../../../tests/support/files';
import { launchFirefox } from '../../../../tests/support/firefox';
import { BROWSER_ENV, launchOn, QUICKEST } from '../../../../tests/support/rasterisers';
import { serveFolder } from '../../../../tests/support/server';

const BROWSERS = (process.env.BROWSERS ?? 'chromium').split(',');

/** All the tests take minutes in each browser, so any after the first runs only these. */
const IN_EVERY_BROWSER = /^the whole round|the keyboard alone|^learn\/parity/;

export const inDocs = (...parts) => join(repository, 'apps/docs', ...parts);

/** A bake or a benchmark can take over a minute while other suites have the cores. */
const LONGEST_WAIT_MS = 180_000;
export const poll = (read) => expect.poll(read, { timeout: LONGEST_WAIT_MS, interval: 30 });

/** Playwright hears of no download in Firefox, so those are found in this folder. */
const firefoxDownloads = mkdtempSync(join(tmpdir(), 'downloads-'));

const LAUNCHERS = { chromium: () => launchOn(QUICKEST), firefox: () => launchFirefox(BROWSER_ENV, firefoxDownloads) };

function watchContexts() {
  const { getContext } = HTMLCanvasElement.prototype;
  globalThis.contexts = new Set();
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = kind === 'webgl2' && globalThis.noWebgl ? null : getContext.call(this, kind, ...rest);
    if (kind === 'webgl2') contexts.add(context);
    return context;
  };
}

/** Any error on a page fails its test, as does any request that is not for one of the site's own files. */
export function inEachBrowser(defineTests) {
  describe.each(BROWSERS)('in %s', (name) => {
    const problems = [];
    let browser;
    let server;
    beforeAll(async () => {
      [browser, server] = await Promise.all([LAUNCHERS[name](), serveFolder(inDocs('out'))]);
    });
    beforeEach(({ task, skip }) => skip(name !== BROWSERS[0] && !IN_EVERY_BROWSER.test(task.name)));
    afterEach(async () => {
      for (const context of browser.contexts()) await context.close();
      expect(problems.splice(0)).toEqual([]);
    });
    afterAll(() => Promise.all([browser?.close(), server?.close()]));

    const urlOf = (path) => `${server.url}manual/${path}.html`;
    async function open(path, options = {}, prepare = () => {}) {
      const page = await browser.newPage({ viewport: { width: 1000, height: 700 }, ...options });
      page.setDefaultTimeout(LONGEST_WAIT_MS);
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
      await page.goto(urlOf(path));
      return page;
    }
    defineTests({ open, urlOf, isChromium: name === 'chromium' });
  });
}

export async function downloaded(page, press) {
  if (page.context().browser().browserType().name() === 'chromium') {
    const [download] = await Promise.all([page.waitForEvent('download'), press()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }
  await press();
  // Until a file is whole, it is empty and has a .part beside it.
  const isWhole = (name) => !name.endsWith('.part') && statSync(join(firefoxDownloads, name)).size > 0;
  await poll(() => readdirSync(firefoxDownloads).map(isWhole)).toEqual([true]);
  const [name] = readdirSync(firefoxDownloads);
  const bytes = readFileSync(join(firefoxDownloads, name));
  rmSync(join(firefoxDownloads, name));
  return { name, bytes };
}
