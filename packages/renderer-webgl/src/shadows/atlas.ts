import type { Device, Texture } from '../gl/device';

/** Square shadow maps of one size, as tiles in the layers of a depth texture. A light takes a run of them. */
export class Atlas {
  texture: Texture;
  tileSize = 0;
  tilesAcross = 1;
  /** Changes whenever every run is lost. */
  generation = 0;
  private layers = 0;
  private end = 0;
  /** The first tiles of runs that were given back, by their length. */
  private free: number[][] = [];
  private readonly framebuffer: WebGLFramebuffer;

  constructor(private readonly device: Device) {
    this.framebuffer = device.create('Framebuffer');
    this.texture = this.createTexture(1, 1);
  }

  /** Starts again, empty. */
  reset(tileSize: number, layerSize: number): void {
    this.device.delete(this.texture.handle);
    this.texture = this.createTexture(1, 1);
    this.tileSize = tileSize;
    this.tilesAcross = layerSize / tileSize;
    this.generation++;
    this.layers = this.end = 0;
    this.free = [];
  }

  /** Returns the run's first tile, or −1 if it would need more than `maxLayers`. */
  take(length: number, maxLayers: number): number {
    const reused = this.free[length]?.pop();
    if (reused !== undefined) return reused;
    if (this.end + length > maxLayers * this.tilesAcross ** 2) return -1;
    this.end += length;
    return this.end - length;
  }

  giveBack(first: number, length: number): void {
    this.free[length] = [...(this.free[length] ?? []), first];
  }

  /** Adds the layers that the runs taken so far need. Maps that are already drawn are kept. */
  grow(): void {
    const layers = Math.ceil(this.end / this.tilesAcross ** 2);
    if (layers <= this.layers) return;
    const { device } = this;
    const { gl } = device;
    const size = this.tileSize * this.tilesAcross;
    const texture = this.createTexture(size, layers);
    const reader = device.create('Framebuffer');
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, reader);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.framebuffer);
    for (let layer = 0; layer < this.layers; layer++) {
      gl.framebufferTextureLayer(gl.READ_FRAMEBUFFER, gl.DEPTH_ATTACHMENT, this.texture.handle, 0, layer);
      gl.framebufferTextureLayer(gl.DRAW_FRAMEBUFFER, gl.DEPTH_ATTACHMENT, texture.handle, 0, layer);
      gl.blitFramebuffer(0, 0, size, size, 0, 0, size, size, gl.DEPTH_BUFFER_BIT, gl.NEAREST);
    }
    device.delete(reader);
    device.delete(this.texture.handle);
    this.texture = texture;
    this.layers = layers;
  }

  /** Clears one tile and directs drawing to it. */
  open(tile: number): void {
    const { gl } = this.device;
    const { tileSize, tilesAcross } = this;
    const row = Math.floor(tile / tilesAcross);
    const rectangle = [(tile % tilesAcross) * tileSize, (row % tilesAcross) * tileSize, tileSize, tileSize] as const;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.framebufferTextureLayer(
      gl.FRAMEBUFFER,
      gl.DEPTH_ATTACHMENT,
      this.texture.handle,
      0,
      Math.floor(row / tilesAcross),
    );
    gl.viewport(...rectangle);
    gl.scissor(...rectangle);
    gl.enable(gl.SCISSOR_TEST);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    gl.disable(gl.SCISSOR_TEST);
  }

  private createTexture(size: number, layers: number): Texture {
    const format = this.device.gl.DEPTH_COMPONENT24;
    return this.device.createTexture('A shadow map', { format, width: size, height: size, layers });
  }
}
