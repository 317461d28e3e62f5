import type { Accessor } from '@gltf-transform/core';

/** The stored value that means 1 in a normalised accessor, by component type. */
const FULL_SCALE: Record<number, number> = { 5120: 127, 5121: 255, 5122: 32767, 5123: 65535 };

/** An accessor as a new array of floats, with `size` for each element. Components that it lacks are 1. */
export function readFloats(accessor: Accessor, size: number = accessor.getElementSize()): Float32Array {
  const stored = accessor.getArray() ?? [];
  const storedSize = accessor.getElementSize();
  const fullScale = accessor.getNormalized() ? FULL_SCALE[accessor.getComponentType()] : undefined;
  if (size === storedSize && !fullScale) return new Float32Array(stored);
  const values = new Float32Array(accessor.getCount() * size).fill(1);
  for (let element = 0; element < values.length / size; element++) {
    for (let c = 0; c < Math.min(size, storedSize); c++) {
      const value = stored[element * storedSize + c];
      values[element * size + c] = fullScale ? Math.max(value / fullScale, -1) : value;
    }
  }
  return values;
}
