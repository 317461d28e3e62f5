// Starts a stock Firefox over WebDriver BiDi. Playwright is held at 1.64, as later ones send a command that ESR 153 lacks.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { firefox } from 'playwright-core';

export function launchFirefox(env, downloadsPath) {
  const folders = (env.PATH ?? '').split(delimiter);
  const executablePath = ['firefox-esr', 'firefox']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!executablePath) throw new Error('There is no Firefox on the PATH (Debian: firefox-esr).');
  return firefox.launch({
    channel: 'moz-firefox',
    executablePath,
    downloadsPath,
    // With no display, Firefox has WebGL only through Mesa's surfaceless EGL.
    env: { ...env, MOZ_WEBGL_FORCE_EGL: '1', EGL_PLATFORM: 'surfaceless' },
    firefoxUserPrefs: { 'webgl.force-enabled': true },
  });
}
