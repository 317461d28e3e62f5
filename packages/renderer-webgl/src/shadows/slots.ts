import type { LiveLight } from '../lights/live';
import { Watch } from '../store/watch';
import type { View } from '../view';
import type { Atlas } from './atlas';

export interface ShadowMap {
  /** Undefined while the map is not in use. */
  view?: View;
  watch: Watch;
  stale: boolean;
}

/** A light's run of tiles. */
export interface Slot {
  first: number;
  maps: ShadowMap[];
  watch: Watch;
  /** The radius of the shell that its maps leave out. */
  shellRadius?: number;
}

/** Which light has which tiles of an atlas. A light keeps its own for as long as it can, and so keeps its maps. */
export class Slots {
  readonly byLight = new Map<LiveLight, Slot>();
  private generation = -1;

  constructor(readonly atlas: Atlas) {}

  /** Returns how many lights there was no room for. */
  assign(lights: readonly LiveLight[], lengthOf: (light: LiveLight) => number): number {
    const { atlas, byLight } = this;
    if (this.generation !== atlas.generation) byLight.clear();
    this.generation = atlas.generation;
    const fits = (light: LiveLight): boolean => byLight.get(light)?.maps.length === lengthOf(light);
    if (byLight.size === lights.length && lights.every(fits)) return 0;

    const wanted = new Set(lights);
    for (const [light, { first, maps }] of byLight) {
      if (wanted.has(light) && fits(light)) continue;
      atlas.giveBack(first, maps.length);
      byLight.delete(light);
    }
    for (const light of wanted) {
      const first = byLight.has(light) ? -1 : atlas.take(lengthOf(light));
      if (first < 0) continue;
      const maps = Array.from({ length: lengthOf(light) }, () => ({ watch: new Watch(), stale: true }));
      byLight.set(light, { first, maps, watch: new Watch() });
    }
    const tiles = [...wanted].reduce((sum, light) => sum + lengthOf(light), 0);
    // Runs of one length cannot fill the gaps left by runs of another.
    if (byLight.size < wanted.size && tiles <= atlas.capacity) {
      atlas.reset(atlas.tileSize, atlas.tilesAcross, atlas.tilesDown);
      return this.assign(lights, lengthOf);
    }
    atlas.grow();
    return wanted.size - byLight.size;
  }
}
