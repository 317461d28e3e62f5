// The parts of a mesh that may be a bulb, and short runs of its triangles for finding those near a point.

import {
  type Geometry,
  type Material,
  type Mesh,
  maxComponent,
  resolveTexture,
  type Texture,
  wrapIndex,
} from '@lambent/math';
import type { Box } from '../boxes';
import { boxOfTriangles } from './boxed';

/** Some of a geometry's triangles, and their box in its own space. */
export interface Piece {
  triangles: number[];
  box: Box;
}

const RUN_LENGTH = 256;

/** An emissive texel below this byte is a lossy image's noise. */
const DARKEST_GLOW = 24;

/** A surface that lets at least this share of light through is clear. */
const CLEAR = 0.5;

/** Whether any of a mesh could be a glowing or clear shell. One whose `castShadows` is set never is. */
export function mayBeShell({ castShadows, material }: Mesh): boolean {
  return !castShadows && (isEvenlyShell(material) || glows(material) || material.alphaMode === 'blend');
}

const glows = ({ emissive }: Material): boolean => !!emissive && maxComponent(emissive) > 0;

const isEvenlyShell = ({ model, transmission = 0 }: Material): boolean => model === 'unlit' || transmission >= CLEAR;

/** Returns what reads the RGBA bytes at the middle of a triangle. With no texture they are white. */
function texelReader({ uvs, indices }: Geometry, texture?: Texture): (triangle: number, channel: number) => number {
  if (!texture) return () => 255;
  const { image, uvSet, transform: t, wrapU, wrapV } = resolveTexture(texture);
  const set = uvs?.[uvSet];
  const middle = (at: number, c: number): number =>
    set ? (set[2 * indices[at] + c] + set[2 * indices[at + 1] + c] + set[2 * indices[at + 2] + c]) / 3 : 0;
  return (triangle, channel) => {
    const u = middle(3 * triangle, 0);
    const v = middle(3 * triangle, 1);
    const x = wrapIndex(Math.floor((t[0] * u + t[2] * v + t[4]) * image.width), image.width, wrapU);
    const y = wrapIndex(Math.floor((t[1] * u + t[3] * v + t[5]) * image.height), image.height, wrapV);
    return image.data[4 * (y * image.width + x) + channel];
  };
}

/** The connected pieces of a mesh's glowing and clear triangles. */
function findShellPieces({ geometry, material }: Mesh): Piece[] {
  const { positions, indices } = geometry;
  const [emission, color] = [material.emissiveMap, material.baseColorMap].map((map) => texelReader(geometry, map));
  const isShell = (triangle: number): boolean =>
    isEvenlyShell(material) ||
    (glows(material) &&
      Math.max(emission(triangle, 0), emission(triangle, 1), emission(triangle, 2)) >= DARKEST_GLOW) ||
    (material.alphaMode === 'blend' && (material.opacity ?? 1) * color(triangle, 3) <= 255 * (1 - CLEAR));

  // Triangles that share a position are joined, by union and find. A flat-shaded mesh shares no vertices.
  const parents = new Int32Array(indices.length / 3).fill(-1);
  const rootOf = (triangle: number): number => {
    let root = triangle;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  };
  const firstAt = new Map<number, number>();
  for (let triangle = 0; triangle < parents.length; triangle++) {
    if (!isShell(triangle)) continue;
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
    if (parent < 0) continue;
    const group = groups.get(rootOf(triangle)) ?? [];
    groups.set(rootOf(triangle), group);
    group.push(triangle);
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
    const { alphaMode, opacity, emissiveMap, baseColorMap } = material;
    const sources = [
      isEvenlyShell(material),
      glows(material),
      alphaMode,
      opacity,
      emissiveMap?.image,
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
