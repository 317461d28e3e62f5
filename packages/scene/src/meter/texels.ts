// What a material's maps hold where a ray hits. The nearest texel is enough for a light meter.

import {
  type Lightmap,
  luminance,
  multiply,
  perChannel,
  srgbToLinear,
  type Texture,
  type Vec2,
  type WrapMode,
  wrapIndex,
} from '@lambent/math';
import type { Hit } from './caster';

function uvAt({ mesh: { geometry }, triangle, weights }: Hit, set: number): Vec2 {
  const uvs = geometry.uvs?.[set];
  const along = (c: number): number =>
    uvs ? weights.reduce((sum, weight, i) => sum + weight * uvs[2 * geometry.indices[3 * triangle + i] + c], 0) : 0;
  return [along(0), along(1)];
}

const nearest = (at: number, size: number, wrap: WrapMode = 'repeat'): number =>
  wrapIndex(Math.floor(at * size), size, wrap);

function storedAt(hit: Hit, texture: Texture | undefined, channel: number): number {
  if (!texture) return 1;
  const { image, uvSet = 0, transform: [a, b, c, d, e, f] = [1, 0, 0, 1, 0, 0], wrapU, wrapV } = texture;
  const [u, v] = uvAt(hit, uvSet);
  const [x, y] = [nearest(a * u + c * v + e, image.width, wrapU), nearest(b * u + d * v + f, image.height, wrapV)];
  return image.data[4 * (y * image.width + x) + channel] / 255;
}

/** The share of a ray that the surface stops. */
export function coverageAt(hit: Hit): number {
  const { alphaMode = 'opaque', opacity = 1, alphaCutoff = 0.5, baseColorMap } = hit.mesh.material;
  if (alphaMode === 'opaque') return 1;
  const alpha = opacity * storedAt(hit, baseColorMap, 3);
  return alphaMode === 'mask' ? +(alpha >= alphaCutoff) : alpha;
}

export function emittedLuminanceAt(hit: Hit): number {
  const { emissive = [0, 0, 0], emissiveMap } = hit.mesh.material;
  return luminance(
    multiply(
      emissive,
      perChannel((c) => srgbToLinear(storedAt(hit, emissiveMap, c))),
    ),
  );
}

export function bakedLuxAt(hit: Hit, { width, height, data, uvSet = 1 }: Lightmap): number {
  const [u, v] = uvAt(hit, uvSet);
  return luminance(data.subarray(3 * (nearest(v, height, 'clamp') * width + nearest(u, width, 'clamp'))));
}
