// How the host and the kernels lay out memory: flags, sizes, and the offsets of the fields in records.ts.

/** `vec` is four floats, `ptr` is an untyped address, and a capitalised name is the address of that record. */
export type FieldType = 'i32' | 'f32' | 'vec' | 'ptr' | Capitalize<string>;

/** One of the exports of records.ts. */
export type RecordFields = Readonly<Record<string, FieldType>>;

export const MESH_FLAGS = {
  MIRRORED: 1,
  SINGLE_SIDED: 2,
  MASKED: 4,
  BLENDED: 8,
  NO_SHADOW: 16,
  FRONT_SHADOW_ONLY: 32,
  RECEIVES_SHADOW: 64,
  SHELL: 128,
  /** Its material has the `transmission` layer. */
  GLASS: 256,
  /** Where light is traced, a volume is one or the other: closed, with an inside, or an open sheet. */
  SOLID: 512,
  SHEET: 1024,
} as const;

/** What a bake knows of each triangle. They join its copy of its mesh's flags, above SIDE_SHIFT. */
export const SIDE_FLAGS = {
  /** That side has texels of its own. */
  FRONT_TEXELS: 1,
  BACK_TEXELS: 2,
  /** That side faces the inside of a solid. */
  FRONT_INSIDE: 4,
  BACK_INSIDE: 8,
} as const;

/** What lies behind a picture: the sky, a plain colour, or nothing. */
export const BACKGROUNDS = ['sky', 'color', 'clear'] as const;

export const CHANNELS = ['r', 'g', 'b', 'a', 'rgb'] as const;

/** A texel's flags. Bit i, from 0 to 8, says that neighbour i, along rows from the top left, is not on the same open surface. */
export const TEXEL_FLAGS = {
  /** The first of nine bits, each of which says that a neighbour is on the surface but behind a wall. */
  FIRST_WALL: 1 << 9,
  USED: 1 << 18,
  /** Something stands within a texel's width of the texel. */
  CROWDED: 1 << 19,
  /** Something lies right on top of the texel. */
  COVERED: 1 << 20,
  /** The texel seems to be inside a solid, and so gets few samples. */
  ENCLOSED: 1 << 21,
  /** It is in a crevice, or sees much of the inside of a solid, so its own light may be too dark for the surface beside it. */
  BURIED: 1 << 22,
} as const;

/** Sizes that the host and the kernels both need. */
export const SIZES = {
  /** Pixels along a tile's side. */
  TILE_SIZE: 32,
  /** Texels along the side of a task of prefiltering, and rows in a task of a DFG table. */
  PREFILTER_TILE: 64,
  DFG_TASK_ROWS: 4,
  /** Entries in the table that encodes sRGB. It is indexed by the square root of the linear value. */
  SRGB_ENCODE_STEPS: 4096,
  /** The bits of each of the two counts of lights that share a cluster's second word. */
  CLUSTER_COUNT_BITS: 16,
  /** What a kernel writes in place of the address of a row that it needs and that is not stored. */
  ROW_REQUESTED: 1,
  /** A stage of a bake gives each texel four floats for each of at most three buffers. */
  TEXEL_RESULT_FLOATS: 12,
  /** The lowest bit of the SIDE_FLAGS. */
  SIDE_SHIFT: 16,
  /** Probes in a task of an irradiance volume. */
  VOLUME_TASK_PROBES: 32,
  /** Where the meter readings and the unlit colours start in a rendered tile, in floats for each pixel. */
  METER_PLANE: 4,
  UNLIT_PLANE: 5,
  /** Rows in a task of denoising or composing a traced picture. */
  FILM_TASK_ROWS: 8,
  /** An entry of the list of bright texels, and the number of places at which a search of it may start. */
  SKY_ENTRY_BYTES: 8,
  SKY_STARTS: 4096,
  /** A node of the quadtree that prefiltering walks. */
  QUADTREE_NODE_BYTES: 32,
  /** A node and a leaf of the BVH. */
  NODE_BYTES: 128,
  LEAF_BYTES: 192,
  /** A world-space triangle and its box, kept only while the BVH is built. */
  TRIANGLE_BYTES: 48,
  BOX_BYTES: 16,
} as const;

/** The passes over a lightmap's rows. */
export const ROW_PASSES = [
  'link',
  'portal',
  'keepBounce',
  'add',
  'smoothVariance',
  'denoise',
  'seal',
  'dilate',
] as const;

export interface RecordLayout<Fields extends RecordFields = RecordFields> {
  /** A multiple of 16, so that records can stand in arrays. */
  bytes: number;
  fields: { name: string; type: FieldType; offset: number }[];
  /** Where each field starts, in words of four bytes. */
  words: Record<keyof Fields, number>;
}

/** Lays fields out in order, each aligned to its own size, as AssemblyScript does. */
function layOut(record: RecordFields): RecordLayout {
  let end = 0;
  const fields = Object.entries(record).map(([name, type]) => {
    const size = type === 'vec' ? 16 : 4;
    const offset = Math.ceil(end / size) * size;
    end = offset + size;
    return { name, type, offset };
  });
  const words = Object.fromEntries(fields.map(({ name, offset }) => [name, offset / 4]));
  return { bytes: Math.ceil(end / 16) * 16, fields, words };
}

const layouts = new Map<RecordFields, RecordLayout>();

export function layoutOf<Fields extends RecordFields>(record: Fields): RecordLayout<Fields> {
  if (!layouts.has(record)) layouts.set(record, layOut(record));
  return layouts.get(record) as RecordLayout<Fields>;
}
