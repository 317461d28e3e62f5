import { type PassName, passSources } from '../glsl/sources';
import type { Variant } from '../glsl/variant';
import type { ShadowFilter } from '../options';
import type { Device } from './device';
import { Program } from './program';

/** Each pass's programs, compiled when they are first asked for. */
export class ProgramCache {
  private readonly byShadowing: Record<string, Partial<Record<PassName, Map<string, Program>>>> = {};
  private passes: Partial<Record<PassName, Map<string, Program>>> = {};
  private filter: ShadowFilter = 'hard';
  private tinted = false;
  private current?: Program;

  constructor(private readonly device: Device) {}

  /** Sets how the programs that `prepare` and `use` give read shadows. */
  setShadowing(filter: ShadowFilter, tinted: boolean): void {
    this.filter = filter;
    this.tinted = tinted;
    this.byShadowing[filter + tinted] ??= {};
    this.passes = this.byShadowing[filter + tinted];
  }

  /** Starts to compile a program if it is new, and does not wait for it. */
  prepare(pass: PassName, programVariant: Variant): Program {
    const { passes, device } = this;
    passes[pass] ??= new Map();
    const programs = passes[pass];
    let program = programs.get(programVariant.key);
    if (!program) {
      program = new Program(device, passSources(pass, programVariant, this.filter, this.tinted, device.swiftShader));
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
