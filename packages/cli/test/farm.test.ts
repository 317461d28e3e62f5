// The commands on a farm of real processes. The queue's own faults are in the tests of @lambent/farm.

import { execFileSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { plane } from '@lambent/scene';
import { describe, expect, test } from 'vitest';
import { CLI, lambent } from '../../../tests/support/cli';
import { freePort, hasRedis, launch, launchLambent } from '../../../tests/support/farm';
import { openFarm, until } from '../../../tests/support/farm-fixture';
import { fixture, scratchFolder } from '../../../tests/support/files';
import { bytesOf } from '../../../tests/support/gltf';
import { primitiveOf, roomGltf } from '../../../tests/support/room';
import { writeSampleFiles } from '../../../tests/support/sample-files';

const at = scratchFolder();
writeSampleFiles(at);
const onLinux = process.platform === 'linux';

/** The room with a floor whose texture is another file, and with two variants. */
function writeTiled(name, uri) {
  const json = roomGltf(({ materials, meshes, extensions, extensionsUsed }, helpers) => {
    const floor = primitiveOf(helpers, plane(6), 2);
    floor.attributes.TEXCOORD_0 = helpers.accessor(plane(6).uvs[0], 2);
    floor.extensions = { KHR_materials_variants: { mappings: [{ material: 1, variants: [1] }] } };
    return {
      extensionsUsed: [...extensionsUsed, 'KHR_materials_variants', 'EXT_unheard_of'],
      extensions: { ...extensions, KHR_materials_variants: { variants: [{ name: 'tiled' }, { name: 'red' }] } },
      images: [{ uri }],
      textures: [{ source: 0 }],
      materials: [...materials, { pbrMetallicRoughness: { baseColorTexture: { index: 0 }, metallicFactor: 0 } }],
      meshes: [{ primitives: [floor] }, meshes[1]],
    };
  });
  mkdirSync(dirname(at(name)), { recursive: true });
  writeFileSync(at(name), bytesOf(json));
}
writeTiled('tiled.gltf', 'tiles.png');
writeTiled('bare.gltf', 'gone.png');
writeTiled('inner/nosy.gltf', '../tiles.png');
writeFileSync(at('junk.glb'), 'junk');
writeFileSync(at('broken.gltf'), '{ "asset": { "version": "2.0" }, "buffers": 3 }');
writeFileSync(at('empty.gltf'), '{ "asset": { "version": "2.0" } }');
const spot = { type: 'spot', position: [0, 3, 1], direction: [0, -1, -0.2], intensity: 30, cookie: 'window.png' };
writeFileSync(at('lit.json'), JSON.stringify({ environment: { image: 'sky.hdr', rotation: 40 }, lights: [spot] }));

/** Starts a command whose files go in a folder of this name. */
const start = (folder, [output, words], ...more) =>
  launchLambent([...words.split(' '), '-o', `${folder}/${output}`, '--json', ...more], { cwd: at() });

/** All that a user gets of a command but its times, and the order of its lines. */
async function outcomeOf(folder, running) {
  const { status, stdout, stderr } = await running.ended;
  const names = existsSync(at(folder)) ? readdirSync(at(folder)) : [];
  return {
    status,
    json: JSON.parse(stdout.replaceAll(`"${folder}/`, '"'), (key, value) => (key === 'seconds' ? undefined : value)),
    lines: stderr.split('\n').sort(),
    files: Object.fromEntries(names.map((name) => [name, readFileSync(at(folder, name), 'base64')])),
  };
}

const localRuns = new Map();
let folders = 0;
const newFolder = () => `out${folders++}`;
const run = (command, ...more) => {
  const folder = newFolder();
  return outcomeOf(folder, start(folder, command, ...more));
};
function locally(command) {
  if (!localRuns.has(command)) localRuns.set(command, run(command));
  return localRuns.get(command);
}

const LIGHTMAP = ['lit.glb', 'bake lightmap tiled.gltf --size 48 --samples 16 --recipe lit.json'];
const BATCH = [
  '{name}-{variant}.png',
  'render room.glb junk.glb tiled.gltf bare.gltf inner/nosy.gltf absent.glb broken.gltf empty.gltf --variant all --size 48 --samples 4 --recipe lit.json',
];
const OTHERS = [
  ['ao.glb', 'bake ao room.glb --size 64 --samples 16'],
  ['shot.exr', 'render tiled.gltf --size 96 --samples 8 --ground --ies 1=downlight.ies'],
  ['{frame}.webp', `render porch.glb --turntable 3 --size 48 --samples 4 --time 1 --ies 1=downlight.ies`],
  ['{frame}.png', `render ${fixture('metal-black.gltf')} --turntable 2 --size 48 --samples 4`],
];
/** These last long enough to be broken into. */
const SLOW_BAKE = ['lit.glb', 'bake lightmap room.glb --size 192 --samples 512 --no-probes'];
const SLOW_BATCH = ['{frame}.png', 'render room.glb --turntable 8 --size 128 --samples 16'];
const ENDLESS_BATCH = ['{name}.png', 'render room.glb porch.glb --size 2048 --samples 4096'];

test('--farm without the package says what to install', () => {
  cpSync(dirname(CLI), at('alone'), { recursive: true });
  writeFileSync(at('alone/package.json'), '{ "type": "module" }');
  for (const words of ['render room.glb -o x.png --farm redis://127.0.0.1', 'worker']) {
    const { status, stderr } = spawnSync(process.execPath, [at('alone/lambent.js'), ...words.split(' ')], {
      cwd: at(),
    });
    expect([status, String(stderr)]).toEqual([
      1,
      expect.stringMatching(/^lambent: --farm needs the package @lambent\/farm\. Install/),
    ]);
  }
});

test('a URL in the wrong place is quoted without its password', () => {
  const url = 'redis://me:hunter2 x@127.0.0.1';
  for (const words of [
    ['bake', 'dfg', '-o', at('x.exr'), `--farm=${url}`, '--json'],
    ['render', url, '-o', at('x.png'), '--json'],
  ]) {
    const { status, stdout, stderr } = lambent(...words);
    expect([status, stdout, stderr]).toEqual([1, ...Array(2).fill(expect.stringContaining('redis://***@127.0.0.1'))]);
    expect(stdout + stderr).not.toContain('hunter2');
  }
});

test('the environment gives the URL, and only with the flag', async () => {
  const port = await freePort();
  const render = (url, ...flags) =>
    launchLambent(['render', at('room.glb'), '-o', at('env.png'), '--size', '8', '-q', ...flags], {
      env: { ...process.env, LAMBENT_FARM: url },
    }).ended;
  const url = `redis://127.0.0.1:${port}`;
  expect(await Promise.all([render(url), render(url, '--farm'), render('', '--farm')])).toMatchObject([
    { status: 0, stderr: '' },
    { status: 1, stderr: expect.stringContaining(`Redis at ${url}: nothing answers`) },
    { status: 1, stderr: expect.stringContaining('in LAMBENT_FARM') },
  ]);
});

describe.runIf(hasRedis)('on a farm', () => {
  async function expectAsLocal(site, command, url = site.url) {
    const before = await site.jobsDone();
    const [there, here] = await Promise.all([run(command, '--farm', url), locally(command)]);
    expect(there).toEqual(here);
    expect(await site.jobsDone()).toBeGreaterThan(before);
    expect(await site.redis.keys('*')).toEqual([]);
    return here;
  }

  test('a batch is as a local one, and each bad file fails alone', async (context) => {
    const site = await openFarm(context);
    await site.addWorker();
    const { status, json, files } = await expectAsLocal(site, BATCH);
    expect([status, Object.keys(files)]).toEqual([
      1,
      ['bare-red.png', 'empty-default.png', 'nosy-red.png', 'room-default.png', 'tiled-red.png', 'tiled-tiled.png'],
    ]);
    expect(json.errors.map(({ error }) => error)).toEqual(
      [
        /^junk.glb: it is not glTF/,
        /^bare.gltf: cannot read "gone.png"/,
        /^inner.nosy.gltf: .*--allow-dir/,
        /^absent.glb: there is no such/,
        /^broken.gltf: /,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test.for([1, 3])('with %i workers, each command is as a local one', { tags: ['long'] }, async (count, context) => {
    const site = await openFarm(context);
    const workers = await Promise.all(Array.from({ length: count }, () => site.addWorker()));
    for (const command of [LIGHTMAP, ...OTHERS]) expect((await expectAsLocal(site, command)).status).toBe(0);
    if (count > 1) await expectAsLocal(site, BATCH);
    for (const worker of workers) expect(await worker.stop()).toMatchObject({ signal: 'SIGTERM', stderr: '' });
  });

  describe.concurrent.runIf(onLinux)('that is broken into', { tags: ['long'] }, () => {
    async function begin(site, command) {
      const folder = newFolder();
      const again = () => site.own(start(folder, command, '--farm', site.url));
      return { folder, client: again(), again };
    }

    async function expectLocalFiles(site, folder, client, command) {
      const [{ status, files, lines }, here] = await Promise.all([outcomeOf(folder, client), locally(command)]);
      expect([status, files], lines.join('\n')).toEqual([0, here.files]);
      await until(async () => (await site.redis.dbsize()) === 0);
      return lines;
    }

    const childrenOf = ({ child: { pid } }) =>
      readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean).map(Number);

    test.for([
      ['a bake', SLOW_BAKE],
      ['a batch', SLOW_BATCH],
    ])("a killed worker's part of %s goes to another", async ([, command], context) => {
      const site = await openFarm(context);
      const doomed = await site.addWorker();
      const { folder, client } = await begin(site, command);
      await until(async () => (await site.jobsDone()) > 1);
      // It is frozen first, to be sure that it dies with a job.
      await until(async () => {
        doomed.child.kill('SIGSTOP');
        await site.redis.ping();
        return (await site.activeJobs()) > 0 || !doomed.child.kill('SIGCONT');
      });
      await site.addWorker();
      await doomed.stop('SIGKILL');
      await expectLocalFiles(site, folder, client, command);
    });

    test('a bake outlives Redis, which has persistence on', async (context) => {
      const site = await openFarm(context, () => ['--appendonly', 'yes']);
      await site.addWorker(2);
      const { folder, client } = await begin(site, SLOW_BAKE);
      await until(async () => (await site.jobsDone()) > 40);
      await site.restart(() => until(() => client.printed.stderr.includes('does not answer. Waiting')));
      await expectLocalFiles(site, folder, client, SLOW_BAKE);
      expect(await site.jobsDone()).toBeGreaterThan(0);
    });

    test('a bake that is killed and started again repeats no job whose result was kept', async (context) => {
      const site = await openFarm(context);
      const worker = await site.addWorker();
      const { folder, client, again } = await begin(site, SLOW_BAKE);
      // The early, cheap stages have 16 jobs each, and their results are not kept.
      await until(async () => (await site.results()).length > 20);
      worker.child.kill('SIGSTOP');
      await client.stop('SIGKILL');
      const finished = await site.results();
      const monitor = await site.redis.monitor();
      site.own({ stop: () => monitor.disconnect() });
      const stored = [];
      monitor.on('monitor', (_, [command, , id]) => command === 'HSETNX' && stored.push(id));
      worker.child.kill('SIGCONT');
      const lines = await expectLocalFiles(site, folder, again(), SLOW_BAKE);
      expect(lines).toContainEqual(expect.stringContaining('finished work from an earlier start'));
      expect([finished.length > 0, stored.length > 0]).toEqual([true, true]);
      expect(stored.filter((id) => finished.includes(id))).toEqual([]);
    });

    test('a batch that is stopped and started again renders only the pictures that it lacks', async (context) => {
      const site = await openFarm(context);
      await site.addWorker();
      const { folder, client, again } = await begin(site, SLOW_BATCH);
      await until(() => existsSync(at(folder, '003.png')));
      expect(await client.stop('SIGINT')).toMatchObject({ signal: 'SIGINT', stdout: '', stderr: '' });
      const [finished, before, { ino }] = [
        await site.results(),
        await site.jobsDone(),
        statSync(at(folder, '000.png')),
      ];
      rmSync(at(folder, '001.png'));
      writeFileSync(at(folder, '002.png'), 'changed');
      await expectLocalFiles(site, folder, again(), SLOW_BATCH);
      expect([(await site.jobsDone()) - before, statSync(at(folder, '000.png')).ino]).toEqual([
        8 - finished.length + 2,
        ino,
      ]);
    });

    test('Ctrl-C ends the processes of the workers, and leaves no file and no key', async (context) => {
      const site = await openFarm(context);
      const worker = await site.addWorker();
      const { folder, client } = await begin(site, ENDLESS_BATCH);
      await until(() => childrenOf(worker).length > 0);
      expect(await client.stop('SIGINT')).toMatchObject({ signal: 'SIGINT', stdout: '', stderr: '' });
      await until(async () => childrenOf(worker).length + (await site.redis.dbsize()) === 0);
      expect([existsSync(at(folder)), worker.printed.stderr]).toEqual([false, '']);
    });

    test('a worker that is stopped hands its job back', async (context) => {
      const site = await openFarm(context);
      const worker = await site.addWorker();
      await begin(site, ENDLESS_BATCH);
      await until(async () => childrenOf(worker).length > 0 && (await site.redis.llen('lambent:jobs:wait')) === 1);
      await worker.stop();
      expect([await site.activeJobs(), await site.redis.llen('lambent:jobs:wait')]).toEqual([0, 2]);
    });

    test('a model that ends its process each time, or is too large, fails alone', async (context) => {
      const site = await openFarm(context);
      const worker = await site.addWorker(1, site.url, { NODE_OPTIONS: '--max-old-space-size=96' });
      writeFileSync(at('greedy.gltf'), JSON.stringify({ asset: { version: '2.0' }, nodes: Array(300_000).fill({}) }));
      cpSync(at('room.glb'), at('huge.glb'));
      truncateSync(at('huge.glb'), 2 ** 30 + 1);
      const { files, json } = await run(
        ['{name}.png', 'render greedy.gltf huge.glb room.glb --size 16'],
        '--farm',
        site.url,
      );
      expect([Object.keys(files), worker.child.exitCode]).toEqual([['room.png'], null]);
      expect(json.errors.map(({ error }) => error)).toEqual([
        expect.stringMatching(/^greedy.gltf: The worker on .* failed: its process ended with SIG/),
        expect.stringMatching(/^huge.glb: it is larger than the limit of 1024 MB .* Render it alone/),
      ]);
    });

    test('a worker of another build refuses a batch, and names both', async (context) => {
      const site = await openFarm(context);
      await site.addWorker();
      cpSync(dirname(CLI), at('other/dist'), { recursive: true });
      cpSync(`${dirname(CLI)}/../node_modules/@lambent/farm`, at('other/node_modules/@lambent/farm'));
      writeFileSync(at('other/package.json'), '{ "type": "module" }');
      writeFileSync(at('other/dist/more.js'), 'export {};');
      const words = [
        at('other/dist/lambent.js'),
        ...ENDLESS_BATCH[1].split(' '),
        '-o',
        'other/{name}.png',
        '--farm',
        site.url,
      ];
      const { status, stderr } = await launch(process.execPath, words, { cwd: at() }).ended;
      const [, own, other] =
        stderr.match(/^lambent: .*It runs Lambent (\S+), and refuses a job from Lambent (\S+)\. .*\n$/) ?? [];
      expect([status, own === other], stderr).toEqual([1, false]);
    });

    test('rediss:// needs a certificate that is trusted, and prints no password', async (context) => {
      const [key, certificate, tlsPort] = [at('key.pem'), at('certificate.pem'), await freePort()];
      const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=farm -addext subjectAltName=IP:127.0.0.1';
      execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], { stdio: 'pipe' });
      const user = '--user lambent on >hunter2 ~lambent:* &lambent:* +@all -@admin'.split(' ');
      const tls = [
        '--tls-port',
        tlsPort,
        '--tls-cert-file',
        certificate,
        '--tls-key-file',
        key,
        '--tls-auth-clients',
        'no',
      ];
      const site = await openFarm(context, () => [...tls, ...user]);
      const url = `rediss://lambent:hunter2@127.0.0.1:${tlsPort}`;
      const worker = await site.addWorker(1, url, { NODE_EXTRA_CA_CERTS: certificate });
      const [output, words] = OTHERS[0];
      const bake = (trusted) =>
        launchLambent([...words.split(' '), '-o', `tls/${output}`, '--json', '--farm', url], {
          cwd: at(),
          env: { ...process.env, NODE_EXTRA_CA_CERTS: trusted },
        });
      const refused = await bake(undefined).ended;
      expect(refused.stderr).toMatch(/its certificate is not trusted/);
      expect(await outcomeOf('tls', bake(certificate))).toEqual(await locally(OTHERS[0]));
      expect(JSON.stringify([refused, worker.printed])).not.toContain('hunter2');
    });
  });
});
