// The parts of a mesh that may be a bulb, and short runs of its triangles for finding those near a point.

import { type Geometry, type Material, type Mesh, maxComponent, type ReadonlyVec } from '@lambent/math';
import { mapOf } from '@lambent/math/internal';
import { entryOf } from '../../entry';
import type { Box } from '../../geometry/boxes';
import { type TrianglePoint, texelAt } from '../../geometry/texels';
import { boxOfTriangles } from './boxed';

/** Some of a geometry's triangles, and their box in its own space. */
export interface Piece {
  triangles: number[];
  box: Box;
}

const RUN_LENGTH = 256;

/** An emissive texel that stores less than this is a lossy image's noise. */
const MIN_GLOW = 0.1;

const CENTROID = [1 / 3, 1 / 3, 1 / 3];

/** A surface that lets at least this share of light through is clear. */
const MIN_CLEAR = 0.5;

/** Glass whose every channel is at least this counts as colourless. */
const MIN_WHITE = 0.9;

/** Whether any of a mesh could be a glowing or clear shell. One whose `castShadows` is set never is. */
export function mayBeShell({ castShadows, material }: Mesh): boolean {
  return !castShadows && (isShellThroughout(material) || glows(material) || material.alphaMode === 'blend');
}

const glows = ({ emissive }: Material): boolean => !!emissive && maxComponent(emissive) > 0;

const isWhite = (color?: ReadonlyVec): boolean => !color || Math.min(color[0], color[1], color[2]) >= MIN_WHITE;

/** Coloured glass is there to tint its light, and so is no shell. */
const isShellThroughout = ({ model, transmission = 0, baseColor, baseColorMap, attenuationColor }: Material): boolean =>
  model === 'unlit' || (transmission >= MIN_CLEAR && !baseColorMap && isWhite(baseColor) && isWhite(attenuationColor));

/** Returns the test of whether a material glows or is clear at a point. */
function shellTest(material: Material): (point: TrianglePoint) => boolean {
  if (isShellThroughout(material)) return () => true;
  const { alphaMode, opacity = 1, baseColorMap } = material;
  const glowMap = mapOf(material, 'emissive');
  return (point) => {
    if (alphaMode === 'blend' && opacity * texelAt(point, baseColorMap, 3) <= 1 - MIN_CLEAR) return true;
    for (let c = 0; c < 3 && glows(material); c++) if (texelAt(point, glowMap, c) >= MIN_GLOW) return true;
    return false;
  };
}

/** The connected pieces of a mesh's glowing and clear triangles. */
function findShellPieces({ geometry, material }: Mesh): Piece[] {
  const { positions, indices } = geometry;
  // Triangles that share a position are joined, by union and find. A flat-shaded mesh shares no vertices.
  const parents = new Int32Array(indices.length / 3).fill(-1);
  const rootOf = (triangle: number): number => {
    let root = triangle;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  };
  const isShellAt = shellTest(material);
  const firstAt = new Map<number, number>();
  for (let triangle = 0; triangle < parents.length; triangle++) {
    if (!isShellAt({ geometry, triangle, weights: CENTROID })) continue;
    parents[triangle] = triangle;
    for (let corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
      const at = 3 * indices[corner];
      // In 64 bits, this sum of 32-bit coordinates differs for different points.
      const key = positions[at] + Math.PI * positions[at + 1] + Math.E * positions[at + 2];
      const other = firstAt.get(key);
      if (other === undefined) firstAt.set(key, triangle);
      else parents[rootOf(triangle)] = rootOf(other);
    }
  }
  const groups = new Map<number, number[]>();
  for (const [triangle, parent] of parents.entries()) {
    if (parent >= 0) entryOf(groups, rootOf(triangle), () => []).push(triangle);
  }
  return Array.from(groups.values(), (triangles) => ({ triangles, box: boxOfTriangles(geometry, triangles) }));
}

function findRuns({ geometry }: Mesh): Piece[] {
  const count = geometry.indices.length / 3;
  return Array.from({ length: Math.ceil(count / RUN_LENGTH) }, (_, run) => {
    const first = run * RUN_LENGTH;
    const triangles = Array.from({ length: Math.min(RUN_LENGTH, count - first) }, (_, i) => first + i);
    return { triangles, box: boxOfTriangles(geometry, triangles) };
  });
}

/** Remembers pieces for as long as what they were found from is the same. Writing into an array needs a new cache. */
export class PieceCache {
  private readonly known = new WeakMap<Geometry, WeakMap<object, { sources: unknown[]; pieces: Piece[] }>>();

  shellPieces(mesh: Mesh): Piece[] {
    const { material } = mesh;
    const { alphaMode, opacity, baseColorMap } = material;
    const sources = [
      isShellThroughout(material),
      glows(material),
      alphaMode,
      opacity,
      mapOf(material, 'emissive')?.image,
      baseColorMap?.image,
    ];
    return this.get(mesh, material, sources, findShellPieces);
  }

  runs(mesh: Mesh): Piece[] {
    return this.get(mesh, this, [], findRuns);
  }

  private get(mesh: Mesh, key: object, sources: unknown[], find: (mesh: Mesh) => Piece[]): Piece[] {
    const { geometry } = mesh;
    sources.push(geometry.positions, geometry.indices);
    const byKey = this.known.get(geometry) ?? new WeakMap();
    const entry = byKey.get(key);
    if (entry && sources.every((source, i) => source === entry.sources[i])) return entry.pieces;
    const pieces = find(mesh);
    this.known.set(geometry, byKey.set(key, { sources, pieces }));
    return pieces;
  }
}
