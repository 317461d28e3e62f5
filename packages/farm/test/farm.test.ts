import { bakeLightmap, bakeOcclusion, render } from '@lambent/bake';
import { connectFarm, FarmError, startWorker } from '@lambent/farm';
import { compose } from '@lambent/math';
import { box, createScene, paintImage, plane, sphere } from '@lambent/scene';
import { Queue } from 'bullmq';
import { describe, expect, test } from 'vitest';
import { freePort, hasRedis } from '../../../tests/support/farm';
import { openFarm, until } from '../../../tests/support/farm-fixture';

const image = paintImage(16, 16, (u, v) => [0.3 + 0.4 * u, 0.3 + 0.4 * v, 1]);
const sceneOf = (intensity = 3) =>
  createScene({
    meshes: [
      { geometry: plane(6), material: { metallic: 0, baseColorMap: { image }, normalMap: { image } } },
      { geometry: box(1), material: { metallic: 0, emissive: [0.5, 0, 0] }, matrix: compose([0.6, 0.5, 0]) },
      { geometry: sphere(0.4), material: { roughness: 0.1 }, matrix: compose([-1, 0.4, 0]) },
    ],
    lights: [
      { type: 'point', position: [-1, 2, 1], intensity, sourceRadius: 0.1 },
      { type: 'directional', direction: [1, -2, 0], bake: 'mixed' },
    ],
    ambient: [0.2, 0.3, 0.4],
  });
const scene = sceneOf();

const lightOf = ({ pages, scene: { probes } }) => ({ pages, probes });
const pixelsOf = ({ data, autoExposure }) => ({ data, autoExposure });
const traced = (options, subject = scene) =>
  render(subject, { width: 128, height: 96, samples: 8, ...options }).then(pixelsOf);

/** Comparing long arrays one number at a time is slow. */
const bytesOf = (value) =>
  JSON.stringify(value, (_, item) =>
    ArrayBuffer.isView(item) ? Buffer.from(item.buffer, item.byteOffset, item.byteLength).toString('base64') : item,
  );
const expectSame = (a, b) => expect(bytesOf(a) === bytesOf(b)).toBe(true);

async function farmWith(context, threads, flagsOf = undefined) {
  const site = await openFarm(context, flagsOf);
  const warnings = [];
  const onWarning = (message) => warnings.push(message);
  const worker = site.own(await startWorker(site.url, { threads, onWarning }));
  const connect = async (options = {}) => {
    const farm = await connectFarm(site.url, { onWarning, ...options });
    site.own({ stop: farm.cancel });
    return farm;
  };
  return { ...site, worker, warnings, connect };
}

describe('a URL', () => {
  test.each([
    'host:6379',
    'http://:hunter2@127.0.0.1',
    'redis://:hunter2#x@127.0.0.1',
    'redis://user:123/hunter2@127.0.0.1',
    'redis://:hunter2%@127.0.0.1',
    'redis://127.0.0.1?password=hunter2',
    'redis://127.0.0.1/hunter2',
  ])('such as %s is refused, and not quoted', async (url) => {
    for (const open of [connectFarm, startWorker]) {
      const error = await open(url).catch((thrown) => thrown);
      expect([error instanceof FarmError, error.cause]).toEqual([true, undefined]);
      expect(error.message).toMatch(/must look like redis:/);
      expect(error.stack).not.toContain('hunter2');
    }
  });

  test('with no Redis behind it is named, without its password', async () => {
    const port = await freePort();
    for (const open of [connectFarm, startWorker])
      await expect(open(`redis://me:hunter2@127.0.0.1:${port}/2`)).rejects.toThrow(
        new FarmError(
          `Redis at redis://127.0.0.1:${port}/2: nothing answers there. Start Redis, or check the host and the port.`,
        ),
      );
  });
});

test('a farm that is not one is refused', async () => {
  await expect(traced({ farm: 'redis://127.0.0.1' })).rejects.toThrow(/result of await connectFarm/);
});

