// What a material's maps hold where a ray hits.

import {
  dot,
  gltfTransmittance,
  identity,
  type Lightmap,
  luminance,
  mix,
  multiply,
  normalize,
  normalMatrix,
  perChannel,
  type ReadonlyVec,
  srgbToLinear,
  type Texture,
  transformDirection,
  transformNormal,
  type Vec3,
} from '@lambent/math';
import { hasLayer, mapOf } from '@lambent/math/internal';
import { nearestTexel, texelAt, uvAt } from '../../geometry/texels';
import type { Hit } from './raycaster';

const colorAt = (hit: Hit, factor: ReadonlyVec, map: Texture | undefined): Vec3 =>
  multiply(
    factor,
    perChannel((c) => srgbToLinear(texelAt(hit, map, c))),
  );

/** The share of a ray that meets the surface. */
export function coverageAt(hit: Hit): number {
  const { alphaMode = 'opaque', opacity = 1, alphaCutoff = 0.5, baseColorMap } = hit.mesh.material;
  if (alphaMode === 'opaque') return 1;
  const alpha = opacity * texelAt(hit, baseColorMap, 3);
  return alphaMode === 'mask' ? +(alpha >= alphaCutoff) : alpha;
}

/** What is left of white light which goes straight through the surface. */
export function transmittanceAt(hit: Hit, direction: ReadonlyVec): Vec3 {
  const { material, matrix = identity() } = hit.mesh;
  const coverage = coverageAt(hit);
  if (!hasLayer(material, 'transmission')) return perChannel(() => 1 - coverage);
  const normal = transformNormal(normalMatrix(matrix), hit.normal);
  const scaleAlongNormal = dot(transformDirection(matrix, normalize(hit.normal)), normal);
  const surface = {
    ...material,
    roughness: 0,
    thickness: (material.thickness ?? 0) * texelAt(hit, material.thicknessMap, 1) * Math.abs(scaleAlongNormal),
    albedo: colorAt(hit, material.baseColor ?? [1, 1, 1], material.baseColorMap),
    metallic: (material.metallic ?? 0) * texelAt(hit, material.metallicRoughnessMap, 2),
    transmission: (material.transmission ?? 0) * texelAt(hit, material.transmissionMap, 0),
  };
  const passed = gltfTransmittance(surface, normal, normalize(direction));
  return perChannel((c) => mix(1, passed[c], coverage));
}

export function emittedLuminanceAt(hit: Hit): number {
  const { material } = hit.mesh;
  return luminance(colorAt(hit, material.emissive ?? [0, 0, 0], mapOf(material, 'emissive')));
}

export function bakedLuxAt(hit: Hit, { width, height, data, uvSet = 1, offset = [0, 0] }: Lightmap): number {
  const { backUvs, uvs } = hit.geometry;
  const side = (!hit.front && backUvs) || uvs?.[uvSet];
  const [x, y] = [width, height].map((size, axis) => nearestTexel(uvAt(hit, side, axis) + offset[axis], size, 'clamp'));
  return luminance(data.subarray(3 * (y * width + x)));
}
