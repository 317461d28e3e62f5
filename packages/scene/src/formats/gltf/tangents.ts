import type { Geometry } from '@lambent/math';
import { splitGeometry } from '../../geometry/split';

/** Adds MikkTSpace tangents, as glTF asks. */
export async function withTangents(geometry: Geometry, uvSet: number): Promise<Geometry> {
  const { positions, normals, indices, uvs = [] } = geometry;
  if (geometry.tangents || !normals || !uvs[uvSet]) return geometry;
  const { MeshoptTangents } = await import('meshoptimizer/tangents');
  await MeshoptTangents.ready;
  const tangents = MeshoptTangents.generateTangents(indices, positions, 3, normals, 3, uvs[uvSet], 2, ['Compatible']);
  // MikkTSpace has v running up the image, and glTF down.
  for (let i = 3; i < tangents.length; i += 4) tangents[i] *= -1;
  const split = splitGeometry(geometry, tangents, 4);
  return { ...split.geometry, tangents: split.values };
}
