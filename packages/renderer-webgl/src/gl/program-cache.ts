import { type PassName, passSources, posedVaryings, type SharedSource } from '../glsl/sources';
import type { Variant } from '../glsl/variant';
import type { Device } from './device';
import { Program } from './program';

/** Each pass's programs, compiled when they are first asked for. */
export class ProgramCache {
  private readonly bySharedSource: Record<string, Partial<Record<PassName, Map<string, Program>>>> = {};
  private passes: Partial<Record<PassName, Map<string, Program>>> = {};
  private shared: SharedSource = { filter: 'hard', defines: '', features: {} };
  private current?: Program;

  constructor(private readonly device: Device) {}

  /** Sets what the programs that `prepare` and `use` give all have. */
  share(shared: SharedSource): void {
    this.shared = shared;
    this.bySharedSource[shared.filter + shared.defines] ??= {};
    this.passes = this.bySharedSource[shared.filter + shared.defines];
  }

  /** Starts to compile a program if it is new, and does not wait for it. */
  prepare(pass: PassName, programVariant: Variant): Program {
    const { passes, device } = this;
    passes[pass] ??= new Map();
    const programs = passes[pass];
    let program = programs.get(programVariant.key);
    if (!program) {
      program = new Program(
        device,
        passSources(pass, programVariant, this.shared, device),
        pass === 'deform' ? posedVaryings(programVariant) : [],
      );
      programs.set(programVariant.key, program);
    }
    return program;
  }

  /** Makes a program current, and throws if the device cannot link it. */
  use(pass: PassName, programVariant: Variant): Program {
    const program = this.prepare(pass, programVariant);
    if (program === this.current) return program;
    const error = program.linkError();
    if (error !== undefined) throw new Error(`The ${pass} shader did not compile: ${error}`);
    program.use();
    this.current = program;
    return program;
  }
}
