// What a bake does with each light.

import { distance, effectiveRange, isAreaLight, type Light, luminance } from '@lambent/math';

const CHANNELS = [0, 1, 2, 3];

/** A light's channel is chosen against this many of those before it, so that the work grows only as their number does. */
const COMPARED = 128;

const powerOf = ({ color = [1, 1, 1], intensity = 1 }: Light): number => luminance(color) * intensity;

/** How much two lights would spoil each other's shadows in one channel. A sun reaches everywhere. */
function overlapOf(a: Light, b: Light): number {
  if (a.type === 'directional' || b.type === 'directional') return Number.MAX_SAFE_INTEGER;
  const gap = distance(a.position ?? [0, 0, 0], b.position ?? [0, 0, 0]);
  return gap < effectiveRange(a) + effectiveRange(b) ? 1 / Math.max(gap * gap, 1e-12) : 0;
}

/** Suns choose first, and then the brightest lamps. Each takes the channel whose lights are furthest from it. */
function assignChannels(lights: Light[]): void {
  const ordered = lights.toSorted(
    (a, b) => +(b.type === 'directional') - +(a.type === 'directional') || powerOf(b) - powerOf(a),
  );
  for (const [index, light] of ordered.entries()) {
    const overlaps = CHANNELS.map(() => 0);
    const earlier = [
      ...ordered.slice(0, Math.min(index, CHANNELS.length)),
      ...ordered.slice(Math.max(index - COMPARED, CHANNELS.length), index),
    ];
    for (const other of earlier) overlaps[other.shadowMaskChannel as number] += overlapOf(light, other);
    light.shadowMaskChannel = overlaps.indexOf(Math.min(...overlaps));
  }
}

/**
 * Copies of the lights, as the baked scene has them. With `direct` as `none`, no punctual light is `baked`, and with
 * `all` even a mixed one is. An area light is gathered with the bounces, so a mixed one is baked whole.
 */
export function markLights(lights: readonly Light[], direct: 'none' | 'asked' | 'all'): Light[] {
  const marked = lights.map(({ baked: _, shadowMaskChannel: __, ...light }): Light => {
    const { bake = 'baked' } = light;
    const whole = isAreaLight(light) || direct === 'all' || (direct === 'asked' && bake === 'baked');
    return bake !== 'live' && whole ? { ...light, baked: true } : light;
  });
  assignChannels(marked.filter((light) => light.baked && !isAreaLight(light)));
  return marked;
}
