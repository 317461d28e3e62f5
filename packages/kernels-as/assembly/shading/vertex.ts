// Unity's per-vertex lighting over planar arrays: vertex lights plus spherical harmonics.

import { Surfaces, VERTEX_MIN_DISTANCE_SQ, VertexLight } from '../../build/shared';
import { add, atLeast, div, dot3, lengthSq3, mad, mul, positivePart, saturate, splat, square, sub } from '../lanes';
import { splatW, splatX, splatY, splatZ } from '../vector';

/** `packed` is Unity's seven vectors, from SHAr to SHC. */
// @inline
function shadeSH9(packed: usize, channel: usize, x: v128, y: v128, z: v128): v128 {
  const a = v128.load(packed + channel * 16);
  const b = v128.load(packed + channel * 16, 48);
  const linear = add(dot3(splatX(a), splatY(a), splatZ(a), x, y, z), splatW(a));
  const quadratic = mad(splatW(b), mul(z, x), dot3(splatX(b), splatY(b), splatZ(b), mul(x, y), mul(y, z), square(z)));
  return mad(v128.load32_splat(packed + channel * 4, 96), sub(square(x), square(y)), add(linear, quadratic));
}

export function shadeVertices(s: Surfaces, count: i32, lights: usize, lightCount: i32, packedSH9: usize): void {
  const stride = <usize>s.stride;
  for (let offset: usize = 0; offset < <usize>count * 4; offset += 16) {
    const nx = v128.load(s.normal + offset);
    const ny = v128.load(s.normal + offset + stride);
    const nz = v128.load(s.normal + offset + 2 * stride);
    let r = shadeSH9(packedSH9, 0, nx, ny, nz);
    let g = shadeSH9(packedSH9, 1, nx, ny, nz);
    let b = shadeSH9(packedSH9, 2, nx, ny, nz);
    for (let i = 0; i < lightCount; i++) {
      const light = VertexLight.at(lights, i);
      const local = splat(light.directional ? 0 : 1);
      const x = sub(splatX(light.position), mul(local, v128.load(s.position + offset)));
      const y = sub(splatY(light.position), mul(local, v128.load(s.position + offset + stride)));
      const z = sub(splatZ(light.position), mul(local, v128.load(s.position + offset + 2 * stride)));
      const distanceSq = atLeast(lengthSq3(x, y, z), splat(VERTEX_MIN_DISTANCE_SQ));
      const distance = f32x4.sqrt(distanceSq);
      const onAxis = positivePart(
        div(dot3(x, y, z, splatX(light.axis), splatY(light.axis), splatZ(light.axis)), distance),
      );
      const cone = saturate(mul(sub(onAxis, splat(light.cosOuter)), splat(light.slope)));
      const falloff = mad(distanceSq, splat(light.attenSq), splat(1));
      const received = div(mul(positivePart(dot3(nx, ny, nz, x, y, z)), cone), mul(distance, falloff));
      r = mad(received, splatX(light.color), r);
      g = mad(received, splatY(light.color), g);
      b = mad(received, splatZ(light.color), b);
    }
    v128.store(s.radiance + offset, r);
    v128.store(s.radiance + offset + stride, g);
    v128.store(s.radiance + offset + 2 * stride, b);
  }
}
