import { type PassName, passSources, type Variant } from '../glsl/sources';
import { UNIFORM_BLOCKS, UNITS, type UniformBlockName } from '../layout';
import type { ShadowFilter } from '../options';
import type { Device } from './device';
import { bindingOf } from './uniform-buffer';

export class Program {
  readonly handle: WebGLProgram;
  /** Which view's matrix it holds. */
  viewStamp = -1;
  /** Filled on first use, so that the driver may compile in the background until then. */
  uniforms: Record<string, WebGLUniformLocation | null> = {};
  private linked = false;

  constructor(
    private readonly device: Device,
    private readonly name: string,
    sources: [vertex: string, fragment: string],
  ) {
    const { gl } = device;
    this.handle = device.create('Program');
    for (const [index, source] of sources.entries()) {
      const shader = gl.createShader(index === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
      if (!shader) return;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(this.handle, shader);
      // It goes when its program does.
      gl.deleteShader(shader);
    }
    gl.linkProgram(this.handle);
    device.statistics.programsCompiled++;
  }

  use(): void {
    const { gl } = this.device;
    if (!this.linked && !gl.getProgramParameter(this.handle, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = (gl.getAttachedShaders(this.handle) ?? []).map((shader) => gl.getShaderInfoLog(shader));
      throw new Error(`The ${this.name} shader did not compile: ${logs.join('')}${gl.getProgramInfoLog(this.handle)}`);
    }
    gl.useProgram(this.handle);
    if (!this.linked) this.connect();
    this.linked = true;
  }

  private connect(): void {
    const { gl } = this.device;
    const plain = [
      'clipFromWorld',
      'objectFlags',
      'passLight',
      'vertexLights',
      'vertexLightCount',
      'shLights',
      'shellRadius',
    ];
    for (const name of plain) this.uniforms[name] = gl.getUniformLocation(this.handle, name);
    for (const [name, unit] of Object.entries(UNITS)) gl.uniform1i(gl.getUniformLocation(this.handle, name), unit);
    for (const name of Object.keys(UNIFORM_BLOCKS) as UniformBlockName[]) {
      const index = gl.getUniformBlockIndex(this.handle, name);
      if (index !== gl.INVALID_INDEX) gl.uniformBlockBinding(this.handle, index, bindingOf(name));
    }
  }
}

/** Each pass's programs, compiled when first asked for. */
export class ProgramCache {
  /** The programs that `prepare` and `use` give are for this filter. */
  filter: ShadowFilter = 'hard';
  private readonly byFilter: Partial<Record<ShadowFilter, Partial<Record<PassName, Map<string, Program>>>>> = {};
  private current?: Program;

  constructor(private readonly device: Device) {}

  prepare(pass: PassName, variant: Variant): Program {
    const passes = this.byFilter[this.filter] ?? {};
    this.byFilter[this.filter] = passes;
    passes[pass] ??= new Map();
    const programs = passes[pass];
    let program = programs.get(variant.key);
    if (!program) {
      program = new Program(this.device, pass, passSources(pass, variant, this.filter, this.device.swiftShader));
      programs.set(variant.key, program);
    }
    return program;
  }

  use(pass: PassName, variant: Variant): Program {
    const program = this.prepare(pass, variant);
    if (program !== this.current) program.use();
    this.current = program;
    return program;
  }
}
