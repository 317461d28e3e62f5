import type { Device } from '../gl/device';
import type { Texture } from '../gl/texture-units';

/** The texture grows by at least this many texels, so that small tiles do not each call for a new one. */
const GROWTH_STEP = 1024;

interface Target {
  texture: Texture;
  framebuffer: WebGLFramebuffer;
}

/** A tint map starts by passing all light, with its first caster infinitely far off. */
const UNTINTED = [1, 1, 1, 0];

/**
 * Square shadow maps of one size, as tiles in a depth texture. A light takes a run of them. It is not an array texture,
 * as GLSL ES has no `textureLod` for comparing with one.
 */
export class ShadowAtlas {
  depths: Target;
  /** What blended and glass casters let through, at half the size. It exists only while the scene has any. */
  tints?: Target;
  tileSize = 0;
  tilesAcross = 1;
  tilesDown = 1;
  /** It changes at each reset, when every run is lost. */
  generation = 0;
  private width = 1;
  private height = 1;
  private end = 0;
  /** The first tiles of released runs, listed by the runs' length. */
  private free: number[][] = [];

  constructor(private readonly device: Device) {
    this.depths = this.createTarget(0);
  }

  get capacity(): number {
    return this.tilesAcross * this.tilesDown;
  }

  /** The value of its uniform in the frame's block. */
  get layout(): number[] {
    return [this.tileSize, this.tilesAcross, 1 / this.width, 1 / this.height];
  }

  /** Empties the atlas, and gives it a new grid of tiles. */
  reset(tileSize: number, tilesAcross: number, tilesDown: number): void {
    this.resize(1, 1);
    this.tileSize = tileSize;
    this.tilesAcross = tilesAcross;
    this.tilesDown = tilesDown;
    this.generation++;
    this.end = 0;
    this.free = [];
  }

  /** Returns the run's first tile, or −1 if there is no room. */
  allocate(length: number): number {
    const reused = this.free[length]?.pop();
    if (reused !== undefined) return reused;
    if (this.end + length > this.capacity) return -1;
    this.end += length;
    return this.end - length;
  }

  release(first: number, length: number): void {
    this.free[length] = [...(this.free[length] ?? []), first];
  }

  /** Makes room for the runs taken so far. Maps that are already drawn are kept. */
  grow(): void {
    const { tileSize, tilesAcross, tilesDown, end } = this;
    const span = (tiles: number, maxTiles: number): number =>
      Math.min(Math.ceil((tiles * tileSize) / GROWTH_STEP) * GROWTH_STEP, maxTiles * tileSize);
    const width = span(end, tilesAcross);
    const height = span(Math.ceil(end / tilesAcross), tilesDown);
    if (width > this.width || height > this.height) this.resize(width, height);
  }

  setTinted(tinted: boolean): void {
    if (tinted === Boolean(this.tints)) return;
    this.deleteTarget(this.tints);
    this.tints = tinted ? this.createTarget(1) : undefined;
  }

  /** Clears one tile of `depths` or of `tints`, and directs drawing to it. */
  bindTile(tile: number, target: Target): void {
    const { gl } = this.device;
    const { tilesAcross } = this;
    const size = this.tileSize >> +(target === this.tints);
    const rectangle = [(tile % tilesAcross) * size, Math.floor(tile / tilesAcross) * size, size, size] as const;
    gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
    gl.viewport(...rectangle);
    gl.scissor(...rectangle);
    gl.enable(gl.SCISSOR_TEST);
    if (target === this.tints) gl.clearBufferfv(gl.COLOR, 0, UNTINTED);
    else gl.clear(gl.DEPTH_BUFFER_BIT);
    gl.disable(gl.SCISSOR_TEST);
  }

  private resize(width: number, height: number): void {
    const { gl } = this.device;
    const [keptWidth, keptHeight] = [Math.min(width, this.width), Math.min(height, this.height)];
    this.width = width;
    this.height = height;
    const replace = (old: Target, halvings: number): Target => {
      const target = this.createTarget(halvings);
      const kept = [0, 0, keptWidth >> halvings, keptHeight >> halvings] as const;
      // An empty atlas is one texel, with nothing to keep.
      if (keptWidth > 1) {
        gl.bindFramebuffer(gl.READ_FRAMEBUFFER, old.framebuffer);
        gl.blitFramebuffer(...kept, ...kept, halvings ? gl.COLOR_BUFFER_BIT : gl.DEPTH_BUFFER_BIT, gl.NEAREST);
      }
      this.deleteTarget(old);
      return target;
    };
    this.depths = replace(this.depths, 0);
    this.tints &&= replace(this.tints, 1);
  }

  /** Makes the depth texture or, halved once, the tint texture. Its framebuffer is left bound. */
  private createTarget(halvings: number): Target {
    const { device } = this;
    const { gl } = device;
    const texture = device.createTexture('A shadow atlas', {
      format: halvings ? gl.RGBA16F : gl.DEPTH_COMPONENT24,
      width: this.width >> halvings || 1,
      height: this.height >> halvings || 1,
    });
    const framebuffer = device.create('Framebuffer');
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(
      gl.FRAMEBUFFER,
      halvings ? gl.COLOR_ATTACHMENT0 : gl.DEPTH_ATTACHMENT,
      gl.TEXTURE_2D,
      texture.handle,
      0,
    );
    if (halvings) gl.clearBufferfv(gl.COLOR, 0, UNTINTED);
    return { texture, framebuffer };
  }

  private deleteTarget(target: Target | undefined): void {
    this.device.delete(target?.framebuffer);
    this.device.delete(target?.texture.handle);
  }
}
