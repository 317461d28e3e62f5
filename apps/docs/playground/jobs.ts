import { shallowRef } from 'vue';

export interface Job {
  label: string;
  /** The share done, if the work tells it. */
  progress?: number;
}

export interface JobContext {
  signal: AbortSignal;
  onProgress(fraction: number): void;
}

/** Holds at most one piece of slow work. Work that has been stopped gives no result, however it ends. */
export class JobSlot {
  readonly job = shallowRef<Job>();
  private stopper?: AbortController;

  constructor(private readonly onError: (error: unknown) => void) {}

  /** `finish` takes the result, at a moment when the job is known to be still wanted. */
  async run<Result>(
    label: string,
    work: (context: JobContext) => Promise<Result>,
    finish: (result: Result) => void,
  ): Promise<void> {
    if (this.job.value) return;
    this.stopper = new AbortController();
    const { signal } = this.stopper;
    this.job.value = { label };
    const onProgress = (progress: number): void => {
      if (!signal.aborted) this.job.value = { label, progress };
    };
    try {
      const result = await work({ signal, onProgress });
      if (!signal.aborted) finish(result);
    } catch (error) {
      if (!signal.aborted) this.onError(error);
    }
    if (!signal.aborted) this.job.value = undefined;
  }

  /** Returns the job that it has stopped, if there was one. */
  stop(): Job | undefined {
    const { value } = this.job;
    this.stopper?.abort();
    this.job.value = undefined;
    return value;
  }
}
