// The commands on a real pseudo-terminal, which util-linux's `script` gives.

import { existsSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLI } from '../../../tests/support/cli';
import { hasRedis, launch } from '../../../tests/support/farm';
import { openFarm, until } from '../../../tests/support/farm-fixture';
import { scratchFolder } from '../../../tests/support/files';
import { writeSampleFiles } from '../../../tests/support/sample-files';

const at = scratchFolder();
writeSampleFiles(at);

const onTerminal = (words) =>
  launch('script', ['-qec', `stty cols 80; exec "${process.execPath}" "${CLI}" ${words}`, '/dev/null'], { cwd: at() });

async function expectBarUntilCtrlC(words) {
  const { child, printed, ended, stop } = onTerminal(`${words} -o never.png --size 512 --samples 4096`);
  onTestFinished(() => stop());
  await until(() => /\d+%, .* left/.test(printed.stdout) || child.exitCode !== null);
  child.stdin.end('\x03');
  expect(await ended).toMatchObject({ status: 130, stdout: expect.stringMatching(/\d+%, .* left/) });
  expect(existsSync(at('never.png'))).toBe(false);
}

describe.runIf(process.platform === 'linux')('on a terminal', () => {
  test('a quick command finishes', async () => {
    expect(await onTerminal('bake dfg -o dfg.exr --size 8').ended).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('dfg.exr'),
    });
  });

  test('a long one shows a bar, and Ctrl-C stops it', () => expectBarUntilCtrlC('render room.glb'));

  test.runIf(hasRedis)('so does one on a farm', { tags: ['long'] }, async (context) => {
    const site = await openFarm(context);
    await site.addWorker();
    await expectBarUntilCtrlC(`render room.glb --farm ${site.url}`);
  });
});
