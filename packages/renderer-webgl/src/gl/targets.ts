import { GBUFFER, type TargetName } from '../layout';
import type { RendererSettings } from '../options';
import { type Device, mipLevels } from './device';
import type { Texture } from './texture-units';

/** The largest half float, less room for rounding. */
const HALF_LIMIT = 65000;

/** The textures and framebuffers that a frame draws into, at one size. Each is made when it is first needed. */
export class RenderTargets {
  /** The largest value that the radiance target holds. */
  readonly maxRadiance: number;
  private readonly textures = new Map<string, Texture>();
  private readonly framebuffers = new Map<string, WebGLFramebuffer>();
  private readonly renderbuffers: WebGLRenderbuffer[] = [];
  private readonly format: GLenum;
  private readonly samples: number;
  private readonly hasStencil: boolean;
  private depth?: WebGLRenderbuffer;

  constructor(
    private readonly device: Device,
    readonly width: number,
    readonly height: number,
    { path, antialias }: RendererSettings,
  ) {
    const { gl } = device;
    const multisampled = antialias && path !== 'deferred';
    const samplesOf = (format: GLenum): number =>
      Math.min(gl.getInternalformatParameter(gl.RENDERBUFFER, format, gl.SAMPLES)?.[0] ?? 0, 4);
    // Half floats are too coarse to sum many lights by blending. A path that sums in its shader multisamples in them
    // all the same, as that halves the memory.
    const float32 = device.floatTargets && (!multisampled || (path === 'forward' && samplesOf(gl.RGBA32F) > 1));
    this.format = float32 ? gl.RGBA32F : gl.RGBA16F;
    this.maxRadiance = float32 ? 1e37 : HALF_LIMIT;
    this.hasStencil = path === 'forward';
    this.samples = multisampled ? samplesOf(this.format) : 0;
  }

  get isHalf(): boolean {
    return this.maxRadiance === HALF_LIMIT;
  }

  /** The pixels from a pixel's centre to its farthest sample. The standard four are (⅛, ⅜) and its quarter turns. */
  get maxSampleOffset(): number {
    return this.samples > 0 ? Math.hypot(1 / 8, 3 / 8) : 0;
  }

