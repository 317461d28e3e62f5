import type { Device } from '../gl/device';
import type { Texture } from '../gl/texture-units';

/** The texture grows by at least this many texels, so that small tiles do not each call for a new one. */
const GROWTH_STEP = 1024;

/**
 * Square shadow maps of one size, as tiles in a depth texture. A light takes a run of them. It is not an array texture,
 * as GLSL ES has no `textureLod` for comparing with one.
 */
export class ShadowAtlas {
  texture: Texture;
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
  private framebuffer: WebGLFramebuffer;

  constructor(private readonly device: Device) {
    [this.texture, this.framebuffer] = this.createTarget(1, 1);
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

  /** Clears one tile and directs drawing to it. */
  bindTile(tile: number): void {
    const { gl } = this.device;
    const { tileSize, tilesAcross } = this;
    const rectangle = [
      (tile % tilesAcross) * tileSize,
      Math.floor(tile / tilesAcross) * tileSize,
      tileSize,
      tileSize,
    ] as const;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.viewport(...rectangle);
    gl.scissor(...rectangle);
    gl.enable(gl.SCISSOR_TEST);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    gl.disable(gl.SCISSOR_TEST);
  }

  private resize(width: number, height: number): void {
    const { device } = this;
    const { gl } = device;
    const [texture, framebuffer] = this.createTarget(width, height);
    const kept = [0, 0, Math.min(width, this.width), Math.min(height, this.height)] as const;
    // An empty atlas is one texel, with nothing to keep.
    if (kept[2] > 1) {
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.framebuffer);
      gl.blitFramebuffer(...kept, ...kept, gl.DEPTH_BUFFER_BIT, gl.NEAREST);
    }
    device.delete(this.framebuffer);
    device.delete(this.texture.handle);
    Object.assign(this, { texture, framebuffer, width, height });
  }

  /** Makes a depth texture and its framebuffer, which is left bound. */
  private createTarget(width: number, height: number): [Texture, WebGLFramebuffer] {
    const { device } = this;
    const { gl } = device;
    const texture = device.createTexture('A shadow atlas', { format: gl.DEPTH_COMPONENT24, width, height });
    const framebuffer = device.create('Framebuffer');
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, texture.handle, 0);
    return [texture, framebuffer];
  }
}
