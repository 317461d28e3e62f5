import { InputError } from '../../io/errors';

export const damaged = (what: string, cause?: unknown): InputError =>
  new InputError(`it is not a whole OpenEXR image (${what}). Download or export it again.`, { cause });

export const viewOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): DataView =>
  new DataView(buffer, byteOffset, byteLength);

const utf8 = new TextDecoder();

/** Reads little-endian fields in turn, and throws at the end of its bytes. `subject` is what they are. */
export class Cursor {
  private readonly view: DataView;

  constructor(
    private readonly source: Uint8Array,
    private readonly subject: string,
    public at = 0,
  ) {
    this.view = viewOf(source);
  }

  get remaining(): number {
    return this.source.length - this.at;
  }

  /** Returns where the bytes that it passed over start. */
  skip(count: number): number {
    if (!(count >= 0 && count <= this.remaining)) throw damaged(`${this.subject} is cut short`);
    this.at += count;
    return this.at - count;
  }

  bytes(count: number): Uint8Array {
    return this.source.subarray(this.skip(count), this.at);
  }

  uint8(): number {
    return this.source[this.skip(1)];
  }

  uint16(): number {
    return this.view.getUint16(this.skip(2), true);
  }

  int32(): number {
    return this.view.getInt32(this.skip(4), true);
  }

  uint32(): number {
    return this.int32() >>> 0;
  }

  uint64(): number {
    return this.uint32() + this.uint32() * 2 ** 32;
  }

  float32(): number {
    return this.view.getFloat32(this.skip(4), true);
  }

  text(length: number = this.remaining): string {
    return utf8.decode(this.bytes(length));
  }

  /** Text that ends in a zero byte. An empty name ends a list. */
  name(): string {
    const name = this.text(this.source.indexOf(0, this.at) - this.at);
    this.skip(1);
    return name;
  }
}
