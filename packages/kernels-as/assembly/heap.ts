/** The first address that the host may use. */
export function heapBase(): usize {
  return __heap_base;
}
