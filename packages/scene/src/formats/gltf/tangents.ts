import type { Geometry } from '@lambent/math';
import { splitGeometry } from '../../geometry/split';

/** Adds MikkTSpace tangents, as glTF asks. `sources` then has the old number of each vertex. */
export async function withTangents(
  geometry: Geometry,
  uvSet: number | false,
): Promise<{ geometry: Geometry; sources?: Uint32Array }> {
  const { positions, normals, indices, uvs = [] } = geometry;
  if (uvSet === false || geometry.tangents || !normals || !uvs[uvSet]) return { geometry };
  const { MeshoptTangents } = await import('meshoptimizer/tangents');
  await MeshoptTangents.ready;
  const tangents = MeshoptTangents.generateTangents(indices, positions, 3, normals, 3, uvs[uvSet], 2, ['Compatible']);
  // MikkTSpace has v running up the image, and glTF down.
  for (let i = 3; i < tangents.length; i += 4) tangents[i] *= -1;
  const split = splitGeometry(geometry, tangents, 4);
  return { geometry: { ...split.geometry, tangents: split.values }, sources: split.sources };
}
