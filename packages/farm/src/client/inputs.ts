import type { Redis } from 'ioredis';
import { CHUNK_BYTES, digest, inputsKey } from '../protocol';

/** Bytes that a farm has named by their content. They must not change until the parcel is released. */
export interface Parcel {
  readonly bytes: Uint8Array;
  /** The digest of each chunk. */
  readonly digests: readonly string[];
}

/** This many chunks are on their way at once. */
const UPLOADS = 8;

const chunkOf = (bytes: Uint8Array, index: number): Uint8Array =>
  bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES);

export function parcelOf(bytes: Uint8Array): Parcel {
  const length = Math.ceil(bytes.length / CHUNK_BYTES);
  return { bytes, digests: Array.from({ length }, (_, index) => digest(chunkOf(bytes, index))) };
}

/** A run's inputs in Redis. A chunk is sent once, and is deleted when no parcel that has it is held. */
export class Inputs {
  private readonly key: string;
  private readonly chunks = new Map<string, { holders: number; sent?: Promise<void> }>();

  constructor(
    private readonly redis: Redis,
    run: string,
    private readonly signal: AbortSignal,
  ) {
    this.key = inputsKey(run);
  }

  hold({ digests }: Pick<Parcel, 'digests'>): void {
    for (const name of digests) {
      const chunk = this.chunks.get(name) ?? { holders: 0 };
      chunk.holders++;
      this.chunks.set(name, chunk);
    }
  }

  release({ digests }: Pick<Parcel, 'digests'>): void {
    for (const name of digests) {
      const chunk = this.chunks.get(name);
      if (!chunk || --chunk.holders > 0) continue;
      this.chunks.delete(name);
      // A chunk that cannot be deleted now goes with the rest of the run.
      this.redis.hdel(this.key, name).catch(() => {});
    }
  }

  /** Sends what Redis lacks of some parcels that are held. */
  async send(parcels: readonly Parcel[], signal?: AbortSignal): Promise<void> {
    const pieces = parcels
      .flatMap(({ bytes, digests }) => digests.map((name, index) => ({ bytes, name, index })))
      .values();
    const sendInTurn = async (): Promise<void> => {
      for (const { bytes, name, index } of pieces) {
        signal?.throwIfAborted();
        const chunk = this.chunks.get(name);
        if (!chunk) throw new TypeError('A parcel was used after it was released.');
        // The bytes are copied, as a job that is cancelled frees its memory at once.
        chunk.sent ??= this.sendChunk(name, Buffer.from(chunkOf(bytes, index)));
        await chunk.sent;
      }
    };
    await Promise.all(Array.from({ length: UPLOADS }, sendInTurn));
  }

  private async sendChunk(name: string, bytes: Buffer): Promise<void> {
    if (await this.redis.hexists(this.key, name)) return;
    // A write after the run's end would bring its key back.
    this.signal.throwIfAborted();
    await this.redis.hset(this.key, name, bytes);
  }
}
