import type { SamplerName } from '../layout';
import type { Device } from './device';
import type { Texture } from './texture-units';

/** An unfiltered texture of fixed width that grows to hold the rows that it is given. */
export class DataTexture {
  private texture?: Texture;
  private height = 0;

  constructor(
    private readonly device: Device,
    private readonly name: string,
    private readonly uniform: SamplerName,
    private readonly width: number,
    private readonly formats: [internal: GLenum, channels: GLenum, type: GLenum],
  ) {
    this.reserve(1);
  }

  /** Makes room for this many rows. Growing loses the contents. */
  reserve(rows: number): void {
    if (rows <= this.height) return;
    const { device, width } = this;
    const height = Math.max(rows, Math.min(2 * this.height, device.maxTextureSize));
    const texture = device.createTexture(this.name, { format: this.formats[0], width, height });
    device.delete(this.texture?.handle);
    device.textureUnits.set(this.uniform, texture);
    this.texture = texture;
    this.height = height;
  }

  /** Writes rows from the same rows of `data`, which has `channels` numbers a texel. */
  write(data: ArrayBufferView, channels: number, firstRow: number, rows: number): void {
    const { device, width, formats } = this;
    this.reserve(firstRow + rows);
    device.textureUnits.bindForUpload(this.texture as Texture);
    const { gl } = device;
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      0,
      firstRow,
      width,
      rows,
      formats[1],
      formats[2],
      data,
      firstRow * width * channels,
    );
  }
}
