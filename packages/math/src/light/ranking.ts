// Which lights an object gets, and how well, in Unity's forward and vertex-lit paths.

import { distance, type ReadonlyVec } from '../algebra/vec3';
import { luminance } from '../color/srgb';
import type { ResolvedLight } from './light';
import { toVertexLight } from './vertex-lights';

export interface ForwardLights<Item> {
  /** The directional light of the base pass. */
  main?: Item;
  /** Each takes an additive pass. */
  pixel: Item[];
  /** Up to four point or spot lights, all shaded as point lights. */
  vertex: Item[];
  sh: Item[];
}

/** How bright a light is at an object's centre. It is never 0 for a light that reaches only the object's edge. */
export function lightInfluence(light: ResolvedLight, centre: ReadonlyVec): number {
  const { color, attenSq } = toVertexLight(light);
  return luminance(color) / (1 + attenSq * distance(light.position, centre) ** 2);
}

/** Brightest first, with equals in their given order. */
export function sortByInfluence<Item extends ResolvedLight>(lights: readonly Item[], centre: ReadonlyVec): Item[] {
  return lights
    .map((light) => ({ light, influence: lightInfluence(light, centre) }))
    .sort((a, b) => b.influence - a.influence)
    .map(({ light }) => light);
}

/**
 * Ranks the lights that reach an object. The brightest directional light and every `important` one are per-pixel
 * whatever the count, which limits only how many `auto` lights join them.
 */
export function rankLights<Item extends ResolvedLight>(
  lights: readonly Item[],
  centre: ReadonlyVec,
  pixelLightCount: number,
): ForwardLights<Item> {
  const sorted = sortByInfluence(lights, centre);
  const main = sorted.find((light) => light.type === 'directional' && light.importance !== 'not-important');
  const others = sorted.filter((light) => light !== main);
  let room = pixelLightCount - (main ? 1 : 0) - others.filter((light) => light.importance === 'important').length;
  const ranked: ForwardLights<Item> = { main, pixel: [], vertex: [], sh: [] };
  for (const light of others) {
    if (light.importance === 'important' || (light.importance === 'auto' && room-- > 0)) ranked.pixel.push(light);
    else if (light.type !== 'directional' && ranked.vertex.length < 4) ranked.vertex.push(light);
    else ranked.sh.push(light);
  }
  return ranked;
}
