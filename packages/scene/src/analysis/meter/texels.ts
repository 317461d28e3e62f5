// What a material's maps hold where a ray hits.

import { type Lightmap, luminance, multiply, perChannel, srgbToLinear } from '@lambent/math';
import { mapOf } from '@lambent/math/internal';
import { nearestTexel, texelAt, uvAt } from '../../geometry/texels';
import type { Hit } from './raycaster';

/** The share of a ray that the surface stops. */
export function coverageAt(hit: Hit): number {
  const { alphaMode = 'opaque', opacity = 1, alphaCutoff = 0.5, baseColorMap } = hit.mesh.material;
  if (alphaMode === 'opaque') return 1;
  const alpha = opacity * texelAt(hit, baseColorMap, 3);
  return alphaMode === 'mask' ? +(alpha >= alphaCutoff) : alpha;
}

export function emittedLuminanceAt(hit: Hit): number {
  const { material } = hit.mesh;
  const map = mapOf(material, 'emissive');
  return luminance(
    multiply(
      material.emissive ?? [0, 0, 0],
      perChannel((c) => srgbToLinear(texelAt(hit, map, c))),
    ),
  );
}

export function bakedLuxAt(hit: Hit, { width, height, data, uvSet = 1 }: Lightmap): number {
  const [x, y] = [width, height].map((size, axis) => nearestTexel(uvAt(hit, uvSet, axis), size, 'clamp'));
  return luminance(data.subarray(3 * (y * width + x)));
}