describe.runIf(hasRedis)('on a farm', () => {
  test('each kind of work has the bytes of a local run, and leaves nothing', async (context) => {
    const { connect, jobsDone, redis, warnings } = await farmWith(context, 2);
    const farm = await connect();
    const small = { size: 48, samples: 16 };
    const kinds = [
      (options) => traced(options),
      (options) => traced({ ...options, mode: 'realtime' }),
      (options) => bakeLightmap(scene, { ...small, ...options }).then(lightOf),
      (options) => bakeLightmap(scene, { ...small, texelsPerUnit: 10, probes: false, ...options }).then(lightOf),
      (options) => bakeOcclusion(scene, { ...small, ...options }).then(({ images }) => images),
    ];
    for (const work of kinds) {
      const [before, progress] = [await jobsDone(), []];
      expectSame(await work({ farm, onProgress: (fraction) => progress.push(fraction) }), await work({}));
      expect(await jobsDone()).toBeGreaterThan(before);
      expect([progress.toSorted((a, b) => a - b), progress.at(-1)]).toEqual([progress, 1]);
    }
    expect((await kinds[3]({})).pages.length).toBeGreaterThan(1);
    await farm.close();
    expect([await redis.keys('*'), warnings]).toEqual([[], []]);
  });

  test('a chunk goes once to Redis and once to a worker, and all keys of a run expire', async (context) => {
    const { connect, redis, own } = await farmWith(context, 2);
    const monitor = await redis.monitor();
    own({ stop: () => monitor.disconnect() });
    const moved = { hset: [], hget: [], echo: [] };
    monitor.on(
      'monitor',
      (_, [command, key, field]) => key?.endsWith(':inputs') && field !== 'open' && moved[command]?.push(field),
    );
    const farm = await connect();
    await bakeLightmap(scene, { size: 48, samples: 64, probes: false, farm });
    await redis.echo(':inputs');
    await until(() => moved.echo.length > 0);
    expect(moved.hset.length).toBeGreaterThan(5);
    expect([moved.hset.toSorted(), moved.hget.toSorted()]).toEqual(Array(2).fill([...new Set(moved.hset)].sort()));
    await until(async () =>
      (await Promise.all((await redis.keys('*')).map((key) => redis.ttl(key)))).every((ttl) => ttl >= 0),
    );
  });

  test('a client of the same name takes up what was finished, even with other threads, but not for another scene', async (context) => {
    const { connect, jobsDone, redis } = await farmWith(context, 1);
    const notes = [];
    const jobsFor = async (subject, threads) => {
      const [before, farm] = [await jobsDone(), await connect({ name: 'shot', onNote: (note) => notes.push(note) })];
      expectSame(await traced({ farm, threads, samples: 32 }, subject), await traced({ samples: 32 }, subject));
      await farm.cancel();
      return (await jobsDone()) - before;
    };
    const jobs = await jobsFor(scene, 2);
    expect([jobs > 0, await jobsFor(scene, 1), notes.length]).toEqual([true, 0, 1]);
    expect([await jobsFor(sceneOf(4), 2), notes.length]).toEqual([jobs, 1]);
    await (await connect({ name: 'shot' })).close();
    expect(await redis.keys('*')).toEqual([]);
  });

  test('a signal frees the worker for other work', async (context) => {
    const { connect, activeJobs, redis } = await farmWith(context, 1);
    const [farm, controller] = [await connect(), new AbortController()];
    // This would take the worker hours.
    const endless = bakeOcclusion(scene, { size: 256, samples: 65536, farm, signal: controller.signal });
    await until(async () => {
      const [id] = await redis.lrange('lambent:jobs:active', 0, 0);
      return id && JSON.parse((await redis.hget(`lambent:jobs:${id}`, 'data')) ?? '{}').count === 1;
    });
    controller.abort(new Error('enough'));
    await expect(endless).rejects.toThrow('enough');
    await until(async () => (await activeJobs()) + (await redis.llen('lambent:jobs:wait')) === 0);
    expectSame(await traced({ farm }), await traced());
  });

  test('two clients share a worker, and one that ends does not harm the other', async (context) => {
    const { connect, redis } = await farmWith(context, 2);
    const works = [8, 64].map(async (samples) => {
      const farm = await connect();
      const picture = await traced({ farm, samples }).finally(farm.close);
      expectSame(picture, await traced({ samples }));
    });
    await Promise.all(works);
    expect(await redis.keys('*')).toEqual([]);
  });

  test('a worker refuses another version by name', async (context) => {
    const { connect, warnings } = await farmWith(context, 1);
    const farm = await connect();
    const older = { runTasks: (job) => farm.runTasks({ ...job, version: '0.0.9+feedbeef' }) };
    const refusal = /It runs Lambent \d+\.\d+\.\d+\+[0-9a-f]{8}, and refuses a job from Lambent 0\.0\.9\+feedbeef/;
    await expect(traced({ farm: older })).rejects.toThrow(refusal);
    expect(warnings[0]).toMatch(refusal);
  });

  test('a worker refuses a job that names a path, a kernel that there is not, or memory that is not its own', async (context) => {
    const { connect, redis } = await farmWith(context, 1);
    const farm = await connect();
    let version;
    const changed = (change) => ({
      runTasks(job) {
        ({ version } = job);
        return farm.runTasks({ ...job, ...change });
      },
    });
    await expect(traced({ farm: changed({ kernel: 'constructor' }) })).rejects.toThrow(
      /names a kernel that there is not/,
    );
    await expect(traced({ farm: changed({ regions: [{ start: 0, end: 64 }] }) })).rejects.toThrow(
      /data outside its memory/,
    );

    const queue = new Queue('jobs', { connection: redis, prefix: 'lambent' });
    const data = { kind: 'tasks', version, run: 'a'.repeat(43), stage: ['room.glb'], first: 0, count: 1 };
    const { id } = await queue.add('tasks', data);
    // The job is asked for, as the worker clears an empty queue's events before a listener need have read them.
    await until(async () => (await queue.getJob(id)).finishedOn);
    expect((await queue.getJob(id)).returnvalue).toMatch(/refuses a job that is not as Lambent sends/);
    expectSame(await traced({ farm }), await traced());
  });

  test('a password and a database are used, and a wrong or missing password is named', async (context) => {
    const { port, own } = await openFarm(context, () => ['--requirepass', 'p@ss/word']);
    const url = (credentials) => `redis://${credentials}127.0.0.1:${port}/3`;
    await expect(connectFarm(url(':hunter2@'))).rejects.toThrow(/\/3: it refuses the user or the password\.$/);
    await expect(startWorker(url(''))).rejects.toThrow(/it wants a password/);
    const worker = own(await startWorker(url(':p@ss%2Fword@'), { threads: 1 }));
    const farm = await connectFarm(url('default:p%40ss%2Fword@'));
    expectSame(await traced({ farm }).finally(farm.close), await traced());
    expect(worker.server).toBe(url(''));
  });

  describe.concurrent('that fails', { tags: ['long'] }, () => {
    const long = { width: 512, height: 512, samples: 256 };

    test('a worker of another database does not count', async (context) => {
      const { url } = await farmWith(context, 1);
      await expect(connectFarm(`${url}/1`)).rejects.toThrow(/^No worker is on the farm at redis:.*lambent worker/);
    });

    test('its last worker leaving is told, and then ends the work', async (context) => {
      const { connect, worker, warnings } = await farmWith(context, 1);
      const farm = await connect({ patience: 4 });
      await worker.stop();
      await expect(traced({ farm })).rejects.toThrow(/^No worker is left on the farm/);
      expect(warnings).toEqual([expect.stringMatching(/^No worker is left .* Waiting for up to 4 s/)]);
    });

    test('a job that is lost from the queue is added again', async (context) => {
      const { connect, redis, worker, own, url } = await farmWith(context, 1);
      const farm = await connect();
      await worker.stop();
      const picture = traced({ farm });
      await until(() => redis.llen('lambent:jobs:wait'));
      await new Queue('jobs', { connection: redis, prefix: 'lambent' }).drain();
      own(await startWorker(url, { threads: 1 }));
      expectSame(await picture, await traced());
    });

    test('a Redis that stays away ends the work', async (context) => {
      const { connect, restart } = await farmWith(context, 1);
      const farm = await connect({ patience: 2 });
      await restart(() => expect(traced({ farm })).rejects.toThrow(/^Redis at .* does not answer/));
    });

    test('a Redis that comes back empty is named', async (context) => {
      const { connect, restart, activeJobs } = await farmWith(context, 1);
      const outcome = traced({ ...long, farm: await connect() }).catch((error) => error);
      await until(activeJobs);
      await restart();
      expect((await outcome).message).toMatch(/has lost this run's data\. Turn its persistence on/);
    });

    test('a Redis that is full is named', async (context) => {
      const { connect } = await farmWith(context, 1, () => ['--maxmemory', '4mb']);
      await expect(traced({ ...long, samples: 1, farm: await connect() })).rejects.toThrow(/its memory is full/);
    });
  });
});
