// Which lights an object gets, and how well, in Unity's forward and vertex-lit paths.

import { saturate } from '../algebra/scalar';
import { distance, type ReadonlyVec } from '../algebra/vec3';
import { luminance } from '../color/srgb';
import type { ResolvedLight } from './light';
import { toVertexLight } from './vertex-lights';

/** An object's lights, by how Unity's forward path shades them. Each list is brightest first, but that `important` lights lead. */
export interface ForwardLights<Item> {
  /** The directional light of the base pass. */
  main?: Item;
  /** Lights that are shaded for each pixel, in an additive pass each. */
  pixel: Item[];
  /** Up to four point or spot lights, all shaded as point lights. */
  vertex: Item[];
  /** The remaining lights, which are summed into spherical harmonics. */
  sh: Item[];
  /** The share of the last pixel light that is shaded as the next group's are, so that it does not pop as it changes rank. */
  pixelFade: number;
  /** The share of the last vertex light that goes into the spherical harmonics. */
  vertexFade: number;
}

/** A light starts to fade when the next is within this share of its brightness. */
const FADE_BAND = 0.25;

/** How bright a light is at an object's centre. It is never 0 for a light that reaches only the object's edge. */
export function lightInfluence(light: ResolvedLight, centre: ReadonlyVec): number {
  const { color, attenSq } = toVertexLight(light);
  return luminance(color) / (1 + attenSq * distance(light.position, centre) ** 2);
}

/** Each light's influence, brightest first, with equals in their given order. */
export function byInfluence<Item extends ResolvedLight>(
  lights: readonly Item[],
  centre: ReadonlyVec,
  weightOf: (light: Item) => number = () => 1,
): Map<Item, number> {
  const entries = lights.map((light) => [light, lightInfluence(light, centre) * weightOf(light)] as const);
  return new Map(entries.sort((a, b) => b[1] - a[1]));
}

/** How far the last of a group has faded: wholly as the next overtakes it, and not at all as it overtakes the one before. */
export function fadeOf<Item>(influences: Map<Item, number>, group: readonly Item[], next: Item | undefined): number {
  const [before = Infinity, last, after] = [group.at(-2), group.at(-1), next].map((light) =>
    influences.get(light as Item),
  );
  if (last === undefined || after === undefined) return 0;
  const band = Math.min(before - after, FADE_BAND * last);
  return band > 0 ? saturate(1 - (last - after) / band) : 0;
}

/**
 * Ranks the lights that reach an object, by their brightness at its centre, as Unity's forward path does. The brightest
 * directional light and every `important` one are per-pixel whatever the count, which limits only how many `auto`
 * lights join them. `weightOf` multiplies a light's brightness for the ranking.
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
  weightOf?: (light: Item) => number,
): ForwardLights<Item> {
  const influences = byInfluence(lights, centre, weightOf);
  const sorted = [...influences.keys()];
  const main = sorted.find((light) => light.type === 'directional' && light.importance !== 'not-important');
  const others = sorted.filter((light) => light !== main);
  let room = pixelLightCount - (main ? 1 : 0) - others.filter((light) => light.importance === 'important').length;
  const ranked: ForwardLights<Item> = { main, pixel: [], vertex: [], sh: [], pixelFade: 0, vertexFade: 0 };
  for (const light of others) {
    if (light.importance === 'important' || (light.importance === 'auto' && room-- > 0)) ranked.pixel.push(light);
    else if (light.type !== 'directional' && ranked.vertex.length < 4) ranked.vertex.push(light);
    else ranked.sh.push(light);
  }
  const { pixel, vertex, sh } = ranked;
  const isAuto = (light: Item): boolean => light.importance === 'auto';
  // The light that can fade comes last.
  pixel.sort((a, b) => +isAuto(a) - +isAuto(b));
  ranked.pixelFade = fadeOf(
    influences,
    pixel.filter(isAuto),
    others.find((light) => isAuto(light) && !pixel.includes(light)),
  );
  ranked.vertexFade = fadeOf(
    influences,
    vertex,
    sh.find((light) => light.type !== 'directional'),
  );
  return ranked;
}
