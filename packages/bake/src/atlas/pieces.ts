import { length, type Mesh, scale, type Vec3 } from '@lambent/math';
import { hasLayer, isDoubleSided } from '@lambent/math/internal';
import type { Bounds } from '@lambent/scene';
import type { Soup } from './soup';

/** A smooth, connected part of the surface. */
export interface Piece extends Bounds {
  triangles: number[];
  area: number;
  /** The diagonal of its box. */
  extent: number;
  /** The mean of its front's normals, and the length of that, which is 1 if it is flat. */
  normal: Vec3;
  flatness: number;
  /** How many sides it shows. Light that comes through a translucent one is read from its far side. */
  sides: 1 | 2;
  translucent: boolean;
}

function measure({ positions, faceNormals, areas }: Soup, triangles: number[]): Omit<Piece, 'sides' | 'translucent'> {
  const [min, max, sum] = [Infinity, -Infinity, 0].map((start): Vec3 => [start, start, start]);
  let area = 0;
  for (const triangle of triangles) {
    area += areas[triangle];
    for (let c = 0; c < 3; c++) sum[c] += areas[triangle] * faceNormals[3 * triangle + c];
    for (let i = 0; i < 9; i++) {
      min[i % 3] = Math.min(min[i % 3], positions[9 * triangle + i]);
      max[i % 3] = Math.max(max[i % 3], positions[9 * triangle + i]);
    }
  }
  const extent = Math.hypot(max[0] - min[0], max[1] - min[1], max[2] - min[2]);
  return { triangles, area, min, max, extent, normal: scale(sum, 1 / area), flatness: length(sum) / area };
}

/** A piece goes on from one mesh into the next if their materials have the same sides. */
export function* findPieces(soup: Soup, meshes: readonly Mesh[]): Generator<void, Piece[]> {
  const { firsts, twins, areas, count } = soup;
  /** 1 or 2 for the number of sides, 3 for a translucent triangle, and 0 once it is in a piece. */
  const kinds = new Uint8Array(count);
  for (const [index, { material }] of meshes.entries()) {
    const kind = hasLayer(material, 'diffuseTransmission') ? 3 : isDoubleSided(material) ? 2 : 1;
    kinds.fill(kind, firsts[index], firsts[index + 1]);
  }
  const pieces: Piece[] = [];
  for (let start = 0; start < count; start++) {
    const kind = kinds[start];
    if (!kind || areas[start] === 0) continue;
    const triangles = [start];
    kinds[start] = 0;
    for (const triangle of triangles) {
      if (triangle % 4096 === 0) yield;
      for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
        const other = Math.floor(twins[edge] / 3);
        if (other < 0 || kinds[other] !== kind) continue;
        kinds[other] = 0;
        triangles.push(other);
      }
    }
    pieces.push({ ...measure(soup, triangles.slice()), sides: kind > 1 ? 2 : 1, translucent: kind === 3 });
  }
  return pieces;
}
