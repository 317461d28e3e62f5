import type { Geometry } from '@lambent/math';

/** A corner is compared with no more of its vertex's copies than this, so that a large fan takes linear time. */
const COPIES_TRIED = 16;

/**
 * Copies each vertex whose corners have different values, of which each corner has `size`. `sources` has the old
 * number of each new vertex. Vertices that no corner has are left out, and cost no time or memory.
 */
export function splitVertices(
  oldIndices: Uint32Array,
  cornerValues: Float32Array = new Float32Array(0),
  size = 0,
): { sources: Uint32Array; indices: Uint32Array; values: Float32Array } {
  const indices = new Uint32Array(oldIndices.length);
  const sources = new Uint32Array(oldIndices.length);
  const values = new Float32Array(cornerValues.length);
  const differs = (copy: number, corner: number): boolean => {
    for (let c = 0; c < size; c++) if (values[size * copy + c] !== cornerValues[size * corner + c]) return true;
    return false;
  };
  // Copies are in a hash table of linked lists. Old numbers that fit the table have a list each, and the rest are scattered.
  const highest = oldIndices.reduce((most, index) => Math.max(most, index), 0);
  const bits = 32 - Math.clz32(Math.min(highest, oldIndices.length));
  const latest = new Int32Array(2 ** bits).fill(-1);
  const earlier = new Int32Array(oldIndices.length);
  let count = 0;
  for (let corner = 0; corner < oldIndices.length; corner++) {
    const source = oldIndices[corner];
    const list = (source + (Math.imul(source >>> bits, 0x9e3779b1) >>> (32 - bits))) & (latest.length - 1);
    let copy = latest[list];
    for (let tries = COPIES_TRIED; copy >= 0 && (sources[copy] !== source || differs(copy, corner)); ) {
      copy = --tries > 0 ? earlier[copy] : -1;
    }
    if (copy < 0) {
      copy = count++;
      earlier[copy] = latest[list];
      latest[list] = copy;
      sources[copy] = source;
      for (let c = 0; c < size; c++) values[size * copy + c] = cornerValues[size * corner + c];
    }
    indices[corner] = copy;
  }
  return { sources: sources.slice(0, count), indices, values: values.slice(0, size * count) };
}

/**
 * Splits a geometry's vertices, with all their attributes, wherever `cornerValues` differ. `values` has those for
 * each vertex.
 */
export function splitGeometry(
  geometry: Geometry,
  cornerValues: Float32Array,
  size: number,
): { geometry: Geometry; values: Float32Array; sources: Uint32Array } {
  const { sources, indices, values } = splitVertices(geometry.indices, cornerValues, size);
  const pick = (attribute: Float32Array, width: number): Float32Array => {
    const picked = new Float32Array(width * sources.length);
    for (let vertex = 0; vertex < sources.length; vertex++) {
      for (let c = 0; c < width; c++) picked[width * vertex + c] = attribute[width * sources[vertex] + c];
    }
    return picked;
  };
  return {
    geometry: {
      indices,
      positions: pick(geometry.positions, 3),
      normals: geometry.normals && pick(geometry.normals, 3),
      tangents: geometry.tangents && pick(geometry.tangents, 4),
      colors: geometry.colors && pick(geometry.colors, 4),
      backUvs: geometry.backUvs && pick(geometry.backUvs, 2),
      uvs: geometry.uvs?.map((set) => pick(set, 2)),
    },
    values,
    sources,
  };
}
