import type { GpuLight } from '../lights/store';
import { ChangeDetector } from '../store/change-detector';
import type { View } from '../view';
import type { ShadowAtlas } from './atlas';

/** One tile of an atlas: a cascade, a spot's map or a cube face. */
export interface ShadowMap {
  /** It is undefined while the map is not in use. */
  view?: View;
  detector: ChangeDetector;
  stale: boolean;
}

/** A light's run of tiles. */
export interface AtlasAllocation {
  first: number;
  maps: ShadowMap[];
  detector: ChangeDetector;
  /** The radius of the shell that its maps leave out. */
  shellRadius?: number;
  /** The light's layers when they were drawn. */
  layers?: number;
}

/** Which light has which tiles of an atlas. A light keeps its own for as long as it can, and so keeps its maps. */
export class AtlasAllocator {
  readonly byLight = new Map<GpuLight, AtlasAllocation>();
  private generation = -1;

  constructor(readonly atlas: ShadowAtlas) {}

  /** Gives each light a run of `lengthOf` tiles, and returns how many lights there was no room for. */
  assign(lights: readonly GpuLight[], lengthOf: (light: GpuLight) => number): number {
    const { atlas, byLight } = this;
    if (this.generation !== atlas.generation) byLight.clear();
    this.generation = atlas.generation;
    const fits = (light: GpuLight): boolean => byLight.get(light)?.maps.length === lengthOf(light);
    if (byLight.size === lights.length && lights.every(fits)) return 0;

    const wanted = new Set(lights);
    for (const [light, { first, maps }] of byLight) {
      if (wanted.has(light) && fits(light)) continue;
      atlas.release(first, maps.length);
      byLight.delete(light);
    }
    for (const light of wanted) {
      const first = byLight.has(light) ? -1 : atlas.allocate(lengthOf(light));
      if (first < 0) continue;
      const maps = Array.from({ length: lengthOf(light) }, () => ({ detector: new ChangeDetector(), stale: true }));
      byLight.set(light, { first, maps, detector: new ChangeDetector() });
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
