// The work that the shading benchmark times: URP, with every point in range of every light.

import { type Light, normalize, type Vec3 } from '@lambent/math';

export const POINTS = 262_144;
export const RANGE = 30;

const noise = (index: number, channel: number): number =>
  Math.abs(Math.sin(index * 12.9898 + channel * 78.233) * 43758.5453) % 1;

export const LIGHTS = Array.from({ length: 16 }, (_, i) => ({
  type: 'point',
  falloff: 'urp',
  range: RANGE,
  intensity: 20,
  position: [noise(i, 20) * 10 - 5, 3 + noise(i, 21), noise(i, 22) * 10 - 5] as Vec3,
  color: [noise(i, 23), noise(i, 24), noise(i, 25)] as Vec3,
})) satisfies Light[];

/** For the peers: x, y, z and Unity's C for each light. */
export const PACKED_LIGHTS = Float32Array.from(
  LIGHTS.flatMap((light) => [...light.position, ...light.color.map((c) => (c * light.intensity) / Math.PI)]),
);

export type Surfaces = Record<'position' | 'normal' | 'view' | 'albedo' | 'metallic' | 'roughness', Float32Array>;

export function makeSurfaces(first: number, count: number): Surfaces {
  const planes = (size: number, at: (point: number) => number[]): Float32Array => {
    const values = new Float32Array(count * size);
    for (let i = 0; i < count; i++) for (const [c, value] of at(first + i).entries()) values[c * count + i] = value;
    return values;
  };
  const upward = (i: number, channel: number): Vec3 =>
    normalize([noise(i, channel) - 0.5, 1, noise(i, channel + 1) - 0.5]);
  return {
    position: planes(3, (i) => [noise(i, 0) * 10 - 5, noise(i, 1), noise(i, 2) * 10 - 5]),
    normal: planes(3, (i) => upward(i, 3)),
    view: planes(3, (i) => upward(i, 5)),
    albedo: planes(3, (i) => [noise(i, 7), noise(i, 8), noise(i, 9)]),
    metallic: planes(1, (i) => [noise(i, 10)]),
    roughness: planes(1, (i) => [0.2 + 0.8 * noise(i, 11)]),
  };
}

/** The JavaScript peer: no allocation, per-point terms hoisted, and the kernel's one root and two divisions a light. */
export function shadeInJavaScript(
  { position, normal, view, albedo, metallic, roughness }: Surfaces,
  out: Float32Array,
): void {
  const count = roughness.length;
  const lights = PACKED_LIGHTS;
  const inverseRangeSq = 1 / (RANGE * RANGE);
  for (let x = 0, y = count, z = 2 * count; x < count; x++, y++, z++) {
    // biome-ignore format: a vector a line
    const px = position[x], py = position[y], pz = position[z],
      nx = normal[x], ny = normal[y], nz = normal[z],
      vx = view[x], vy = view[y], vz = view[z];
    const alpha = Math.max(roughness[x] * roughness[x], 0.0078125);
    const alphaSq = alpha * alpha;
    // biome-ignore format: a colour a line
    let diffuseR = 0, diffuseG = 0, diffuseB = 0,
      specularR = 0, specularG = 0, specularB = 0;
    for (let light = 0; light < lights.length; light += 6) {
      const dx = lights[light] - px;
      const dy = lights[light + 1] - py;
      const dz = lights[light + 2] - pz;
      const distanceSq = dx * dx + dy * dy + dz * dz;
      const q = distanceSq * inverseRangeSq;
      const facing = nx * dx + ny * dy + nz * dz;
      if (q >= 1 || facing <= 0) continue;
      const inverse = 1 / Math.sqrt(distanceSq > 6.1e-5 ? distanceSq : 6.1e-5);
      const window = 1 - q * q;
      const received = facing * inverse * inverse * inverse * window * window;
      const hx = dx * inverse + vx;
      const hy = dy * inverse + vy;
      const hz = dz * inverse + vz;
      const halfSq = hx * hx + hy * hy + hz * hz;
      const NoH = nx * hx + ny * hy + nz * hz;
      const d = NoH * NoH * (alphaSq - 1) + 1.00001 * halfSq;
      const highlight =
        (received * alphaSq * halfSq * halfSq) / (d * d * (halfSq > 0.4 ? halfSq : 0.4) * (alpha + 0.5));
      diffuseR += received * lights[light + 3];
      diffuseG += received * lights[light + 4];
      diffuseB += received * lights[light + 5];
      specularR += highlight * lights[light + 3];
      specularG += highlight * lights[light + 4];
      specularB += highlight * lights[light + 5];
    }
    const metal = metallic[x];
    const kept = 0.96 * (1 - metal);
    const dielectric = 0.04 * (1 - metal);
    out[x] = albedo[x] * kept * diffuseR + (dielectric + albedo[x] * metal) * specularR;
    out[y] = albedo[y] * kept * diffuseG + (dielectric + albedo[y] * metal) * specularG;
    out[z] = albedo[z] * kept * diffuseB + (dielectric + albedo[z] * metal) * specularB;
  }
}