  /**
   * `scene` is where meshes are lit: the multisampled target if there is one, and else `sceneRadiance` with a depth.
   * `unlitScene` is the same for `unlitLayer`, and shares that depth.
   */
  bind(name: TargetName | 'scene' | 'unlitScene' | 'gbuffer' | 'normals'): void {
    const { gl } = this.device;
    gl.viewport(0, 0, this.width, this.height);
    const existing = this.framebuffers.get(name);
    const framebuffer = existing ?? this.device.create('Framebuffer');
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    if (existing) return;

    const attach = (point: GLenum, texture: TargetName): void =>
      gl.framebufferTexture2D(gl.FRAMEBUFFER, point, gl.TEXTURE_2D, this.texture(texture).handle, 0);
    const attachBuffer = (point: GLenum, renderbuffer: WebGLRenderbuffer): void =>
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, renderbuffer);
    if (name === 'scene' || name === 'unlitScene') {
      if (this.samples > 0) attachBuffer(gl.COLOR_ATTACHMENT0, this.createRenderbuffer(this.format));
      else attach(gl.COLOR_ATTACHMENT0, name === 'scene' ? 'sceneRadiance' : 'unlitLayer');
      this.depth ??= this.createRenderbuffer(this.hasStencil ? gl.DEPTH24_STENCIL8 : gl.DEPTH_COMPONENT24);
      attachBuffer(this.hasStencil ? gl.DEPTH_STENCIL_ATTACHMENT : gl.DEPTH_ATTACHMENT, this.depth);
    } else if (name === 'gbuffer' || name === 'normals') {
      const colors = name === 'gbuffer' ? GBUFFER : (['gNormals'] as const);
      for (const [index, color] of colors.entries()) attach(gl.COLOR_ATTACHMENT0 + index, color);
      gl.drawBuffers(colors.map((_, index) => gl.COLOR_ATTACHMENT0 + index));
      attach(gl.DEPTH_ATTACHMENT, 'sceneDepth');
    } else {
      attach(gl.COLOR_ATTACHMENT0, name);
    }
    if (gl.checkFramebufferStatus(gl.FRAMEBUFFER) !== gl.FRAMEBUFFER_COMPLETE && !gl.isContextLost()) {
      this.device.delete(framebuffer);
      throw new Error(
        `This device cannot make a ${this.width}×${this.height} ${name} target. Make the canvas smaller.`,
      );
    }
    this.framebuffers.set(name, framebuffer);
  }

  /** Copies the G-buffer's depth to `scene`, which is left bound, as a pass cannot test the depth that it reads. */
  copyDepth(): void {
    this.bind('scene');
    this.blitFrom('gbuffer', this.device.gl.DEPTH_BUFFER_BIT);
  }

  /** Averages the samples of `scene` or `unlitScene` into its texture. Without multisampling it is there already. */
  resolve(name: 'sceneRadiance' | 'unlitLayer'): void {
    if (this.samples === 0) return;
    this.bind(name);
    this.blitFrom(name === 'sceneRadiance' ? 'scene' : 'unlitScene', this.device.gl.COLOR_BUFFER_BIT);
  }

  /** Copies `scene` or `unlitScene` as it stands, for glass to show. Rough glass reads the copy's mip levels. */
  copyBackdrop(source: 'scene' | 'unlitScene', blurred: boolean): void {
    const { gl, textureUnits } = this.device;
    const name = source === 'scene' ? 'backdrop' : 'unlitBackdrop';
    this.bind(name);
    this.blitFrom(source, gl.COLOR_BUFFER_BIT);
    textureUnits.bindForUpload(this.texture(name));
    if (blurred) gl.generateMipmap(gl.TEXTURE_2D);
  }

  /** Reads a target's pixels as RGBA, bottom row first. */
  read(name: 'sceneRadiance' | 'unlitLayer'): Float32Array {
    const { gl } = this.device;
    const pixels = new Float32Array(this.width * this.height * 4);
    this.bind(name);
    gl.readPixels(0, 0, this.width, this.height, gl.RGBA, gl.FLOAT, pixels);
    return pixels;
  }

  dispose(): void {
    const textures = [...this.textures.values()].map(({ handle }) => handle);
    for (const object of [...this.framebuffers.values(), ...this.renderbuffers, ...textures])
      this.device.delete(object);
  }

  /** A new texture is what every later draw reads through the sampler of the same name. */
  private texture(name: TargetName): Texture {
    let texture = this.textures.get(name);
    if (!texture) {
      const { gl } = this.device;
      const format = {
        sceneRadiance: this.format,
        unlitLayer: this.format,
        gDiffuse: gl.RGBA16F,
        gSpecular: gl.RGBA16F,
        gNormals: gl.RGBA16UI,
        sceneDepth: gl.DEPTH_COMPONENT24,
        shadowMask: gl.RGBA8,
        noisyOcclusion: gl.R8,
        screenOcclusion: gl.R8,
        backdrop: this.format,
        unlitBackdrop: this.format,
        displayColor: gl.RGBA8,
      }[name];
      const { width, height } = this;
      const isBackdrop = name === 'backdrop' || name === 'unlitBackdrop';
      const filter = isBackdrop || name === 'displayColor' ? gl.LINEAR : gl.NEAREST;
      const levels = isBackdrop ? mipLevels(width, height) : 1;
      texture = this.device.createTexture('The canvas', { format, width, height, filter, levels });
      this.textures.set(name, texture);
      this.device.textureUnits.set(name, texture);
    }
    return texture;
  }

  private blitFrom(source: string, mask: GLbitfield): void {
    const { gl } = this.device;
    const { width, height } = this;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.framebuffers.get(source) ?? null);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, mask, gl.NEAREST);
  }

  private createRenderbuffer(format: GLenum): WebGLRenderbuffer {
    const { gl } = this.device;
    const renderbuffer = this.device.create('Renderbuffer');
    this.renderbuffers.push(renderbuffer);
    gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer);
    gl.renderbufferStorageMultisample(gl.RENDERBUFFER, this.samples, format, this.width, this.height);
    return renderbuffer;
  }
}
