import { emptyStatistics, type FrameStatistics } from '../statistics';
import { type Texture, TextureUnits } from './texture-units';

export type GL = WebGL2RenderingContext;

/**
 * Colour is premultiplied. `holdout` covers what lies behind as `over` does, and adds nothing of its own. `tint`
 * multiplies the colour and keeps the greater alpha.
 */
export type Blend = 'none' | 'over' | 'under' | 'add' | 'holdout' | 'tint';

export interface TextureDescriptor {
  target?: GLenum;
  format: GLenum;
  width: number;
  height: number;
  levels?: number;
  /** With a number of layers it is an array. */
  layers?: number;
  /** The default is NEAREST, which every format allows. */
  filter?: GLenum;
}

type ObjectKind = 'Texture' | 'Buffer' | 'Framebuffer' | 'Renderbuffer' | 'VertexArray' | 'Sampler' | 'Program';

const POLL_MS = 10;

/** The levels of a whole mip chain. */
export const mipLevels = (width: number, height: number): number => 32 - Math.clz32(width | height);

/** A context until it is lost: its limits, every object made in it, and the cached state that saves repeated calls. */
export class Device {
  statistics: FrameStatistics = emptyStatistics();
  readonly maxTextureSize: number;
  /** Whether 32-bit float targets can be drawn to, blended and filtered. */
  readonly floatTargets: boolean;
  /** Whether it is SwiftShader, the software rasteriser of Chrome without a GPU. */
  readonly swiftShader: boolean;
  /** Whether it is Mesa's software rasteriser. */
  readonly llvmpipe: boolean;
  /** Whether the canvas has one sample and a depth buffer as fine as a target's. */
  readonly canvasTakesMeshes: boolean;
  readonly anisotropy: EXT_texture_filter_anisotropic | null;
  readonly textureUnits: TextureUnits;
  private readonly objects = new Map<object, ObjectKind | 'Sync'>();
  private passName = '';
  private culled: GLenum = -1;

  constructor(readonly gl: GL) {
    const floats = gl.getExtension('EXT_color_buffer_float');
    if (!floats && !gl.getExtension('EXT_color_buffer_half_float') && !gl.isContextLost()) {
      throw new Error(
        'Lambent needs float render targets (EXT_color_buffer_float or EXT_color_buffer_half_float), and this device has neither.',
      );
    }
    this.floatTargets = Boolean(
      floats && gl.getExtension('EXT_float_blend') && gl.getExtension('OES_texture_float_linear'),
    );
    this.maxTextureSize = gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? 2048;
    // Browsers that give the real name here, as Firefox does, warn of a use of the extension.
    const unmasked = /WebKit/.test(gl.getParameter(gl.RENDERER)) && gl.getExtension('WEBGL_debug_renderer_info');
    const name = gl.getParameter(unmasked ? unmasked.UNMASKED_RENDERER_WEBGL : gl.RENDERER);
    this.swiftShader = /SwiftShader/.test(name);
    this.llvmpipe = /llvmpipe/.test(name);
    // llvmpipe's filter can loop without end on an edge-on triangle, so there the shaders do the filtering.
    this.anisotropy = this.llvmpipe ? null : gl.getExtension('EXT_texture_filter_anisotropic');
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    this.canvasTakesMeshes = gl.getParameter(gl.DEPTH_BITS) >= 24 && !gl.getContextAttributes()?.antialias;
    this.textureUnits = new TextureUnits(gl);
    gl.disable(gl.DITHER);
    gl.depthFunc(gl.LEQUAL);
  }

  create<Name extends ObjectKind>(kind: Name): ReturnType<GL[`create${Name}`]> {
    const object = (this.gl[`create${kind}`] as () => ReturnType<GL[`create${Name}`]>)();
    this.objects.set(object, kind);
    return object;
  }

  delete(object: object | undefined): void {
    const kind = object && this.objects.get(object);
    if (!kind) return;
    this.objects.delete(object);
    if (kind === 'Texture') this.textureUnits.forget(object);
    (this.gl[`delete${kind}`] as (object: object) => void)(object);
  }

