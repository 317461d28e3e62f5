/** Keeps what was made for each key, until it has gone unused for some frames. */
export class Cache<Key, Value> {
  private readonly entries = new Map<Key, { value: Value; frame: number }>();
  private frame = 0;
  private used = 0;

  constructor(
    /** How many frames a value outlives its last use. */
    private readonly grace: number,
    private readonly release: (value: Value) => void = () => {},
  ) {}

  /** `refresh` runs on a value's first use in each frame, whether it is new or not. */
  get(key: Key, create: (key: Key) => Value, refresh?: (value: Value) => void): Value {
    let entry = this.entries.get(key);
    if (!entry) {
      entry = { value: create(key), frame: -1 };
      this.entries.set(key, entry);
    }
    if (entry.frame !== this.frame) {
      refresh?.(entry.value);
      entry.frame = this.frame;
      this.used++;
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
    this.used = 0;
  }

  /** Releases what this frame has not asked for. */
  sweep(): void {
    if (this.used === this.entries.size) return;
    for (const [key, { frame }] of this.entries) if (frame < 0 || this.frame - frame > this.grace) this.drop(key);
  }
}

/** Long enough that scenes drawn in turn by one renderer keep their buffers and textures. */
export const GPU_GRACE_FRAMES = 8;
