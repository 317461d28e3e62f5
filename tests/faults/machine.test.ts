// The machine fails, or a program runs for long. A signal during a bake is in cli/lightmap.test.ts.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  chownSync,
  closeSync,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { CLI, lambent } from '../support/cli';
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

describe('a command with two outputs', () => {
  /** Runs it over earlier files, with `action` as the body of one call of a function of node:fs. */
  function interrupted(name, method, call, action) {
    mkdirSync(at(name));
    const outputs = ['lamp.json', 'lamp.svg'].map((file) => at(name, file));
    for (const output of outputs) writeFileSync(output, 'earlier');
    const { status, signal, stdout, stderr } = preloading(`import fs from 'node:fs';
      import { syncBuiltinESMExports } from 'node:module';
      const real = fs.${method};
      let calls = 0;
      fs.${method} = (...args) => {
        if (++calls === ${call}) ${action};
        return real(...args);
      };
      syncBuiltinESMExports();`)([CLI, 'bake', 'ies', at('downlight.ies'), '-o', outputs[0], '--plot', outputs[1]]);
    expect([readdirSync(at(name)).sort(), String(stdout)]).toEqual([['lamp.json', 'lamp.svg'], '']);
    const kept = outputs.map((output) => readFileSync(output, 'utf8') === 'earlier');
    return { ending: signal ?? status, kept, stderr: String(stderr) };
  }

  // The process signals itself, so the signal comes at the same step on every run.
  test.runIf(onUnix).each([
    ['SIGINT', 'writeSync', 1, true],
    ['SIGTERM', 'writeSync', 1, true],
    ['SIGHUP', 'writeSync', 2, true],
    ['SIGTERM', 'fsyncSync', 2, true],
    ['SIGINT', 'renameSync', 1, false],
  ])('dies by %s at %s call %i, with both files old or both new', (signal, method, call, kept) => {
    expect(interrupted(signal + method, method, call, `process.kill(process.pid, '${signal}')`)).toEqual({
      ending: signal,
      kept: [kept, kept],
      stderr: '',
    });
  });

  test('keeps both earlier files if the second cannot be written', () => {
    expect(interrupted('second', 'writeSync', 2, "throw Object.assign(new Error(), { code: 'ENOSPC' })")).toEqual({
      ending: 1,
      kept: [true, true],
      stderr: expect.stringMatching(/^lambent: --plot .*the disk is full/),
    });
  });
});

const bakeCookie = (output) => ['bake', 'cookie', '--size', '4', '-o', output];

describe.runIf(onUnix)('a file that is replaced', () => {
  test.each([0o666, 0o600])('keeps its mode of %i, its owner and its links', (mode) => {
    const [file, link] = [at(`${mode}.json`), at(`${mode}-link.json`)];
    writeFileSync(file, 'earlier');
    chmodSync(file, mode);
    if (process.getuid() === 0) chownSync(file, 1234, 5678);
    symlinkSync(file, link);
    const { uid, gid } = statSync(file);
    const { status } = spawnSync('sh', [
      '-c',
      'umask 022; exec "$@"',
      'sh',
      process.execPath,
      CLI,
      ...bakeCookie(link),
    ]);
    expect([status, lstatSync(link).isSymbolicLink(), JSON.parse(readFileSync(file, 'utf8')).width]).toEqual([
      0,
      true,
      4,
    ]);
    expect(statSync(file)).toMatchObject({ mode: 0o100000 | mode, uid, gid });
  });

  test('may be the missing end of a link, but not a link to another output', () => {
    symlinkSync('later/end.json', at('dangling.json'));
    expect(lambent(...bakeCookie(at('dangling.json'))).status).toBe(0);
    expect([lstatSync(at('dangling.json')).isSymbolicLink(), existsSync(at('later/end.json'))]).toEqual([true, true]);
    symlinkSync('twin.json', at('twin.svg'));
    expect(
      lambent('bake', 'ies', at('downlight.ies'), '-o', at('twin.json'), '--plot', at('twin.svg')).stderr,
    ).toContain('names that file too');
  });
});

describe.each([
  ['--json', [...bakeCookie(at('printed.json')), '--json']],
  ['--help', ['--help']],
])('what %s prints', (_, args) => {
  test.runIf(existsSync('/dev/full'))('is a failure if the disk is full', () => {
    const full = openSync('/dev/full', 'w');
    const { status, stderr } = spawnSync(process.execPath, [CLI, ...args], { stdio: ['ignore', full, 'pipe'] });
    closeSync(full);
    expect([status, String(stderr)]).toEqual([1, expect.stringMatching(/^lambent: .*standard output.*ENOSPC.*\n$/)]);
  });

  test.runIf(onUnix)('is dropped quietly if its reader has left', async () => {
    // The shell waits for a line, which is sent only once the pipe is closed.
    const child = spawn('sh', ['-c', 'read line; exec "$@"', 'sh', process.execPath, CLI, ...args]);
    await once(child.stdout.destroy(), 'close');
    child.stdin.end('\n');
    expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
  });
});

test('a thousand renders and bakes leave memory flat, and the process exits', { tags: ['long'] }, () => {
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
