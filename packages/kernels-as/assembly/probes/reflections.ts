// Reads reflection probes, as math's functions of the same names do.

import { GLOSSY_GAIN, GLOSSY_GAIN_SLOPE, MATTE_END, MATTE_START, Probes, ReflectionProbe } from '../../build/shared';
import { environmentRadiance } from '../environment/lookup';
import { div, mix, splat, sub } from '../lanes';
import { addScaled, length, minComponent, scale, unturned, wOf, xOf, yOf, zOf } from '../vector';

export function probeRadiance(probe: ReflectionProbe, position: v128, direction: v128, roughness: f32): v128 {
  const local = unturned(sub(position, probe.position), probe.cosine, probe.sine);
  const start = f32x4.pmin(f32x4.pmax(local, probe.min), probe.max);
  const way = unturned(direction, probe.cosine, probe.sine);
  const room = v128.bitselect(sub(probe.max, start), sub(start, probe.min), f32x4.gt(way, splat(0)));
  const exit = minComponent(div(room, f32x4.pmax(f32x4.abs(way), splat(1e-9))));
  const seen = addScaled(start, way, exit);
  const narrowed = min<f32>(roughness * sqrt<f32>(exit / max<f32>(length(seen), 1e-30)), 1);
  return environmentRadiance(probe.environment, seen, narrowed + (roughness - narrowed) * roughness);
}

/** `blend` is the numbers of two probes, and the share of the second. */
export function blendedRadiance(probes: Probes, blend: v128, position: v128, direction: v128, roughness: f32): v128 {
  const first = probeRadiance(reflectionAt(probes, xOf(blend)), position, direction, roughness);
  if (!(zOf(blend) > 0)) return first;
  return mix(first, probeRadiance(reflectionAt(probes, yOf(blend)), position, direction, roughness), splat(zOf(blend)));
}

/** A number that a damaged file gives must still name a probe. */
// @inline
function reflectionAt(probes: Probes, index: f32): ReflectionProbe {
  return ReflectionProbe.at(probes.reflections, min(max(<i32>index, 0), probes.reflectionCount - 1));
}

/** The fourth lane of `blend` is the gain. */
export function bakedReflection(
  probes: Probes,
  blend: v128,
  position: v128,
  direction: v128,
  roughness: f32,
  indirect: v128,
): v128 {
  if (roughness >= MATTE_END) return indirect;
  const gain = min<f32>(wOf(blend), GLOSSY_GAIN + GLOSSY_GAIN_SLOPE * roughness * roughness);
  const matte = max<f32>((roughness - MATTE_START) / (MATTE_END - MATTE_START), 0);
  return mix(scale(blendedRadiance(probes, blend, position, direction, roughness), gain), indirect, splat(matte));
}
