import type { ShadingModel } from '@lambent/math';
import { type MapDefines, NO_MAPS } from './material';

/** What sets one program of a pass apart from another. */
export interface Variant {
  /** Two variants with the same key have the same source. */
  key: string;
  defines: string;
  /** The lighting models that the program must be able to shade. */
  models: readonly ShadingModel[];
  maps: MapDefines;
}

export function variant(defines = '', models: readonly ShadingModel[] = [], maps: MapDefines = NO_MAPS): Variant {
  return { key: defines + models + maps.source, defines, models, maps };
}
