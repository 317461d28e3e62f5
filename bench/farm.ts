// Two workers of one thread against two local threads, with Redis and the client on the same cores. It also measures what
// limits a larger farm: the time that only the client can spend, and the bytes that move.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { hasRedis, launch, type Running, startRedis, startWorker } from '../tests/support/farm';
import {
  CLI,
  check,
  corpusFile,
  cost,
  type Figure,
  inRepository,
  scratchFile,
  timeLambent,
  Unavailable,
} from './harness';

const PRODUCTS = ['ClearCoatCarPaint', 'ClearcoatWicker', 'GlassBrokenWindow', 'GlassVaseFlowers', 'TransmissionTest'];
const BATCH = 100;
const SAMPLE_MS = 20;

/** The estimates are for workers of this many threads, and for Redis and the client on links of this many MB/s each way. */
const WORKER_THREADS = 8;
const LINK_RATE = 1000;
const FARM_SIZES = [10, 100, 1000];

const PRINT_CPU = `data:text/javascript,process.on('exit', () => { const { user, system } = process.cpuUsage(); console.log((user + system) / 1e6); })`;

interface FarmRun {
  seconds: number;
  /** The seconds in which the queue was empty, and the client's processor time. */
  emptySeconds: number;
  clientSeconds: number;
  /** These are in MB: what one worker reads, what both write, and all that Redis sends. */
  inputs: number;
  results: number;
  sent: number;
  peak: number;
}

/** The MB that a process has read and written, as Linux counts them. */
function trafficOf({ child }: Running): number[] {
  const counts = readFileSync(`/proc/${child.pid}/io`, 'utf8');
  return ['rchar', 'wchar'].map((field) => Number(counts.match(`${field}: (\\d+)`)?.[1]) / 1e6);
}

async function runOnFarm(args: string[]): Promise<FarmRun> {
  const server = await startRedis();
  const workers = await Promise.all([startWorker(server.url), startWorker(server.url)]);
  const redis = new Redis(server.url);
  try {
    const before = workers.map(trafficOf);
    const start = performance.now();
    const command = [CLI, ...args, '--threads', '2', '--quiet', '--farm', server.url];
    const client = launch(process.execPath, ['--import', PRINT_CPU, ...command]);
    let emptySeconds = 0;
    for (let last = start; client.child.exitCode === null; last = performance.now()) {
      await sleep(SAMPLE_MS);
      if (!(await redis.exists('lambent:jobs:wait', 'lambent:jobs:active')))
        emptySeconds += (performance.now() - last) / 1000;
    }
    const seconds = (performance.now() - start) / 1000;
    const { status, stdout, stderr } = await client.ended;
    check(status === 0 && (await redis.dbsize()) === 0, `the farm failed, or left keys. ${stderr}`);
    const info = await redis.info();
    const megabytes = (field: string): number => Number(info.match(`${field}:(\\d+)`)?.[1]) / 1e6;
    const [sent, peak] = ['total_net_output_bytes', 'used_memory_peak'].map(megabytes);
    const [first, second] = workers.map((worker, i) => trafficOf(worker).map((count, way) => count - before[i][way]));
    const [inputs, results] = [Math.max(first[0], second[0]), first[1] + second[1]];
    return { seconds, emptySeconds, clientSeconds: Number(stdout), inputs, results, sent, peak };
  } finally {
    redis.disconnect();
    await Promise.all(workers.map((worker) => worker.stop()));
    await server.stop();
  }
}

/** Runs a command here and on a farm, each into a folder of its own, and checks that the files are the same. */
async function compare(name: string, args: string[], output: string): Promise<FarmRun & { local: number }> {
  const [here, there] = ['local', 'farm'].map((place) => scratchFile(`${name}-${place}`));
  const local = timeLambent(...args, '-o', `${here}/${output}`, '--threads', '2').seconds;
  const run = await runOnFarm([...args, '-o', `${there}/${output}`]);
  for (const file of readdirSync(here))
    check(readFileSync(`${here}/${file}`).equals(readFileSync(`${there}/${file}`)), `the farm's ${file} differs`);
  return { ...run, local };
}

