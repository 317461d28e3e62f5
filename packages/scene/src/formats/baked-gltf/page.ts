// A page of a lightmap, as the bytes that a file stores.

import type { Lightmap } from '@lambent/math';
import { checkLightmap, LIGHTMAP_MAP_NAMES, LIGHTMAP_MAPS, type LightmapMapName } from '@lambent/math/internal';
import { deflate } from '#platform';
import { encodePng } from '../png';
import { encodePlanes, lightPlanes, planesOf } from '../stored-bake/texels';
import { quantizeLightmap } from './quantize';

/** A page's texels are within 0.3% of the bake's. */
const STEPS = 128;

/** A page that is ready for `encode`. It takes a tenth of the memory of a `Lightmap`. */
export interface StoredPage extends Pick<Lightmap, 'holdsLights' | 'holdsSky'> {
  views: Partial<Record<LightmapMapName, Uint8Array>> & { bufferView: Uint8Array };
  moz?: { png: Uint8Array; intensity: number };
}

/** Compresses a page. Unless `moz` is false, it also gets the 8-bit copy that `MOZ_lightmap` shows. */
export function storePage(lightmap: Lightmap, { moz = true }: { moz?: boolean } = {}): StoredPage {
  const { width, height, holdsLights, holdsSky } = checkLightmap('lightmap', lightmap);
  const views: StoredPage['views'] = { bufferView: encodePlanes(lightPlanes(lightmap, STEPS), deflate) };
  for (const name of LIGHTMAP_MAP_NAMES) {
    const bytes = lightmap[name];
    if (bytes)
      views[name] = encodePlanes({ width, height, steps: 0, values: planesOf(bytes, LIGHTMAP_MAPS[name]) }, deflate);
  }
  const copy = moz ? quantizeLightmap(lightmap) : undefined;
  return { views, holdsLights, holdsSky, moz: copy && { png: encodePng(copy.image), intensity: copy.intensity } };
}
