import type { ReadonlyVec } from '@lambent/math';
import { UNIFORM_BLOCKS, type UniformBlockName } from '../layout';
import type { Device } from './device';

export const bindingOf = (name: UniformBlockName): number => Object.keys(UNIFORM_BLOCKS).indexOf(name);

/** The values of a uniform block, and the buffer that holds them. */
export class UniformBuffer<Name extends UniformBlockName> {
  readonly buffer: WebGLBuffer;
  private readonly data: Float32Array;
  private readonly offsets: Record<string, number> = {};
  private readonly binding: number;

  constructor(
    private readonly device: Device,
    name: Name,
  ) {
    let end = 0;
    for (const [member, count] of Object.entries(UNIFORM_BLOCKS[name])) {
      this.offsets[member] = end;
      end += 4 * count;
    }
    this.data = new Float32Array(end);
    this.buffer = device.create('Buffer');
    this.binding = bindingOf(name);
  }

  set(member: keyof (typeof UNIFORM_BLOCKS)[Name] & string, values: ReadonlyVec, index = 0): void {
    this.data.set(values, this.offsets[member] + 4 * index);
  }

  bind(): void {
    this.device.gl.bindBufferBase(this.device.gl.UNIFORM_BUFFER, this.binding, this.buffer);
  }

  upload(): void {
    const { gl } = this.device;
    this.bind();
    gl.bufferData(gl.UNIFORM_BUFFER, this.data, gl.DYNAMIC_DRAW);
  }
}
