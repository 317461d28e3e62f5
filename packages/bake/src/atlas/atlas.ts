import type { Kernels } from '@lambent/kernels-as';
import { type Mesh, subtract, type Vec3 } from '@lambent/math';
import { boundsOf, type MeshLayout, type Scene } from '@lambent/scene';
import { type Cuts, cutGeometry } from '@lambent/scene/internal';
import { cutGrounds } from './cuts';
import { type Plans, planSides, scaleFaces } from './density';
import { type Detail, findDetail } from './detail';
import { existingAtlas } from './existing';
import { type Faces, listFaces } from './faces';
import { findPieces } from './pieces';
import { surveySides } from './sides';
import { makeSoup, type Soup } from './soup';
import { seamPairs, seedTexels } from './texels';
import { AtlasTooSmall, type Unwrapped, unwrap } from './unwrap';

export interface AtlasOptions extends Pick<Scene, 'lights' | 'cameras'> {
  /** The meshes that get texels, and those that only cast shadows. */
  meshes: readonly Mesh[];
  casters: readonly Mesh[];
  size: number;
  /** Whether the two sides of a triangle may have different texels. */
  bothSides: boolean;
  /** The point that the atlas measures from, and the scene's diagonal. */
  origin: Vec3;
  diagonal: number;
}

export interface Atlas {
  /** One for each mesh. It is undefined if the meshes' second UV set was kept. */
  layouts?: MeshLayout[];
  chartCount?: number;
  /** Texels for each unit of length, on a surface whose scale is 1. */
  density?: number;
  detail: Detail;
  /** These three are for a `LightmapWorld`, and count triangles after the cuts. */
  seeds: Uint32Array;
  sideFlags: Uint8Array;
  seams: Float32Array;
}

/** A sound second UV set gives way if unwrapping finds this many times the texels for the surface. */
const WASTEFUL = 4;

interface Placement extends Partial<Unwrapped> {
  faces: Faces;
  corners: Float32Array;
  coverage: number;
  cuts?: (Cuts | undefined)[];
}

/** What is known of the surface before it is cut. `fronts` has the number of the plan of each triangle's front. */
interface Surface extends Plans {
  soup: Soup;
  fronts: Int32Array;
  detail: Detail;
}

function* surveySurface(kernels: Kernels, options: AtlasOptions): Generator<void, Surface> {
  const { meshes, casters, lights, cameras, origin, diagonal } = options;
  const soup = yield* makeSoup(meshes, origin);
  const pieces = yield* findPieces(soup, meshes);
  if (pieces.length === 0) {
    throw new RangeError(
      'There is nothing to bake: no triangle is both still and lit. Skinned and unlit meshes are left out.',
    );
  }
  const viewpoints = [...lights.filter(({ type }) => type !== 'directional'), ...cameras].map(({ position }) =>
    subtract(position ?? [0, 0, 0], origin),
  );
  const sides = yield* surveySides(kernels, soup, meshes, pieces, { viewpoints, diagonal });
  const others = casters
    .map((mesh) => boundsOf([mesh]))
    .map(({ min, max }) => ({ min: subtract(min, origin), max: subtract(max, origin) }));
  const detail = findDetail(sides, others, lights, origin);
  const fronts = new Int32Array(soup.count).fill(-1);
  for (const [index, { piece, back }] of sides.entries()) {
    if (!back) for (const triangle of piece.triangles) fronts[triangle] = index;
  }
  return { soup, fronts, detail, ...planSides(sides, detail, options.bothSides) };
}

/** Cuts the grounds, and gives every face a new place. */
function* placeAnew(surface: Surface, { meshes, size, origin }: AtlasOptions): Generator<void, Placement> {
  const { plans, detail } = surface;
  let { soup, fronts } = surface;
  const marked = new Uint8Array(soup.count);
  for (const { triangles } of detail.grounds) for (const triangle of triangles) marked[triangle] = 1;
  const cuts = yield* cutGrounds(soup, marked, detail);
  if (cuts.some(Boolean)) {
    const cut = meshes.map((mesh, i) => (cuts[i] ? { ...mesh, geometry: cutGeometry(mesh.geometry, cuts[i]) } : mesh));
    soup = yield* makeSoup(cut, origin);
    fronts = new Int32Array(soup.count);
    for (const [i, own] of cuts.entries()) {
      const whole = surface.fronts.subarray(surface.soup.firsts[i], surface.soup.firsts[i + 1]);
      fronts.set(own ? Int32Array.from(own.triangles, (triangle) => whole[triangle]) : whole, soup.firsts[i]);
    }
  }
  const faces = listFaces(soup, fronts, plans);
  const asked = new Float32Array(soup.count);
  for (const [i, { texelScale = 1 }] of meshes.entries()) asked.fill(texelScale, soup.firsts[i], soup.firsts[i + 1]);
  const scales = scaleFaces(faces, faces.owners, surface, detail).map(
    (own, face) => own * asked[faces.triangles[face]],
  );
  return { ...(yield* unwrap(faces, scales, size)), faces, cuts };
}

function* place(surface: Surface, options: AtlasOptions): Generator<void, Placement> {
  const { meshes, size } = options;
  const mayKeep = meshes.every(({ geometry, texelScale = 1 }) => geometry.uvs?.[1] && texelScale === 1);
  const faces = mayKeep && listFaces(surface.soup, surface.fronts, surface.plans);
  const found = faces && (yield* existingAtlas(meshes, faces, size));
  const own = found && { ...found, faces };
  if (own && WASTEFUL * own.coverage >= 1) return own;
  try {
    const unwrapped = yield* placeAnew(surface, options);
    return own && WASTEFUL * own.coverage >= unwrapped.coverage ? own : unwrapped;
  } catch (error) {
    // A set whose charts lie closer than ours do can fit where ours cannot.
    if (own && error instanceof AtlasTooSmall) return own;
    throw error;
  }
}

function layoutsOf({ faces: { firsts, backFaces }, corners, cuts = [] }: Placement, size: number): MeshLayout[] {
  const all = corners.map((texel) => (texel + 0.5) / size);
  return cuts.map((own, i) => {
    const uvs = all.subarray(6 * firsts[i], 6 * firsts[i + 1]);
    const backs = backFaces.subarray(firsts[i], firsts[i + 1]);
    const twoSided = backs.some((face, triangle) => face !== firsts[i] + triangle);
    const backUvs = twoSided ? uvs.map((_, at) => all[6 * backs[Math.floor(at / 6)] + (at % 6)]) : undefined;
    return Object.assign(uvs, { backUvs, cuts: own });
  });
}

export function* layOut(kernels: Kernels, options: AtlasOptions): Generator<void, Atlas> {
  const surface = yield* surveySurface(kernels, options);
  const placement = yield* place(surface, options);
  const { faces, corners, chartCount, density } = placement;
  return {
    chartCount,
    density,
    detail: surface.detail,
    layouts: density ? layoutsOf(placement, options.size) : undefined,
    seeds: yield* seedTexels(faces, corners, options.size),
    sideFlags: faces.sideFlags,
    seams: seamPairs(faces, corners),
  };
}
