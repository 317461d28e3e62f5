// Which lights an object gets, and how well, in Unity's forward and vertex-lit paths.

import { distance, type ReadonlyVec } from '../algebra/vec3';
import { luminance } from '../color/srgb';
import type { ResolvedLight } from './light';
import { toVertexLight } from './vertex-lights';

/** An object's lights, by how Unity's forward path shades them. Each list is brightest first. */
export interface ForwardLights<Item> {
  /** The directional light of the base pass. */
  main?: Item;
  /** Lights that are shaded for each pixel, in an additive pass each. */
  pixel: Item[];
  /** Up to four point or spot lights, all shaded as point lights. */
  vertex: Item[];
  /** The remaining lights, which are summed into spherical harmonics. */
  sh: Item[];
}

/** How bright a light is at an object's centre. It is never 0 for a light that reaches only the object's edge. */
export function lightInfluence(light: ResolvedLight, centre: ReadonlyVec): number {
  const { color, attenSq } = toVertexLight(light);
  return luminance(color) / (1 + attenSq * distance(light.position, centre) ** 2);
}

/** Sorts lights brightest first at `centre`, with equals in their given order. */
export function sortByInfluence<Item extends ResolvedLight>(lights: readonly Item[], centre: ReadonlyVec): Item[] {
  return lights
    .map((light) => ({ light, influence: lightInfluence(light, centre) }))
    .sort((a, b) => b.influence - a.influence)
    .map(({ light }) => light);
}

/**
 * Ranks the lights that reach an object, by their brightness at its centre, as Unity's forward path does. The brightest
 * directional light and every `important` one are per-pixel whatever the count, which limits only how many `auto`
 * lights join them.
 *
 * @example
 * const lamps = [5, 1, 3].map((x) => resolveLight({ type: 'point', position: [x, 0, 0] }));
 * const { pixel, vertex } = rankLights(lamps, [0, 0, 0], 1);
 * pixel[0].position; // [1, 0, 0]
 * vertex.length; // 2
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
