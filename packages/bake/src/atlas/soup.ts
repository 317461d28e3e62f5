import {
  identity,
  isMirrored,
  type Mesh,
  normalMatrix,
  type ReadonlyVec,
  transformNormal,
  transformPoint,
  type Vec3,
} from '@lambent/math';

/** The triangles of some meshes in world space, one after another. */
export interface Soup {
  count: number;
  /** The number of each mesh's first triangle, and then the total. */
  firsts: number[];
  /** x, y, z for each corner. */
  positions: Float32Array;
  normals: Float32Array;
  /** The unit normal of each triangle's front, and its area. */
  faceNormals: Float32Array;
  areas: Float32Array;
  /** For each edge, from its corner to the next: the edge that continues the same smooth surface, or −1. */
  twins: Int32Array;
}

export const nextCorner = (corner: number): number => (corner % 3 === 2 ? corner - 2 : corner + 1);

/** Normals that differ by more than 20° make a crease, across which light is not continuous. */
const SMOOTH_COSINE = 0.94;

export const dotAt = (values: Float32Array, a: number, b: number): number =>
  values[3 * a] * values[3 * b] + values[3 * a + 1] * values[3 * b + 1] + values[3 * a + 2] * values[3 * b + 2];

/** The most that an edge of a triangle runs along any axis. */
export function longestEdgeOf({ positions }: Soup, triangle: number): number {
  let longest = 0;
  for (let at = 9 * triangle; at < 9 * triangle + 9; at++)
    longest = Math.max(longest, Math.abs(positions[at] - positions[at + (at % 9 < 6 ? 3 : -6)]));
  return longest;
}

function placeMesh(soup: Soup, { geometry, matrix = identity() }: Mesh, first: number, origin: ReadonlyVec): void {
  const { positions, normals, faceNormals, areas } = soup;
  const forNormals = normalMatrix(matrix);
  const side = isMirrored(matrix) ? -1 : 1;
  const moved: Vec3 = [0.5, 0.5, 0.5];
  const load = (values: Float32Array, vertex: number): Vec3 => {
    for (let c = 0; c < 3; c++) moved[c] = values[3 * vertex + c];
    return moved;
  };
  for (let i = 0; i < geometry.indices.length; i++) {
    const at = 3 * (3 * first + i);
    transformPoint(matrix, load(geometry.positions, geometry.indices[i]), moved);
    for (let c = 0; c < 3; c++) positions[at + c] = moved[c] - origin[c];
    if (geometry.normals)
      normals.set(transformNormal(forNormals, load(geometry.normals, geometry.indices[i]), moved), at);
  }
  for (let triangle = first; triangle < first + geometry.indices.length / 3; triangle++) {
    const edge = (corner: number, c: number): number =>
      positions[9 * triangle + 3 * corner + (c % 3)] - positions[9 * triangle + (c % 3)];
    for (let c = 0; c < 3; c++) moved[c] = edge(1, c + 1) * edge(2, c + 2) - edge(1, c + 2) * edge(2, c + 1);
    const size = Math.sqrt(moved[0] ** 2 + moved[1] ** 2 + moved[2] ** 2);
    areas[triangle] = size / 2;
    for (let c = 0; c < 3; c++) faceNormals[3 * triangle + c] = size && (side * moved[c]) / size;
    for (let i = 0; i < 9 && !geometry.normals; i++) normals[9 * triangle + i] = faceNormals[3 * triangle + (i % 3)];
  }
}

/**
 * Pairs each edge with one that runs the other way between the same points. A mirrored triangle's edges run backwards,
 * so it would pair with a plain one only where it lies on top of it.
 */
function* pairEdges({ count, positions, normals, areas, twins }: Soup, mirrored: Uint8Array): Generator<void, void> {
  const bits = new Int32Array(positions.buffer);
  // Shifting the sign out makes 0 and −0 alike.
  const hashOf = (corner: number): number => {
    let hash = 0;
    for (let c = 0; c < 3; c++) hash = Math.imul(hash ^ (hash >>> 15) ^ (bits[3 * corner + c] << 1), 0x9e3779b1);
    return hash ^ (hash >>> 16);
  };
  const meets = (a: number, b: number): boolean =>
    positions[3 * a] === positions[3 * b] &&
    positions[3 * a + 1] === positions[3 * b + 1] &&
    positions[3 * a + 2] === positions[3 * b + 2] &&
    dotAt(normals, a, b) > SMOOTH_COSINE;
  const heads = new Int32Array(2 ** Math.ceil(Math.log2(3 * count + 1))).fill(-1);
  const links = new Int32Array(3 * count);
  for (let edge = 0; edge < 3 * count; edge++) {
    if (edge % 8192 === 0) yield;
    if (areas[Math.floor(edge / 3)] === 0) continue;
    const bucket = (hashOf(edge) + hashOf(nextCorner(edge))) & (heads.length - 1);
    let other = heads[bucket];
    // The limit keeps thousands of copies of one edge from taking quadratic time.
    for (let tries = 64; other >= 0; other = --tries > 0 ? links[other] : -1) {
      if (mirrored[Math.floor(other / 3)] !== mirrored[Math.floor(edge / 3)]) continue;
      if (twins[other] < 0 && meets(edge, nextCorner(other)) && meets(nextCorner(edge), other)) break;
    }
    if (other >= 0) {
      twins[edge] = other;
      twins[other] = edge;
    } else {
      links[edge] = heads[bucket];
      heads[bucket] = edge;
    }
  }
}

export function* makeSoup(meshes: readonly Mesh[], origin: ReadonlyVec): Generator<void, Soup> {
  const firsts = [0];
  for (const { geometry } of meshes) firsts.push(firsts[firsts.length - 1] + geometry.indices.length / 3);
  const count = firsts[meshes.length];
  const soup: Soup = {
    count,
    firsts,
    positions: new Float32Array(9 * count),
    normals: new Float32Array(9 * count),
    faceNormals: new Float32Array(3 * count),
    areas: new Float32Array(count),
    twins: new Int32Array(3 * count).fill(-1),
  };
  const mirrored = new Uint8Array(count);
  for (const [index, mesh] of meshes.entries()) {
    if (mesh.matrix && isMirrored(mesh.matrix)) mirrored.fill(1, firsts[index], firsts[index + 1]);
    yield placeMesh(soup, mesh, firsts[index], origin);
  }
  yield* pairEdges(soup, mirrored);
  return soup;
}
