import type { KernelName } from '../build/kernels';
import { createJob, type Job, type JobCall } from './job';
import { type Kernels, loadKernels } from './kernels';
import { Arena } from './runtime/arena';

/** Memory that holds the image of another machine's job, at the addresses that it has there. */
export class JobMemory {
  private readonly reserved: Arena;
  private readonly base: number;

  static async create(): Promise<JobMemory> {
    return new JobMemory(await loadKernels({ shareMemory: true }));
  }

  private constructor(private readonly kernels: Kernels) {
    this.reserved = new Arena(kernels.heap);
    this.base = kernels.heap.top;
  }

  /** Makes room for an image that ends here, and keeps the bytes below. No job of it may be under way. */
  reserve(end: number): void {
    this.reserved.dispose();
    this.reserved.allocate(end - this.base);
  }

  write(address: number, bytes: Uint8Array): void {
    const { memory, top } = this.kernels.heap;
    if (!(address >= this.base && address + bytes.length <= top))
      throw new RangeError('The job has data outside its memory.');
    new Uint8Array(memory.buffer).set(bytes, address);
  }

  /** Some of the image's tasks, as a job of their own. */
  jobOf(call: JobCall, firstTask: number, taskCount: number, collect: Job['collect']): Job {
    const { kernels } = this;
    const kernel = call.kernel as KernelName;
    if (!Object.hasOwn(kernels.call, kernel)) throw new RangeError('The job names a kernel that there is not.');
    return createJob(kernels, new Arena(kernels.heap), { ...call, kernel, firstTask, taskCount, collect });
  }
}