/** Spaces after a GLB's JSON move all its other bytes, so that no two copies share a chunk. */
function writeProducts(): string[] {
  mkdirSync(scratchFile('products'));
  return Array.from({ length: BATCH }, (_, index) => {
    const glb = readFileSync(corpusFile(`materials/${PRODUCTS[index % PRODUCTS.length]}.glb`));
    const jsonEnd = 20 + glb.readUInt32LE(12);
    const copy = Buffer.concat([glb.subarray(0, jsonEnd), Buffer.alloc(4 * index, ' '), glb.subarray(jsonEnd)]);
    copy.writeUInt32LE(copy.length, 8);
    copy.writeUInt32LE(jsonEnd - 20 + 4 * index, 12);
    writeFileSync(scratchFile(`products/${index}.glb`), copy);
    return scratchFile(`products/${index}.glb`);
  });
}

function* measureBake(name: string, run: FarmRun & { local: number }): Iterable<Figure> {
  const { inputs, results } = run;
  const threadSeconds = 2 * (run.seconds - run.emptySeconds);
  yield cost(`${name} on two workers`, 's', run.seconds, 'two local threads', run.local);
  yield { work: `${name}, on the client alone`, value: run.emptySeconds, unit: 's' };
  yield { work: `${name}, on workers`, value: threadSeconds, unit: 'thread-seconds' };
  yield { work: `${name}, to each worker`, value: inputs, unit: 'MB' };
  yield { work: `${name}, back from all`, value: results, unit: 'MB' };
  yield { work: `${name}, most in Redis`, value: run.peak, unit: 'MB' };
  for (const workers of FARM_SIZES) {
    const seconds =
      run.emptySeconds + threadSeconds / (WORKER_THREADS * workers) + (workers * inputs + results) / LINK_RATE;
    yield cost(`${name} on ${workers} workers, estimated`, 's', seconds, 'two local threads', run.local);
  }
}

function* measureBatch(name: string, run: FarmRun & { local: number }): Iterable<Figure> {
  const [client, moved] = [run.clientSeconds / BATCH, run.sent / BATCH];
  const worker = (2 * run.seconds - run.clientSeconds) / BATCH;
  yield cost(`${name} on two workers`, 's', run.seconds, 'two local threads', run.local);
  yield { work: 'A product, on the client', value: 1000 * client, unit: 'ms' };
  yield { work: 'A product, on a worker', value: worker, unit: 'thread-seconds' };
  yield { work: 'A product, through Redis', value: moved, unit: 'MB' };
  yield { work: `${name}, most in Redis`, value: run.peak, unit: 'MB' };
  for (const workers of FARM_SIZES) {
    const seconds = Math.max(worker / (WORKER_THREADS * workers), client, moved / LINK_RATE);
    yield cost(
      `A product on ${workers} workers, estimated`,
      'ms',
      1000 * seconds,
      'two local threads',
      (1000 * run.local) / BATCH,
    );
  }
}

export async function* measure(): AsyncIterable<Figure> {
  if (!hasRedis) throw new Unavailable('redis-server is not installed. On Debian: apt-get install redis-server');
  const bake = ['bake', 'lightmap', corpusFile('gltf/hotel-room.glb'), '--env', corpusFile('env/noon_grass_1k.hdr')];
  yield* measureBake('The hotel', await compare('hotel', bake, 'lit.glb'));
  const level = ['bake', 'lightmap', inRepository('tests/fixtures/modular-level.glb'), '--texels-per-unit', '30'];
  yield* measureBake('The level', await compare('level', level, 'lit.glb'));
  const batch = ['render', ...writeProducts(), '--size', '256', '--ground', '--background', 'white'];
  yield* measureBatch(`${BATCH} products`, await compare('batch', batch, '{name}.webp'));
}
