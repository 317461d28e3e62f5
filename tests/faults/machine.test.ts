// The machine fails, or a program runs for long. Signals are in cli/lightmap.test.ts.

import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { CLI } from '../support/cli';
import { scratchFolder } from '../support/files';
import { writeSampleFiles } from '../support/sample-files';

const at = scratchFolder();
writeSampleFiles(at);
const input = readFileSync(at('room.glb'));
const onUnix = process.platform !== 'win32';

/** Bakes over an earlier output, and expects one message, with both files as they were. */
function expectHarmless(name, cause, launch, flags = ['--size', '128', '--samples', '8']) {
  mkdirSync(at(name));
  writeFileSync(at(name, 'lit.glb'), 'earlier');
  const { status, stderr } = launch([CLI, 'bake', 'lightmap', at('room.glb'), '-o', at(name, 'lit.glb'), ...flags]);
  expect([status, String(stderr)]).toEqual([1, expect.stringMatching(new RegExp(`^lambent: .*${cause}.*\\n$`))]);
  expect([readdirSync(at(name)), readFileSync(at(name, 'lit.glb'), 'utf8')]).toEqual([['lit.glb'], 'earlier']);
  expect(readFileSync(at('room.glb'))).toEqual(input);
}

const preloading = (code) => (args) =>
  spawnSync(process.execPath, ['--import', `data:text/javascript,${encodeURIComponent(code)}`, ...args]);

test('a disk that fills part way through the file', () => {
  const filling = `import fs from 'node:fs';
    const { writeSync } = fs;
    let room = 1000;
    fs.writeSync = (file, bytes, offset, length) => {
      if (file <= 2) return writeSync(file, bytes, offset, length);
      if (room === 0) throw Object.assign(new Error(), { code: 'ENOSPC' });
      room -= writeSync(file, bytes, offset, room);
      return 1000;
    };`;
  expectHarmless('full', 'the disk is full', preloading(filling));
});

test.runIf(onUnix)('a real limit on the size of files', () => {
  expectHarmless('limited', 'larger than this disk', (args) =>
    spawnSync('sh', ['-c', 'ulimit -f 4; exec "$@"', 'sh', process.execPath, ...args]),
  );
});

test.runIf(onUnix)('an unwritable folder, reported before a bake that would take hours', () => {
  const launch = (args) => {
    chmodSync(at(), 0o755);
    chmodSync(at('locked'), 0o555);
    // Permissions do not bind root, so the command gives that up once its code is loaded.
    const asNobody = `import fs from 'node:fs/promises';
      import { syncBuiltinESMExports } from 'node:module';
      const { access } = fs;
      fs.access = (...args) => (process.getuid() === 0 && process.setuid(65534), access(...args));
      syncBuiltinESMExports();`;
    const result = preloading(asNobody)(args);
    chmodSync(at('locked'), 0o755);
    return result;
  };
  expectHarmless('locked', 'permission to write', launch, ['--size', '4096', '--samples', '65536']);
});

test('a worker that dies', () => {
  expectHarmless(
    'dead',
    'A worker thread failed',
    preloading(`process.once('worker', (worker) => worker.once('message', () => worker.terminate()))`),
  );
});

test('a thousand renders and bakes leave memory flat, and the process exits', () => {
  const program = fileURLToPath(new URL('many-jobs.js', import.meta.url));
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--expose-gc', program, at('room.glb'), at('sky.hdr')],
    { encoding: 'utf8' },
  );
  expect([status, stderr]).toEqual([0, '']);
  const [early, late] = JSON.parse(stdout);
  expect(late.heap - early.heap).toBeLessThan(3);
  expect(late.resident - early.resident).toBeLessThan(40);
});
