import type { Redis } from 'ioredis';
import { LRUCache } from 'lru-cache';
import { digest, inputsKey } from '../protocol';
import { FarmError } from '../server';

/** Chunks are kept up to this many bytes, so that files which share some fetch them once. */
const CACHE_BYTES = 2 ** 29;

/** This many chunks are on their way at once. */
const DOWNLOADS = 8;

/** A chunk is not there, which is no fault if its run has just ended. */
export class MissingInput extends FarmError {}

/** The inputs that a worker has fetched. */
export class Downloads {
  private readonly cache: LRUCache<string, Buffer, { run: string; name: string }>;

  constructor(redis: Redis) {
    this.cache = new LRUCache({
      maxSize: CACHE_BYTES,
      sizeCalculation: (bytes) => bytes.length,
      ignoreFetchAbort: true,
      async fetchMethod(_key, _stale, { context: { run, name } }) {
        const bytes = await redis.hgetBuffer(inputsKey(run), name);
        if (bytes && digest(bytes) === name) return bytes;
        throw new MissingInput("Redis has lost this run's data. Turn its persistence on, and start again.");
      },
    });
  }

  /** Passes each chunk to `use` as it comes. Nothing is passed once this has settled. */
  async each(run: string, digests: readonly string[], use: (bytes: Buffer, index: number) => void): Promise<void> {
    const entries = digests.entries();
    const fetchInTurn = async (): Promise<void> => {
      for (const [index, name] of entries)
        use(await this.cache.forceFetch(run + name, { context: { run, name } }), index);
    };
    for (const outcome of await Promise.allSettled(Array.from({ length: DOWNLOADS }, fetchInTurn)))
      if (outcome.status === 'rejected') throw outcome.reason;
  }

  async whole(run: string, digests: readonly string[]): Promise<Buffer> {
    const chunks: Buffer[] = [];
    await this.each(run, digests, (bytes, index) => {
      chunks[index] = bytes;
    });
    return Buffer.concat(chunks);
  }

  clear(): void {
    this.cache.clear();
  }
}
