import type { SamplerName } from '../layout';

export interface Texture {
  handle: WebGLTexture;
  target: GLenum;
}

/** What the sampler uniforms of one name read, in every program. */
interface Binding {
  texture?: Texture;
  sampler: WebGLSampler | null;
  /** Programs give the name this unit where they can, so that its texture stays bound from one to the next. */
  preferredUnit?: number;
}

/** A sampler uniform that a linked program reads. */
export interface ActiveSampler {
  name: SamplerName;
  target: GLenum;
}

/** The unit that one program reads a sampler uniform from. */
export interface UnitAssignment {
  unit: number;
  target: GLenum;
  binding: Binding;
}

/**
 * Owners set textures by the names of their sampler uniforms, and each program takes units for only those that it
 * reads. A unit that already holds the right texture is not bound again.
 */
export class TextureUnits {
  /** The most samplers that a fragment shader may read. WebGL2 guarantees 16. */
  readonly count: number;
  private readonly bindings = new Map<SamplerName, Binding>();
  private readonly boundTextures: (Texture | undefined)[] = [];
  private readonly boundSamplers: (WebGLSampler | null)[] = [];
  private namesAssigned = 0;

  constructor(private readonly gl: WebGL2RenderingContext) {
    // A lost context answers null.
    this.count = gl.getParameter(gl.MAX_TEXTURE_IMAGE_UNITS) ?? 16;
  }

  /** Sets what later draws read through a sampler uniform. With no `sampler`, the texture's own filters apply. */
  set(name: SamplerName, texture: Texture | undefined, sampler: WebGLSampler | null = null): void {
    const binding = this.bindingOf(name);
    binding.texture = texture;
    binding.sampler = sampler;
  }

  /** Call it for a texture that is deleted, as binding one is an error. */
  forget(handle: WebGLTexture): void {
    for (const binding of this.bindings.values()) if (binding.texture?.handle === handle) binding.texture = undefined;
  }

  /** Gives each of a program's samplers a unit of its own, in the same order. */
  assign(samplers: readonly ActiveSampler[]): UnitAssignment[] {
    const assignments = samplers.map(({ name, target }) => {
      const binding = this.bindingOf(name);
      binding.preferredUnit ??= this.namesAssigned++ % this.count;
      return { unit: binding.preferredUnit, target, binding };
    });
    const isTaken = (unit: number, by: UnitAssignment): boolean =>
      assignments.some((other) => other !== by && other.unit === unit);
    for (const assignment of assignments) {
      for (let unit = 0; isTaken(assignment.unit, assignment); unit++) assignment.unit = unit;
    }
    return assignments;
  }

  /** Binds what a program is about to read. A name with no texture empties its unit, which may hold another format. */
  bindAll(assignments: readonly UnitAssignment[]): void {
    for (let i = 0; i < assignments.length; i++) {
      const { unit, target, binding } = assignments[i];
      this.bindTexture(unit, target, binding.texture);
      if (this.boundSamplers[unit] !== binding.sampler) {
        this.boundSamplers[unit] = binding.sampler;
        this.gl.bindSampler(unit, binding.sampler);
      }
    }
  }

  /** Makes a texture the one that uploads go to, on the unit that holds it or else on the last. */
  bindForUpload(texture: Texture): void {
    const holder = this.boundTextures.indexOf(texture);
    const unit = holder < 0 ? this.count - 1 : holder;
    this.bindTexture(unit, texture.target, texture);
    this.gl.activeTexture(this.gl.TEXTURE0 + unit);
  }

  private bindTexture(unit: number, target: GLenum, texture: Texture | undefined): void {
    // A unit has one binding for each target, so an empty entry does not show that this target is empty.
    if (texture && this.boundTextures[unit] === texture) return;
    this.boundTextures[unit] = texture;
    this.gl.activeTexture(this.gl.TEXTURE0 + unit);
    this.gl.bindTexture(target, texture?.handle ?? null);
  }

  private bindingOf(name: SamplerName): Binding {
    let binding = this.bindings.get(name);
    if (!binding) {
      binding = { texture: undefined, sampler: null, preferredUnit: undefined };
      this.bindings.set(name, binding);
    }
    return binding;
  }
}
