import type { Tracer } from '@lambent/kernels-as';
import { prepareTracer } from '@lambent/kernels-as/internal';
import type { Mesh } from '@lambent/math';
import { checkMesh, checkOptionNames } from '@lambent/math/internal';
import { countTriangles } from '@lambent/scene';
import { Pool, type WorkOptions } from './threads/pool';

/** Starting a thread costs about as much as building a BVH over this many triangles. */
const TRIANGLES_WORTH_A_THREAD = 150_000;

/** `createTracer`, with the BVH built on worker threads. The tracer is the same on any number of them. */
export async function buildTracer(meshes: Mesh[], options: Omit<WorkOptions, 'onProgress'> = {}): Promise<Tracer> {
  checkOptionNames('buildTracer', options, ['threads', 'signal']);
  meshes.forEach(checkMesh);
  return Pool.use(options, countTriangles({ meshes }) / TRIANGLES_WORTH_A_THREAD, async (pool) =>
    pool.runSteps(prepareTracer(await pool.kernels(), meshes)),
  );
}
