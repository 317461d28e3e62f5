import { Accessor, ComponentTypeToTypedArray, type GLTF, type TypedArray } from '@gltf-transform/core';

/** The stored value that means 1 in a normalised accessor, by component type. */
const FULL_SCALE: Record<number, number> = { 5120: 127, 5121: 255, 5122: 32767, 5123: 65535 };

/** An accessor's stored values. Element i has `size` of them, from `array[i * stride]`. */
export interface Elements {
  array: TypedArray;
  stride: number;
  size: number;
  count: number;
}

/** glTF-Transform copies each accessor that it reads, however many overlap. These stay in the file's own bytes. */
const inPlace = new WeakMap<Accessor, Elements>();

/** Whether a typed array can lie over an accessor's bytes. */
export function canStayInPlace({ bufferViews = [] }: GLTF.IGLTF, accessor: GLTF.IAccessor): boolean {
  const { bufferView, byteOffset = 0, componentType, count, sparse } = accessor;
  if (bufferView === undefined || sparse || count === 0) return false;
  const view = bufferViews[bufferView];
  const isAligned = (bytes = 0): boolean => bytes % Accessor.getComponentSize(componentType) === 0;
  return view.byteStride !== 0 && [byteOffset, view.byteOffset, view.byteStride].every(isAligned);
}

/** Gives an empty accessor the elements that `definition` describes, in the bytes of its buffer view. */
export function leaveInPlace(
  accessor: Accessor,
  { byteOffset = 0, componentType, count }: GLTF.IAccessor,
  { buffer, byteOffset: viewOffset }: Uint8Array,
  byteStride?: number,
): void {
  const size = accessor.getElementSize();
  const stride = byteStride ? byteStride / Accessor.getComponentSize(componentType) : size;
  const Values = ComponentTypeToTypedArray[componentType] as Float32ArrayConstructor;
  const array = new Values(buffer as ArrayBuffer, viewOffset + byteOffset, (count - 1) * stride + size);
  inPlace.set(accessor, { array, stride, size, count });
}

export function elementsOf(accessor: Accessor): Elements {
  const size = accessor.getElementSize();
  const array = accessor.getArray() ?? new Float32Array(0);
  return inPlace.get(accessor) ?? { array, stride: size, size, count: accessor.getCount() };
}

/**
 * An accessor as a new array of floats, with `size` for each element, or for each of those that `vertices` lists.
 * Components that it lacks are 1.
 */
export function readFloats(
  accessor: Accessor,
  size: number = accessor.getElementSize(),
  vertices?: Uint32Array,
): Float32Array {
  const { array, stride, size: storedSize, count } = elementsOf(accessor);
  const fullScale = accessor.getNormalized() ? FULL_SCALE[accessor.getComponentType()] : undefined;
  if (size === storedSize && size === stride && !fullScale && !vertices) return new Float32Array(array);
  const values = new Float32Array((vertices?.length ?? count) * size).fill(1);
  for (let element = 0; element < values.length / size; element++) {
    const from = (vertices ? vertices[element] : element) * stride;
    for (let c = 0; c < Math.min(size, storedSize); c++) {
      values[element * size + c] = fullScale ? Math.max(array[from + c] / fullScale, -1) : array[from + c];
    }
  }
  return values;
}

export function readIndices(accessor: Accessor): Uint32Array {
  const { array, stride, count } = elementsOf(accessor);
  return stride === 1 ? new Uint32Array(array) : new Uint32Array(count).map((_, i) => array[i * stride]);
}
