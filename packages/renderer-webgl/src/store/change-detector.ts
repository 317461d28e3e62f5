import type { ReadonlyVec } from '@lambent/math';

/** The longest list that is compared is a 4×4 matrix. */
const scratch = /* @__PURE__ */ new Float64Array(16);

/** Finds out whether plain data has changed, by comparing it with a copy. It allocates nothing while it has not. */
export class ChangeDetector {
  /** It stays true until the owner clears it, so data that was refused is refused again. */
  dirty = true;
  private readonly values: unknown[] = [];
  private numbers = new Float64Array(0);
  private valueCount = 0;
  private numberCount = 0;

  /** Starts a comparison. The same things must then be compared in the same order. */
  begin(): this {
    this.valueCount = 0;
    this.numberCount = 0;
    return this;
  }

  compare(value: unknown): this {
    if (this.values[this.valueCount] !== value) {
      this.values[this.valueCount] = value;
      this.dirty = true;
    }
    this.valueCount++;
    return this;
  }

  compareNumbers(numbers: ReadonlyVec | undefined): this {
    const length = numbers ? numbers.length : -1;
    this.compare(length);
    // A longer list is invalid. Its new length marks it dirty, and the owner then refuses it.
    if (!numbers || !(length <= scratch.length)) return this;
    if (this.numbers.length < this.numberCount + length)
      this.numbers = Float64Array.of(...this.numbers, ...scratch.subarray(0, length));
    // Reading many kinds of array in one loop would put each number on the heap.
    scratch.set(numbers);
    for (let i = 0; i < length; i++, this.numberCount++) {
      if (this.numbers[this.numberCount] === scratch[i]) continue;
      this.numbers[this.numberCount] = scratch[i];
      this.dirty = true;
    }
    return this;
  }
}
