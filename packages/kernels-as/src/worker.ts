// The part of a job that runs on a worker. It imports nothing, so that workers start quickly.

/** What a worker needs to join a job. Send it with `postMessage`; its contents are private to this package. */
export interface JobDescriptor {
  readonly taskCount: number;
  /** @internal */
  firstTask: number;
  /** @internal */
  module: WebAssembly.Module;
  /**
   * The job's own memory if it can be shared, or else its bytes.
   * @internal
   */
  memory: WebAssembly.Memory | Uint8Array;
  /** @internal */
  kernel: string;
  /** @internal */
  record: number;
  /**
   * This worker's own scratch memory, at whose start the kernel leaves each result.
   * @internal
   */
  scratch: number;
  /** @internal */
  resultFloats: number;
}

function memoryFrom(source: WebAssembly.Memory | Uint8Array): WebAssembly.Memory {
  if (source instanceof WebAssembly.Memory) return source;
  const memory = new WebAssembly.Memory({ initial: Math.ceil(source.length / 65536) });
  new Uint8Array(memory.buffer).set(source);
  return memory;
}

/** Returns a function that runs one task of the job. Its result is for the job's `collect`. */
export async function joinJob(descriptor: JobDescriptor): Promise<(task: number) => Float32Array<ArrayBuffer>> {
  const { taskCount, firstTask, record, scratch, resultFloats } = descriptor;
  const memory = memoryFrom(descriptor.memory);
  const { exports } = await WebAssembly.instantiate(descriptor.module, { env: { memory } });
  const kernel = exports[descriptor.kernel] as (record: number, scratch: number, task: number) => void;
  return (task) => {
    if (!(task >= 0 && task < taskCount)) throw new RangeError(`This job has no task ${task}.`);
    kernel(record, scratch, firstTask + task);
    return new Float32Array(memory.buffer, scratch, resultFloats).slice();
  };
}
