import type { Kernels } from '@lambent/kernels-as';
import { type Mesh, subtract, type Vec3 } from '@lambent/math';
import { boundsOf, type MeshLayout, type Scene } from '@lambent/scene';
import { type Cuts, cutGeometry } from '@lambent/scene/internal';
import { shareCopies } from './copies';
import { cutSurface } from './cuts';
import { type Plans, planSides, scaleSides } from './density';
import { type Detail, findDetail } from './detail';
import { existingAtlas } from './existing';
import { type Faces, listFaces } from './faces';
import { findLots, fitsLimit, LONGEST_EDGE, lotShares, type Paging, tooManyTexels } from './pages';
import { findPieces } from './pieces';
import { surveySides } from './sides';
import { longestEdgeOf, makeSoup, type Soup } from './soup';
import { AtlasTooSmall, type Unwrapped, unwrap } from './unwrap';

export interface AtlasOptions extends Pick<Scene, 'lights' | 'cameras'> {
  /** The meshes that get texels, and those that only cast shadows. */
  meshes: readonly Mesh[];
  casters: readonly Mesh[];
  size: number;
  /** With a density, there are as many pages as it takes. */
  density?: number;
  /** Whether the two sides of a triangle may have different texels, and whether copies may share UVs. */
  bothSides: boolean;
  sharesCopies: boolean;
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
  /** Whether a side of a triangle faces a room, where the scene has rooms. Here and below, triangles count after the cuts. */
  isIndoors?: (triangle: number, back: number) => boolean;
  faces: Faces;
  /** The place of each of their corners, in texels from the centre of the first. */
  corners: Float32Array;
  /** The faces on each page. */
  pages: Uint32Array[];
}

/** A sound second UV set gives way if unwrapping finds this many times the texels for the surface. */
const WASTEFUL = 4;

/** The most parts that triangles are cut into for pages. */
const MAX_PARTS = 2 ** 21;

