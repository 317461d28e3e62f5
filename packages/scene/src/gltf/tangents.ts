import type { Geometry } from '@lambent/math';

/** Adds MikkTSpace tangents, as glTF asks. They differ between the corners at a vertex, so no vertex stays shared. */
export async function withTangents(geometry: Geometry, uvSet: number): Promise<Geometry> {
  const { positions, normals, indices, colors, uvs = [] } = geometry;
  if (geometry.tangents || !normals || !uvs[uvSet]) return geometry;
  const { MeshoptTangents } = await import('meshoptimizer/tangents');
  await MeshoptTangents.ready;
  const tangents = MeshoptTangents.generateTangents(indices, positions, 3, normals, 3, uvs[uvSet], 2, ['Compatible']);
  // MikkTSpace has v running up the image, and glTF down.
  for (let i = 3; i < tangents.length; i += 4) tangents[i] *= -1;

  const perCorner = (values: Float32Array, size: number): Float32Array => {
    const corners = new Float32Array(indices.length * size);
    for (let i = 0; i < corners.length; i++) corners[i] = values[indices[Math.floor(i / size)] * size + (i % size)];
    return corners;
  };
  return {
    positions: perCorner(positions, 3),
    indices: indices.map((_, i) => i),
    normals: perCorner(normals, 3),
    tangents,
    uvs: uvs.map((uv) => perCorner(uv, 2)),
    colors: colors && perCorner(colors, 4),
  };
}
