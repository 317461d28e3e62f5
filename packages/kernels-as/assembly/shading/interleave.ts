// Conversions between x, y, z triples and three planes, four points at a time.

export function deinterleave(triples: usize, planes: usize, stride: usize, count: i32): void {
  for (const end = planes + <usize>count * 4; planes < end; planes += 16, triples += 48) {
    const a = v128.load(triples);
    const b = v128.load(triples, 16);
    const c = v128.load(triples, 32);
    v128.store(planes, v128.shuffle<f32>(v128.shuffle<f32>(a, b, 0, 3, 6, 0), c, 0, 1, 2, 5));
    v128.store(planes + stride, v128.shuffle<f32>(v128.shuffle<f32>(a, b, 1, 4, 7, 0), c, 0, 1, 2, 6));
    v128.store(planes + 2 * stride, v128.shuffle<f32>(v128.shuffle<f32>(a, b, 2, 5, 0, 0), c, 0, 1, 4, 7));
  }
}

export function interleave(triples: usize, planes: usize, stride: usize, count: i32): void {
  for (const end = planes + <usize>count * 4; planes < end; planes += 16, triples += 48) {
    const x = v128.load(planes);
    const y = v128.load(planes + stride);
    const z = v128.load(planes + 2 * stride);
    v128.store(triples, v128.shuffle<f32>(v128.shuffle<f32>(x, y, 0, 4, 0, 1), z, 0, 1, 4, 3));
    v128.store(triples, v128.shuffle<f32>(v128.shuffle<f32>(x, y, 5, 0, 2, 6), z, 0, 5, 2, 3), 16);
    v128.store(triples, v128.shuffle<f32>(v128.shuffle<f32>(x, y, 0, 3, 7, 0), z, 6, 1, 2, 7), 32);
  }
}
