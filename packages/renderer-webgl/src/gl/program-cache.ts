import { type PassName, passSources } from '../glsl/sources';
import { type Variant, variant } from '../glsl/variant';
import type { ShadowFilter } from '../options';
import type { Device } from './device';
import { Program } from './program';

/** Each pass's programs, compiled when they are first asked for. */
export class ProgramCache {
  /** The shadow filter of the programs that `prepare` and `use` give. */
  filter: ShadowFilter = 'hard';
  private readonly byFilter: Partial<Record<ShadowFilter, Partial<Record<PassName, Map<string, Program>>>>> = {};
  private current?: Program;

  constructor(private readonly device: Device) {}

  /** Starts to compile a program if it is new, and does not wait for it. */
  prepare(pass: PassName, programVariant: Variant): Program {
    const passes = this.byFilter[this.filter] ?? {};
    this.byFilter[this.filter] = passes;
    passes[pass] ??= new Map();
    const programs = passes[pass];
    let program = programs.get(programVariant.key);
    if (!program) {
      program = new Program(this.device, passSources(pass, programVariant, this.filter, this.device.swiftShader));
      programs.set(programVariant.key, program);
    }
    return program;
  }

  /** Makes a program current, and throws if the device cannot link it. */
  use(pass: PassName, programVariant: Variant): Program {
    const program = this.prepare(pass, programVariant);
    if (program === this.current) return program;
    const error = program.linkError();
    if (error !== undefined) {
      this.checkTextureUnits(pass, programVariant);
      throw new Error(`The ${pass} shader did not compile: ${error}`);
    }
    program.use();
    this.current = program;
    return program;
  }

  /** A program that failed to link lists no samplers, so those that lighting reads are counted in one with no maps. */
  private checkTextureUnits(pass: PassName, { defines, models, maps }: Variant): void {
    const limit = this.device.textureUnits.count;
    const lighting = this.prepare(pass, variant(defines, models)).reflect().length;
    if (maps.samplerCount + lighting <= limit) return;
    throw new RangeError(
      `${maps.owner} needs ${maps.samplerCount} texture units for its maps and ${lighting} for lighting, and this device has ${limit}. Leave out some maps, or pack them into one image with the same wrapping and filters.`,
    );
  }
}
