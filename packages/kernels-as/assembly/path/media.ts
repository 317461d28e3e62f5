// The solids that a path is inside. Where they overlap, the one that it entered last counts.

import { LAYER_DISPERSION, Material } from '../../build/shared';
import { dispersedIor } from '../bsdf/volume';
import { dot, unitAxis } from '../vector';

const MAX_MEDIA: i32 = 7;

/** The materials follow the count in memory. */
@unmanaged
export class Media {
  count: i32;
}

export const MEDIA_BYTES: usize = 4 * (MAX_MEDIA + 1);

// @inline
function entryOf(media: Media, index: i32): usize {
  return changetype<usize>(media) + 4 + <usize>index * 4;
}

/** It is 0 for air. */
// @inline
export function innermost(media: Media): Material {
  return changetype<Material>(media.count ? load<usize>(entryOf(media, media.count - 1)) : 0);
}

// @inline
export function copyMedia(to: Media, from: Media): void {
  v128.store(changetype<usize>(to), v128.load(changetype<usize>(from)));
  v128.store(changetype<usize>(to), v128.load(changetype<usize>(from), 16), 16);
}

export function indexOfMedium(media: Media, material: Material): i32 {
  let index = media.count - 1;
  while (index >= 0 && load<Material>(entryOf(media, index)) != material) index--;
  return index;
}

/** Takes a path through a face of a solid. Solids go by their materials, as one may be made of several meshes. */
export function crossFace(media: Media, material: Material, entering: bool): void {
  if (entering) {
    if (media.count < MAX_MEDIA) store<Material>(entryOf(media, media.count++), material);
    return;
  }
  const found = indexOfMedium(media, material);
  if (found < 0) return;
  media.count--;
  for (let i = found; i < media.count; i++) store<usize>(entryOf(media, i), load<usize>(entryOf(media, i + 1)));
}

/** The index of a medium for one channel, or for green if `channel` is −1. glTF writes 0 for an infinite one. */
export function iorOf(material: Material, channel: i32): f32 {
  if (!changetype<usize>(material)) return 1;
  if (material.ior < 1) return 1e3;
  if (channel < 0 || !(material.layers & LAYER_DISPERSION)) return material.ior;
  return dot(dispersedIor(material.ior, material.dispersion), unitAxis(channel));
}
