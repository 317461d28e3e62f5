/** Keeps what was made for each key, until it has gone unused for some frames. */
export class Cache<Key, Value> {
  private readonly entries = new Map<Key, { value: Value; lastUsed: number }>();
  private frame = 0;
  private usedCount = 0;

  constructor(
    /** How many frames a value outlives its last use. */
    private readonly grace: number,
    private readonly release: (value: Value) => void = () => {},
  ) {}

  /** `refresh` runs on a value's first use in each frame, whether it is new or not. */
  get(key: Key, create: (key: Key) => Value, refresh?: (value: Value) => void): Value {
    let entry = this.entries.get(key);
    if (!entry) {
      entry = { value: create(key), lastUsed: -1 };
      this.entries.set(key, entry);
    }
    if (entry.lastUsed !== this.frame) {
      refresh?.(entry.value);
      entry.lastUsed = this.frame;
      this.usedCount++;
    }
    return entry.value;
  }

  keys(): Iterable<Key> {
    return this.entries.keys();
  }

  drop(key: Key): void {
    const entry = this.entries.get(key);
    this.entries.delete(key);
    if (entry) this.release(entry.value);
  }

  /** Call it before each frame, even if the last one threw. */
  beginFrame(): void {
    this.frame++;
    this.usedCount = 0;
  }

  /** Releases the values whose grace has run out. */
  sweep(): void {
    if (this.usedCount === this.entries.size) return;
    for (const [key, { lastUsed }] of this.entries)
      if (lastUsed < 0 || this.frame - lastUsed > this.grace) this.drop(key);
  }
}

/** This many frames let scenes that one renderer draws in turn keep their buffers and textures. */
export const GPU_GRACE_FRAMES = 8;
