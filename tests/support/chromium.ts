// Finds a Chrome or Chromium, or installs one and says so. Browser tests never skip.

import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { canRunLlvmpipe } from './jit-reach';

function findChromium() {
  if (process.env.CHROME_PATH) {
    if (!existsSync(process.env.CHROME_PATH))
      throw new Error(`CHROME_PATH names ${process.env.CHROME_PATH}, which does not exist.`);
    return process.env.CHROME_PATH;
  }
  const names = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'];
  const folders = (process.env.PATH ?? '').split(delimiter);
  return [
    ...names.flatMap((name) => folders.map((folder) => join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[process.env.PROGRAMFILES, process.env.LOCALAPPDATA].map((root) =>
      join(root ?? '', 'Google/Chrome/Application/chrome.exe'),
    ),
    chromium.executablePath(),
  ].find(existsSync);
}

function installChromium() {
  const run = (command: string, ...args: string[]) =>
    execFileSync(command, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  const debian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (debian && process.getuid?.() === 0) {
    console.log("No Chrome or Chromium was found, so Debian's is being installed for the browser tests.");
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium');
  } else {
    console.log("No Chrome or Chromium was found, so Playwright's is being installed for the browser tests.");
    const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
    run(process.execPath, join(playwright, 'cli.js'), 'install', 'chromium');
  }
}

/** Returns the browser's path. Call it before the tests start, so that two test files never install at once. */
export function ensureChromium() {
  if (!findChromium()) installChromium();
  return findChromium();
}

const RASTERISERS: Record<string, string[]> = {
  swiftshader: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  // A canvas can show WebGPU only if the browser itself draws with Vulkan.
  'swiftshader with WebGPU': [
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
    '--enable-unsafe-webgpu',
    '--use-webgpu-adapter=swiftshader',
    '--enable-features=Vulkan',
    '--use-vulkan=swiftshader',
  ],
  llvmpipe: ['--use-angle=gl-egl', '--ignore-gpu-blocklist'],
};

const MAX_LAUNCHES = 20;

export async function launchChromium(
  rasteriser = 'swiftshader',
  env = process.env,
  args: string[] = [],
): Promise<Browser> {
  for (let launches = 0; launches < MAX_LAUNCHES; launches++) {
    const browser = await chromium.launch({
      executablePath: findChromium(),
      args: [...RASTERISERS[rasteriser], ...args],
      env,
    });
    if (rasteriser !== 'llvmpipe' || (await canRunLlvmpipe(browser))) return browser;
    await browser.close();
  }
  throw new Error(`In ${MAX_LAUNCHES} launches, Chromium never had a memory layout that llvmpipe can run in.`);
}
