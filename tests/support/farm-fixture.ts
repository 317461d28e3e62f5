import { Redis } from 'ioredis';
import { vi } from 'vitest';
import { startRedis, startWorker } from './farm';

export const until = (isSo) => vi.waitUntil(isSo, { timeout: 60_000, interval: 10 });

/** A Redis of the test's own, with a connection that looks into it. All is stopped when the test ends. */
export async function openFarm({ onTestFinished }, flagsOf = undefined) {
  const server = await startRedis(flagsOf);
  const redis = new Redis(server.url, { lazyConnect: true, retryStrategy: () => 50, maxRetriesPerRequest: null });
  redis.on('error', () => {});
  const running = [];
  onTestFinished(async () => {
    await Promise.all(running.map((each) => each.stop('SIGKILL')));
    redis.disconnect();
    await server.stop();
  });
  return {
    ...server,
    redis,
    /** Stops this too at the test's end. */
    own(thing) {
      running.push(thing);
      return thing;
    },
    async addWorker(threads = 1, url = server.url, env = {}) {
      return this.own(await startWorker(url, threads, env));
    },
    activeJobs: () => redis.llen('lambent:jobs:active'),
    async results() {
      const [key] = await redis.keys('lambent:*:results');
      return key ? redis.hkeys(key) : [];
    },
    /** How often workers have stored a result, which is the one use of this command. */
    async jobsDone() {
      return Number((await redis.info('commandstats')).match(/cmdstat_hsetnx:calls=(\d+)/)?.[1] ?? 0);
    },
  };
}