  dispose(): void {
    this.gl.useProgram(null);
    for (const object of this.objects.keys()) this.delete(object);
  }

  /** The texture is left bound, ready to be filled. `name` is what messages call it. */
  createTexture(name: string, descriptor: TextureDescriptor): Texture {
    const { gl } = this;
    const { format, width, height, layers, levels = 1, filter = gl.NEAREST } = descriptor;
    if (Math.max(width, height) > this.maxTextureSize) {
      throw new RangeError(
        `${name} is ${width}×${height}, which is above this device's limit of ${this.maxTextureSize} a side. Make it smaller.`,
      );
    }
    const target = descriptor.target ?? (layers ? gl.TEXTURE_2D_ARRAY : gl.TEXTURE_2D);
    const texture = { handle: this.create('Texture'), target };
    this.textureUnits.bindForUpload(texture);
    if (layers) gl.texStorage3D(target, levels, format, width, height, layers);
    else gl.texStorage2D(target, levels, format, width, height);
    gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, filter);
    gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, levels > 1 ? gl.LINEAR_MIPMAP_LINEAR : filter);
    gl.texParameteri(target, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(target, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    return texture;
  }

  /** Starts a pass. Its draws are counted under its name. */
  beginPass(name: string, blend: Blend, depth: 'none' | 'test' | 'write'): void {
    const { gl } = this;
    this.passName = name;
    this.toggle(gl.BLEND, blend !== 'none');
    if (blend === 'add') gl.blendFuncSeparate(gl.ONE, gl.ONE, gl.ZERO, gl.ONE);
    else if (blend === 'under') gl.blendFunc(gl.ONE_MINUS_DST_ALPHA, gl.ONE);
    else if (blend === 'tint') gl.blendFunc(gl.DST_COLOR, gl.ZERO);
    else gl.blendFunc(blend === 'holdout' ? gl.ZERO : gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.blendEquationSeparate(gl.FUNC_ADD, blend === 'tint' ? gl.MAX : gl.FUNC_ADD);
    this.toggle(gl.DEPTH_TEST, depth !== 'none');
    gl.depthMask(depth === 'write');
    this.toggle(gl.STENCIL_TEST, false);
  }

  /** Until the next turn or pass, a sample takes only its first fragment that passes the depth test. Turns count from 0. */
  drawEachSampleOnce(turn: number): void {
    const { gl } = this;
    this.toggle(gl.STENCIL_TEST, true);
    if (turn % 255 === 0) gl.clear(gl.STENCIL_BUFFER_BIT);
    gl.stencilFunc(gl.NOTEQUAL, 1 + (turn % 255), 0xff);
    gl.stencilOp(gl.KEEP, gl.KEEP, gl.REPLACE);
  }

  /** `culled` is FRONT, BACK or NONE. */
  cull(culled: GLenum): void {
    if (this.culled === culled) return;
    const { gl } = this;
    this.culled = culled;
    this.toggle(gl.CULL_FACE, culled !== gl.NONE);
    if (culled !== gl.NONE) gl.cullFace(culled);
  }

  /** Calls back once the GPU has done all that it has been given, unless the device is lost or disposed of first. */
  whenFinished(then: () => void): void {
    const { gl } = this;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (!fence) return;
    this.objects.set(fence, 'Sync');
    gl.flush();
    const poll = (): void => {
      if (!this.objects.has(fence) || !gl.isSync(fence)) return;
      if (gl.getSyncParameter(fence, gl.SYNC_STATUS) !== gl.SIGNALED) return void setTimeout(poll, POLL_MS);
      this.delete(fence);
      then();
    };
    setTimeout(poll);
  }

  countDraw(triangles: number): void {
    const { statistics, passName } = this;
    statistics.draws++;
    statistics.triangles += triangles;
    statistics.passes[passName] = (statistics.passes[passName] ?? 0) + 1;
  }

  private toggle(capability: GLenum, on: boolean): void {
    if (on) this.gl.enable(capability);
    else this.gl.disable(capability);
  }
}
