/** Copies each vertex whose corners have different UVs. `sources` has the old number of each new vertex. */
export function splitVertices(
  oldIndices: Uint32Array,
  cornerUvs: Float32Array,
): { sources: Uint32Array; indices: Uint32Array; uvs: Float32Array } {
  const indices = new Uint32Array(oldIndices.length);
  const sources = new Uint32Array(oldIndices.length);
  const uvs = new Float32Array(cornerUvs.length);
  // The copies of each old vertex are a linked list.
  const latest = new Int32Array(oldIndices.reduce((most, index) => Math.max(most, index + 1), 0)).fill(-1);
  const earlier = new Int32Array(oldIndices.length);
  let count = 0;
  for (let corner = 0; corner < oldIndices.length; corner++) {
    const source = oldIndices[corner];
    const [u, v] = [cornerUvs[2 * corner], cornerUvs[2 * corner + 1]];
    let copy = latest[source];
    for (let tries = 16; copy >= 0 && (uvs[2 * copy] !== u || uvs[2 * copy + 1] !== v); )
      copy = --tries > 0 ? earlier[copy] : -1;
    if (copy < 0) {
      copy = count++;
      earlier[copy] = latest[source];
      latest[source] = copy;
      sources[copy] = source;
      uvs[2 * copy] = u;
      uvs[2 * copy + 1] = v;
    }
    indices[corner] = copy;
  }
  return { sources: sources.slice(0, count), indices, uvs: uvs.slice(0, 2 * count) };
}
