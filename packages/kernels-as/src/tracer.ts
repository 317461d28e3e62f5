import type { Mesh } from '@lambent/math';
import { runStepsHere, type Steps } from './job';
import type { Kernels } from './kernels';
import type { Arena } from './runtime/arena';
import { checkKernels } from './runtime/instance';
import { placeBvh } from './world/bvh';
import { Textures } from './world/textures';

/** Any number of rays, in world space. */
export interface RayBatch {
  /** x, y, z for each ray. */
  origins: Float32Array;
  /** x, y, z for each ray. Distances are in units of a direction's length. */
  directions: Float32Array;
  /** How far each ray reaches. The default is no limit. */
  maxDistances?: Float32Array;
}

/** One entry for each ray. A miss has a distance of Infinity, and a mesh and triangle of −1. */
export interface HitBatch {
  distance: Float32Array;
  /** The weights of the triangle's second and third corners. */
  u: Float32Array;
  v: Float32Array;
  mesh: Int32Array;
  triangle: Int32Array;
}

/** A BVH over a copy of some meshes. The holes of `mask` materials let every ray through. */
export interface Tracer {
  /** The closest hit of each ray, on either side of any surface. */
  intersect(rays: RayBatch): HitBatch;
  /**
   * For rays aimed at a light, the share of it that arrives: 0 if occluded, 1 if clear, and in between
   * behind blended surfaces and glass, whose tint counts by its luminance. It honours each mesh's `castShadows`,
   * and suits `shadeBatch` as it is.
   */
  visibility(rays: RayBatch): Float32Array;
  dispose(): void;
}

/** Rays are copied in and traced this many at a time, which bounds the memory. */
const SLICE_RAYS = 8192;

function countRays({ origins, directions, maxDistances }: RayBatch): number {
  const count = origins.length / 3;
  if (!Number.isInteger(count) || directions.length !== origins.length || (maxDistances?.length ?? count) !== count) {
    throw new RangeError(
      'Each ray needs 3 numbers in origins, 3 in directions and, if it is given, 1 in maxDistances.',
    );
  }
  return count;
}

/** Runs a kernel that writes `planeCount` 4-byte values for each ray. */
function trace(
  kernels: Kernels,
  root: number,
  kernel: 'intersectRays' | 'shadowRays',
  rays: RayBatch,
  planeCount: number,
): Float32Array[] {
  if (!root) throw new Error('This tracer has been disposed of.');
  const count = countRays(rays);
  const planes = Array.from({ length: planeCount }, () => new Float32Array(count));
  const traceSlice = (arena: Arena, first: number, end: number): void => {
    const size = end - first;
    const out = arena.allocate(size * planeCount * 4);
    kernels.call[kernel](
      root,
      arena.copyFloats(rays.origins.subarray(first * 3, end * 3)),
      arena.copyFloats(rays.directions.subarray(first * 3, end * 3)),
      arena.copyFloats(rays.maxDistances?.subarray(first, end)),
      size,
      out,
      arena.allocate(kernels.call.rayScratchBytes()),
    );
    for (const [index, plane] of planes.entries()) plane.set(arena.floats(out + index * size * 4, size), first);
  };
  for (let first = 0; first < count; first += SLICE_RAYS) {
    kernels.scoped((arena) => traceSlice(arena, first, Math.min(first + SLICE_RAYS, count)));
  }
  return planes;
}

/** @internal */
export function intersect(kernels: Kernels, root: number, rays: RayBatch): HitBatch {
  const [distance, u, v, mesh, triangle] = trace(kernels, root, 'intersectRays', rays, 5);
  return { distance, u, v, mesh: new Int32Array(mesh.buffer), triangle: new Int32Array(triangle.buffer) };
}

/** The work of `createTracer`, whose jobs may go to threads. */
export function* prepareTracer(kernels: Kernels, meshes: readonly Mesh[]): Steps<Tracer> {
  return yield* checkKernels(kernels).retainedSteps(function* (storage): Steps<Tracer> {
    const textures = new Textures(kernels, storage);
    let { root } = yield* placeBvh(kernels, storage, textures, meshes, [0, 0, 0]);
    textures.load();
    return {
      intersect: (rays) => intersect(kernels, root, rays),
      visibility: (rays) => trace(kernels, root, 'shadowRays', rays, 1)[0],
      dispose() {
        root = 0;
        storage.dispose();
      },
    };
  });
}

/** Builds a BVH over a copy of some meshes. Dispose of the tracer to free its memory. */
export function createTracer(kernels: Kernels, meshes: readonly Mesh[]): Tracer {
  return runStepsHere(prepareTracer(kernels, meshes));
}
