// On Arm, the code that llvmpipe compiles must lie within 4 GB of its constants, which LLVM does not ensure
// (https://github.com/llvm/llvm-project/issues/71963). In about one launch of eight, Chromium reserves 16 GB among its
// libraries. A large shader can then have a part on each side of that gap, and it crashes the GPU process.

import { readFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';

const ADRP_REACH = 2 ** 32;

/** The bytes from the lowest shared library to the highest, given the text of /proc/PID/maps. */
function spanOfLibraries(maps: string): number {
  const starts = [...maps.matchAll(/^(\w+)-.*\.so[.\d]*$/gm)].map(([, start]) => Number.parseInt(start, 16));
  return Math.max(...starts) - Math.min(...starts);
}

/** The answer holds for the browser's life, as a GPU process that restarts is forked with the same layout. */
export async function canRunLlvmpipe(browser: Browser): Promise<boolean> {
  if (process.arch !== 'arm64') return true;
  const session = await browser.newBrowserCDPSession();
  // This waits until the GPU process has loaded Mesa.
  await session.send('SystemInfo.getInfo');
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return processInfo
    .filter(({ type }) => type === 'GPU')
    .every(({ id }) => spanOfLibraries(readFileSync(`/proc/${id}/maps`, 'utf8')) < ADRP_REACH);
}