interface Placement extends Partial<Unwrapped> {
  faces: Faces;
  corners: Float32Array;
  coverage: number;
  fronts: Int32Array;
  cuts?: (Cuts | undefined)[];
  groups?: number[][];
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

/** Refuses a density before anything is cut for it. A needle is cut into as many parts as a square of its length. */
function checkDensity({ soup, fronts, plans, detail }: Surface, { meshes }: AtlasOptions, paging: Paging): void {
  let [texels, parts] = [0, 0];
  for (const [mesh, { texelScale = 1 }] of meshes.entries()) {
    const density = paging.density * texelScale;
    for (let triangle = soup.firsts[mesh]; triangle < soup.firsts[mesh + 1]; triangle++) {
      const plan = plans[fronts[triangle]];
      if (!plan || detail.grounds.has(plan.piece)) continue;
      texels += soup.areas[triangle] * (density * plan.scale) ** 2;
      parts += Math.floor((longestEdgeOf(soup, triangle) * density) / (LONGEST_EDGE * paging.size)) ** 2;
    }
  }
  if (!fitsLimit(texels / paging.size ** 2, paging.size) || parts > MAX_PARTS) throw tooManyTexels(paging);
}

/** The surface with its grounds cut, and all else that would not fit a page. */
function* cutUp(surface: Surface, options: AtlasOptions): Generator<void, Surface & Pick<Placement, 'cuts'>> {
  const { plans, detail } = surface;
  const { meshes, size, density = 0, origin } = options;
  if (density) checkDensity(surface, options, { density, size });
  const isGround = (triangle: number): boolean => detail.grounds.has(plans[surface.fronts[triangle]]?.piece);
  const longestOn = (mesh: number): number => (LONGEST_EDGE * size) / (density * (meshes[mesh].texelScale ?? 1));
  const cuts = yield* cutSurface(surface.soup, { isGround, longestOn }, detail);
  if (!cuts.some(Boolean)) return { ...surface, cuts };
  const cut = meshes.map((mesh, i) => (cuts[i] ? { ...mesh, geometry: cutGeometry(mesh.geometry, cuts[i]) } : mesh));
  const soup = yield* makeSoup(cut, origin);
  const fronts = new Int32Array(soup.count);
  for (const [i, own] of cuts.entries()) {
    const whole = surface.fronts.subarray(surface.soup.firsts[i], surface.soup.firsts[i + 1]);
    fronts.set(own ? Int32Array.from(own.triangles, (triangle) => whole[triangle]) : whole, soup.firsts[i]);
  }
  return { ...surface, soup, fronts, cuts };
}

/** Gives every face a new place. */
function* placeAnew(whole: Surface, options: AtlasOptions): Generator<void, Placement> {
  const { meshes, size, density, sharesCopies } = options;
  const surface = yield* cutUp(whole, options);
  const { soup, fronts, plans, detail, cuts } = surface;
  const { firsts } = soup;
  const scales = scaleSides(soup, fronts, surface, detail);
  for (const [i, { texelScale = 1 }] of meshes.entries())
    for (let at = 2 * firsts[i]; at < 2 * firsts[i + 1]; at++) scales[at] *= texelScale;
  const shares = density ? lotShares(soup, scales, { density, size }) : undefined;
  const mayShare = (mesh: number): boolean =>
    sharesCopies &&
    !cuts?.[mesh] &&
    (shares?.subarray(firsts[mesh], firsts[mesh + 1]).reduce((a, b) => a + b, 0) ?? 0) <= 1;
  const groups = shareCopies(soup, meshes, scales, mayShare);
  const planOf = (triangle: number): Plans['plans'][number] => plans[fronts[triangle]];
  const paging =
    density && shares
      ? { density, lots: yield* findLots(soup, shares, planOf, new Set(groups.flat()), { density, size }) }
      : undefined;
  const faces = listFaces(soup, fronts, plans, scales);
  return { ...(yield* unwrap(faces, { size, groups, paging })), faces, fronts, cuts, groups };
}

function* place(surface: Surface, options: AtlasOptions): Generator<void, Placement> {
  const { meshes, size, density, sharesCopies } = options;
  const { soup, fronts, plans, detail } = surface;
  // Only a lightmap reads the UVs of backs.
  const mayKeep =
    !density &&
    (sharesCopies || !meshes.some(({ geometry }) => geometry.backUvs)) &&
    meshes.every(({ geometry, texelScale = 1 }) => geometry.uvs?.[1] && texelScale === 1);
  const faces = mayKeep && listFaces(soup, fronts, plans, scaleSides(soup, fronts, surface, detail));
  const found = faces && (yield* existingAtlas(meshes, faces, size));
  const own = found && { ...found, faces, fronts };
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

function layoutsOf({ faces, corners, cuts = [], groups = [], places, pages }: Placement, size: number): MeshLayout[] {
  const { firsts, backFaces } = faces;
  const leaders = new Map(groups.flatMap((group) => group.map((mesh) => [mesh, group[0]])));
  const made = new Map<number, MeshLayout>();
  const uvsOf = (mesh: number): MeshLayout => {
    const place = places?.get(mesh) ?? [0, 0];
    const backs = backFaces.subarray(firsts[mesh], firsts[mesh + 1]);
    const toUv = (texel: number, at: number): number => (texel - place[at & 1] + 0.5) / size;
    const uvs = corners.subarray(6 * firsts[mesh], 6 * firsts[mesh + 1]).map(toUv);
    const twoSided = backs.some((face, triangle) => face !== firsts[mesh] + triangle);
    const backUvs = twoSided
      ? uvs.map((_, at) => toUv(corners[6 * backs[Math.floor(at / 6)] + (at % 6)], at))
      : undefined;
    return Object.assign(uvs, { backUvs });
  };
  return cuts.map((own, mesh) => {
    const leader = leaders.get(mesh) ?? mesh;
    const uvs = made.get(leader) ?? uvsOf(leader);
    made.set(leader, uvs);
    return Object.assign(uvs.subarray(), {
      backUvs: uvs.backUvs,
      cuts: own,
      offset: places?.get(mesh)?.map((texels) => texels / size),
      pages: pages?.subarray(firsts[mesh], firsts[mesh + 1]),
    });
  });
}

export function* layOut(kernels: Kernels, options: AtlasOptions): Generator<void, Atlas> {
  const surface = yield* surveySurface(kernels, options);
  const placement = yield* place(surface, options);
  const { plans, hasRooms, detail } = surface;
  const { faces, fronts, corners, chartCount, density } = placement;
  const pages: number[][] = [];
  for (let face = 0; face < faces.count; face++) {
    const page = placement.pages?.[faces.triangles[face]] ?? 0;
    pages[page] ??= [];
    if (faces.areas[face] > 0) pages[page].push(face);
  }
  const indoors = Uint8Array.from(plans, (plan) => +plan.indoors);
  return {
    ...{ chartCount, density, detail, faces, corners },
    layouts: density ? layoutsOf(placement, options.size) : undefined,
    pages: Array.from(pages, (own = []) => Uint32Array.from(own)),
    isIndoors: hasRooms ? (triangle, back) => indoors[fronts[triangle] + back] === 1 : undefined,
  };
}
