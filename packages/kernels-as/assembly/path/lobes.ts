// How a path treats each lobe of the surface that it is on.

import { LOBE_CLEARCOAT, LOBE_SHEEN, LOBE_SPECULAR, LOBE_TRANSMISSION } from '../../build/shared';
import { BOUNDARY_LOBES, LOBE_REFLECTION, Scattering } from '../bsdf/scattering';
import { SIGNAL_REFLECTED } from './film';
import { Path } from './path';

/** A lobe with less α than this shows a picture. */
export const SHARP_ALPHA: f32 = 0.03;

/** Smooth normals can trap a path in a solid by total reflection. From this depth on, it goes straight out. */
const MAX_REFRACTED_DEPTH: i32 = 32;

export const REFLECTING_LOBES: i32 = (1 << LOBE_SPECULAR) | (1 << LOBE_CLEARCOAT) | (1 << LOBE_REFLECTION);
export const GLASS_LOBES: i32 = BOUNDARY_LOBES | (1 << LOBE_TRANSMISSION);

/** Whether glass still refracts a path that follows a lobe. If so, it also blocks that lobe's shadow rays. */
// @inline
export function keepsRefracting(path: Path, scattering: Scattering, index: i32): bool {
  const trapped = path.depth >= MAX_REFRACTED_DEPTH && path.media.count > 0;
  return path.refracts && !trapped && (((1 << index) & GLASS_LOBES) != 0 || scattering.lobe(index).alpha < SHARP_ALPHA);
}

/** The two lobes of a frosted solid go together, as only their sum is free of noise. */
// @inline
export function signalOf(path: Path, scattering: Scattering, index: i32): i32 {
  const frosted = index == LOBE_REFLECTION && scattering.lobe(index).alpha >= SHARP_ALPHA;
  const reflects = ((1 << index) & (REFLECTING_LOBES | (1 << LOBE_SHEEN))) != 0 && !frosted;
  return path.guiding && reflects ? SIGNAL_REFLECTED : path.signal;
}

/** Whether a path that follows a lobe is then looking through glass. */
// @inline
export function looksThroughGlass(path: Path, scattering: Scattering, index: i32): bool {
  if (path.depth > 0) return path.throughGlass && keepsRefracting(path, scattering, index);
  return ((1 << index) & GLASS_LOBES & ~REFLECTING_LOBES) != 0;
}
