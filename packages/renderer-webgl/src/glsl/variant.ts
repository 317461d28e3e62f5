import type { ShadingModel } from '@lambent/math';

/** What sets one program of a pass apart from another. */
export interface Variant {
  /** Two variants with the same key have the same source. */
  key: string;
  defines: string;
  /** The lighting models that the program must be able to shade. */
  models: readonly ShadingModel[];
}

export function variant(defines = '', models: readonly ShadingModel[] = []): Variant {
  return { key: defines + models, defines, models };
}
