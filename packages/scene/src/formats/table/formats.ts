/** The files that a table can be stored as. It stands apart so that naming them loads no encoder. */
export const TABLE_FORMATS = ['png', 'exr', 'ktx2', 'json'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

export const DFG_TARGETS = ['lambent', 'three', 'babylon', 'filament', 'khronos'] as const;
export type DfgTarget = (typeof DFG_TARGETS)[number];
