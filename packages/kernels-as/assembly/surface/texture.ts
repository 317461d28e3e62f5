import { FILTER_LINEAR, FILTER_NEAREST, FILTER_NONE, Level, MAX_ANISOTROPY, Texture } from '../../build/shared';
import { add, log2, mix, splat } from '../lanes';
import { scale, wOf, xOf, yOf, zOf } from '../vector';
import { sampleLevel } from './texels';

// @inline
function sampleAtLevel(texture: Texture, level: i32, u: f32, v: f32, filter: i32): v128 {
  return sampleLevel(
    Level.at(texture.levels, level),
    texture.decode,
    u,
    v,
    filter == FILTER_LINEAR,
    texture.wrapU,
    texture.wrapV,
  );
}

// @inline
export function sampleMagnified(texture: Texture, level: i32, u: f32, v: f32): v128 {
  return sampleAtLevel(texture, level, u, v, texture.magFilter);
}

// @inline
function sampleMipmaps(texture: Texture, u: f32, v: f32, lod: f32): v128 {
  const level = texture.mipFilter == FILTER_NEAREST ? nearest<f32>(lod) : floor<f32>(lod);
  const finer = sampleAtLevel(texture, <i32>level, u, v, texture.minFilter);
  if (texture.mipFilter == FILTER_NEAREST || lod == level) return finer;
  return mix(finer, sampleAtLevel(texture, <i32>level + 1, u, v, texture.minFilter), splat(lod - level));
}

/** `footprint` is how far u and v move for one pixel across, and then for one pixel down. */
export function sampleTexture(texture: Texture, u: f32, v: f32, footprint: v128): v128 {
  const base = Level.at(texture.levels, 0);
  const texels = f32x4.mul(footprint, f32x4(<f32>base.width, <f32>base.height, <f32>base.width, <f32>base.height));
  const squares = f32x4.mul(texels, texels);
  const acrossSq = xOf(squares) + yOf(squares);
  const downSq = zOf(squares) + wOf(squares);
  if (texture.supersampled) {
    // Half the exponent of the shorter axis squared is the level whose texels just fit it.
    const level = ((reinterpret<i32>(min<f32>(acrossSq, downSq)) >> 23) - 127) >> 1;
    if (level <= 0 || level > 60 || texture.mipFilter == FILTER_NONE) return sampleMagnified(texture, 0, u, v);
    return sampleAtLevel(texture, min(level, texture.levelCount - 1), u, v, texture.minFilter);
  }
  const major = sqrt<f32>(max<f32>(acrossSq, downSq));
  // Written so that NaN, from a ray that grazes its triangle, also takes this path.
  if (!(major > 1 && major < 1e18)) return sampleMagnified(texture, 0, u, v);
  if (texture.mipFilter == FILTER_NONE) return sampleAtLevel(texture, 0, u, v, texture.minFilter);

  const minor = max<f32>(sqrt<f32>(min<f32>(acrossSq, downSq)), 1);
  const count = min<f32>(nearest<f32>(major / minor), MAX_ANISOTROPY);
  const lod = min<f32>(xOf(log2(splat(max<f32>(major / count, 1)))), <f32>(texture.levelCount - 1));
  const alongU = acrossSq > downSq ? xOf(footprint) : zOf(footprint);
  const alongV = acrossSq > downSq ? yOf(footprint) : wOf(footprint);
  let sum = splat(0);
  for (let i: f32 = 0.5; i < count; i++) {
    const offset = i / count - 0.5;
    sum = add(sum, sampleMipmaps(texture, u + alongU * offset, v + alongV * offset, lod));
  }
  return scale(sum, 1 / count);
}
