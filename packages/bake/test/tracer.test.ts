import { buildTracer } from '@lambent/bake';
import { createTracer, loadKernels } from '@lambent/kernels-as';
import { compose, normalize } from '@lambent/math';
import { sphere } from '@lambent/scene';
import { expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { diagonalStrip } from '../../../tests/support/large-scenes';
import { seeded } from '../../../tests/support/stage';

const meshes = [
  { geometry: sphere(2, 400), material: {} },
  { geometry: diagonalStrip(20_000), material: {}, matrix: compose([0, -1, 0]) },
  // It makes the first grid far too coarse for the others.
  { geometry: sphere(1, 8), material: {}, matrix: compose([1e6, 0, 0]) },
];
const random = seeded(5);
const ways = Array.from({ length: 3000 }, () => normalize([random() - 0.5, random() - 0.5, random() - 0.5]));
const rays = { origins: new Float32Array(3 * ways.length), directions: Float32Array.from(ways.flat()) };

test('a BVH is the same on any number of threads, and finds a ball and the floor that cuts it', async () => {
  const expected = createTracer(await loadKernels(), meshes).intersect(rays);
  expectClose(
    [...expected.distance],
    ways.map(([, y]) => (y < -0.5 ? -1 / y : 2)),
    // In 32 bits, the distance to a triangle this thin is coarse.
    5e-3,
  );
  for (const threads of [1, 3]) {
    const tracer = await buildTracer(meshes, { threads });
    expect(tracer.intersect(rays)).toEqual(expected);
    tracer.dispose();
  }
});

test('a build can be cancelled', async () => {
  const controller = new AbortController();
  const building = buildTracer(meshes, { signal: controller.signal });
  controller.abort(new Error('Stopped.'));
  await expect(building).rejects.toThrow('Stopped.');
});
