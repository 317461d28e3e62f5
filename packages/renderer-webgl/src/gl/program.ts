import { type SamplerName, UNIFORM_BLOCKS } from '../layout';
import type { Device } from './device';
import type { ActiveSampler, UnitAssignment } from './texture-units';

interface Uniform {
  location: WebGLUniformLocation;
  type: GLenum;
  /** The last value given to `setScalar`. Linking sets every uniform to 0. */
  value: number;
}

/** A linked pair of shaders. Nothing is asked of it until it is needed, so the driver may compile in the background. */
export class Program {
  /** The submitter's `viewVersion` when this program was last given the view's matrix. */
  viewVersion = -1;
  private readonly handle: WebGLProgram;
  private readonly uniforms: Record<string, Uniform | undefined> = {};
  private units?: UnitAssignment[];

  constructor(
    private readonly device: Device,
    sources: [vertex: string, fragment: string],
    feedback: string[],
  ) {
    const { gl } = device;
    this.handle = device.create('Program');
    for (const [index, source] of sources.entries()) {
      const shader = gl.createShader(index === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
      if (!shader) return;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(this.handle, shader);
      // An attached shader is only flagged, and is freed with its program.
      gl.deleteShader(shader);
    }
    if (feedback.length > 0) gl.transformFeedbackVaryings(this.handle, feedback, gl.INTERLEAVED_ATTRIBS);
    gl.linkProgram(this.handle);
    device.statistics.programsCompiled++;
  }

  /** Waits for the link, and returns the driver's messages if it failed. */
  linkError(): string | undefined {
    const { gl } = this.device;
    if (this.units || gl.getProgramParameter(this.handle, gl.LINK_STATUS) || gl.isContextLost()) return undefined;
    const logs = (gl.getAttachedShaders(this.handle) ?? []).map((shader) => gl.getShaderInfoLog(shader));
    return logs.join('') + gl.getProgramInfoLog(this.handle);
  }

  /** Finds the uniforms that the linked program reads, and returns those that are samplers. */
  private reflect(): ActiveSampler[] {
    const { gl } = this.device;
    const targets: Record<GLenum, GLenum | undefined> = {
      [gl.SAMPLER_2D]: gl.TEXTURE_2D,
      [gl.SAMPLER_2D_SHADOW]: gl.TEXTURE_2D,
      [gl.UNSIGNED_INT_SAMPLER_2D]: gl.TEXTURE_2D,
      [gl.SAMPLER_2D_ARRAY]: gl.TEXTURE_2D_ARRAY,
      [gl.SAMPLER_CUBE]: gl.TEXTURE_CUBE_MAP,
    };
    const samplers: ActiveSampler[] = [];
    const count = gl.getProgramParameter(this.handle, gl.ACTIVE_UNIFORMS);
    for (let index = 0; index < count; index++) {
      const info = gl.getActiveUniform(this.handle, index);
      // The members of blocks have no location.
      const location = info && gl.getUniformLocation(this.handle, info.name);
      if (!location) continue;
      const name = info.name.replace('[0]', '');
      const target = targets[info.type];
      this.uniforms[name] = { location, type: info.type, value: 0 };
      if (target) samplers.push({ name: name as SamplerName, target });
    }
    return samplers;
  }

  /** Makes it current. The first call gives its samplers their units and its blocks their binding points. */
  use(): void {
    const { gl, textureUnits } = this.device;
    gl.useProgram(this.handle);
    if (this.units) return;
    const samplers = this.reflect();
    this.units = textureUnits.assign(samplers);
    for (const [index, { unit }] of this.units.entries()) this.setScalar(samplers[index].name, unit);
    for (const [bindingPoint, { name }] of UNIFORM_BLOCKS.entries()) {
      const index = gl.getUniformBlockIndex(this.handle, name);
      if (index !== gl.INVALID_INDEX) gl.uniformBlockBinding(this.handle, index, bindingPoint);
    }
  }

  /** Binds the textures that it reads. Call it after `use`, and before each draw. */
  bindTextures(): void {
    this.device.textureUnits.bindAll(this.units as UnitAssignment[]);
  }

  /** It is null, which GL ignores, for a uniform that this program does not read. */
  locationOf(name: string): WebGLUniformLocation | null {
    return this.uniforms[name]?.location ?? null;
  }

  /** Sets a float, int or bool of the current program, if it reads that uniform and the value is new. */
  setScalar(name: string, value: number): void {
    const { gl } = this.device;
    const uniform = this.uniforms[name];
    if (!uniform || uniform.value === value) return;
    uniform.value = value;
    if (uniform.type === gl.FLOAT) gl.uniform1f(uniform.location, value);
    else gl.uniform1i(uniform.location, value);
  }
}
