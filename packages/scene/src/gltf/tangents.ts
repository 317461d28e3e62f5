import type { Geometry } from '@lambent/math';

/** Corners that have a vertex's first tangent go on sharing it. Each of the rest gets a vertex of its own. */
function splitAtSeams(geometry: Geometry, cornerTangents: Float32Array): Geometry {
  const { positions, normals, indices, colors, uvs = [] } = geometry;
  const firstCorner = new Int32Array(positions.length / 3).fill(-1);
  const splitIndices = new Uint32Array(indices.length);
  /** For each new vertex, the corner that it is copied from. */
  const corners: number[] = [];
  for (let corner = 0; corner < indices.length; corner++) {
    const first = firstCorner[indices[corner]];
    if (first < 0) firstCorner[indices[corner]] = corner;
    let shares = first >= 0;
    for (let c = 0; shares && c < 4; c++) shares = cornerTangents[4 * first + c] === cornerTangents[4 * corner + c];
    splitIndices[corner] = shares ? splitIndices[first] : corners.push(corner) - 1;
  }

  const vertices = corners.map((corner) => indices[corner]);
  const gather = (values: Float32Array, size: number, from = vertices): Float32Array => {
    const gathered = new Float32Array(from.length * size);
    for (let i = 0; i < from.length; i++) {
      for (let c = 0; c < size; c++) gathered[i * size + c] = values[from[i] * size + c];
    }
    return gathered;
  };
  return {
    positions: gather(positions, 3),
    indices: splitIndices,
    normals: normals && gather(normals, 3),
    tangents: gather(cornerTangents, 4, corners),
    uvs: uvs.map((uv) => gather(uv, 2)),
    colors: colors && gather(colors, 4),
  };
}

/** Adds MikkTSpace tangents, as glTF asks. */
export async function withTangents(geometry: Geometry, uvSet: number): Promise<Geometry> {
  const { positions, normals, indices, uvs = [] } = geometry;
  if (geometry.tangents || !normals || !uvs[uvSet]) return geometry;
  const { MeshoptTangents } = await import('meshoptimizer/tangents');
  await MeshoptTangents.ready;
  const tangents = MeshoptTangents.generateTangents(indices, positions, 3, normals, 3, uvs[uvSet], 2, ['Compatible']);
  // MikkTSpace has v running up the image, and glTF down.
  for (let i = 3; i < tangents.length; i += 4) tangents[i] *= -1;
  return splitAtSeams(geometry, tangents);
}
