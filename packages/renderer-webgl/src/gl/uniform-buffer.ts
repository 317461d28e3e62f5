import type { ReadonlyVec } from '@lambent/math';
import { type FRAME_BLOCK, STD140, UNIFORM_BLOCKS, type UniformBlock } from '../layout';
import type { Device } from './device';

/** The values of a uniform block in std140 layout, and the buffer that holds them. */
export class UniformBuffer<Block extends UniformBlock> {
  private readonly buffer: WebGLBuffer;
  private readonly data: Float32Array;
  private readonly offsets: Record<string, number> = {};
  private readonly bindingPoint: number;

  constructor(
    private readonly device: Device,
    block: Block,
  ) {
    let end = 0;
    for (const [member, type] of Object.entries(block.members)) {
      const [size, alignment] = STD140[type];
      this.offsets[member] = Math.ceil(end / alignment) * alignment;
      end = this.offsets[member] + size;
    }
    this.data = new Float32Array(Math.ceil(end / 4) * 4);
    this.buffer = device.create('Buffer');
    this.bindingPoint = UNIFORM_BLOCKS.indexOf(block);
  }

  /** Each column of a matrix is padded to four numbers. The GPU sees the value after `upload`. */
  set(member: keyof Block['members'] & string, value: number | ReadonlyVec): void {
    if (typeof value === 'number') this.data[this.offsets[member]] = value;
    else this.data.set(value, this.offsets[member]);
  }

  bind(): void {
    this.device.gl.bindBufferBase(this.device.gl.UNIFORM_BUFFER, this.bindingPoint, this.buffer);
  }

  upload(): void {
    const { gl } = this.device;
    this.bind();
    gl.bufferData(gl.UNIFORM_BUFFER, this.data, gl.DYNAMIC_DRAW);
  }

  dispose(): void {
    this.device.delete(this.buffer);
  }
}

export type FrameUniforms = UniformBuffer<typeof FRAME_BLOCK>;
