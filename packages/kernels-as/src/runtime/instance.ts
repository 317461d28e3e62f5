import { refusal } from '@lambent/math/internal';
import { Arena } from './arena';
import { Heap } from './heap';

export type Kernel = (...numbers: number[]) => number;

/** An instance of compiled kernels, with its own memory. Pass it to the other functions of this package. */
export class KernelInstance<Name extends string = never> {
  /** Keeps a module that lacks a kernel from being passed where that kernel is needed. */
  declare readonly provides: Record<Name, true>;
  /** @internal */
  readonly call: Record<Name, Kernel>;
  /** @internal */
  readonly heap: Heap;
  /** @internal */
  readonly module: WebAssembly.Module;

  /** @internal */
  constructor(module: WebAssembly.Module, instance: WebAssembly.Instance, memory: WebAssembly.Memory) {
    this.module = module;
    this.call = instance.exports as Record<Name, Kernel>;
    this.heap = new Heap(memory, (instance.exports.heapBase as Kernel)());
  }

  /** Bytes held by tracers and jobs that have not been disposed of. */
  get bytesInUse(): number {
    return this.heap.bytesInUse;
  }

  /**
   * Runs work whose allocations are freed when it returns or throws.
   * @internal
   */
  scoped<Result>(work: (arena: Arena) => Result): Result {
    const arena = new Arena(this.heap);
    try {
      return work(arena);
    } finally {
      arena.dispose();
    }
  }

  /**
   * Runs work whose allocations outlive it, unless it throws. The result must dispose of the arena.
   * @internal
   */
  retained<Result>(work: (arena: Arena) => Result): Result {
    const arena = new Arena(this.heap);
    try {
      return work(arena);
    } catch (error) {
      arena.dispose();
      throw error;
    }
  }

  /**
   * The same for work that yields.
   * @internal
   */
  *retainedSteps<Step, Result>(work: (arena: Arena) => Generator<Step, Result>): Generator<Step, Result> {
    const arena = new Arena(this.heap);
    try {
      return yield* work(arena);
    } catch (error) {
      arena.dispose();
      throw error;
    }
  }
}

/**
 * Throws unless a public function's first argument is an instance of the kernels.
 * @internal
 */
export function checkKernels<Instance extends KernelInstance>(kernels: Instance): Instance {
  if (kernels?.heap) return kernels;
  throw refusal('kernels', kernels, 'the result of await loadKernels()');
}

type Binary = () => Uint8Array<ArrayBuffer>;

const modules = new Map<Binary, Promise<WebAssembly.Module>>();

function compile(binary: Binary): Promise<WebAssembly.Module> {
  return WebAssembly.compile(binary()).catch((cause) => {
    throw new Error(`Lambent needs WebAssembly with SIMD, which did not compile here: ${cause.message}`, { cause });
  });
}

/** @internal */
export async function instantiate<Name extends string>(binary: Binary, shared: boolean): Promise<KernelInstance<Name>> {
  const compiled = modules.get(binary) ?? compile(binary);
  modules.set(binary, compiled);
  const module = await compiled;
  const memory = new WebAssembly.Memory(shared ? { initial: 1, maximum: 65536, shared } : { initial: 1 });
  return new KernelInstance(module, await WebAssembly.instantiate(module, { env: { memory } }), memory);
}
