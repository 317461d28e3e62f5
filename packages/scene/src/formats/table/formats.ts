// These lists stand apart from the encoders, so that naming a format loads none of them.

/** The file formats that a table can be stored in. */
export const TABLE_FORMATS = ['png', 'exr', 'ktx2', 'json'] as const;
/** One of `TABLE_FORMATS`. */
export type TableFormat = (typeof TABLE_FORMATS)[number];

/** The engines whose layout of the split-sum table can be written. */
export const DFG_TARGETS = ['lambent', 'three', 'babylon', 'filament', 'khronos'] as const;
/** One of `DFG_TARGETS`. */
export type DfgTarget = (typeof DFG_TARGETS)[number];
