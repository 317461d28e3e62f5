import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { buildTracer, shareThreads } from '@lambent/bake';
import { createTracer, loadKernels } from '@lambent/kernels-as';
import { identity, transformPoint } from '@lambent/math';
import { loadGltf } from '@lambent/scene/gltf';
import { bestOf, check, compileNative, corpusFile, cost, type Figure, rate, scratchFile } from './harness';

const BUILDS = 9;

/** Embree makes the rays and traces them. We then trace the very same ones. */
export async function* measure(): AsyncIterable<Figure> {
  const { meshes } = await loadGltf(corpusFile('gltf/dream-apartment.glb'));
  const corners = meshes.flatMap(({ geometry: { positions, indices }, matrix = identity() }) =>
    Array.from(indices, (i) => transformPoint(matrix, positions.subarray(i * 3, i * 3 + 3))),
  );
  const [triangleFile, rayFile] = [scratchFile('triangles.f32'), scratchFile('rays.f32')];
  writeFileSync(triangleFile, Float32Array.from(corners.flat()));
  const program = compileNative('embree-rays.cpp', ['-O2', '-lembree3'], 'g++ libembree-dev');
  const embree = JSON.parse(execFileSync(program, [triangleFile, rayFile], { encoding: 'utf8' }));
  const records = new Float32Array(new Uint8Array(readFileSync(rayFile)).buffer);
  const field = (first: number, size: number): Float32Array =>
    records.filter((_, i) => i % 7 >= first && i % 7 < first + size);
  const rays = { origins: field(0, 3), directions: field(3, 3) };
  const expected = field(6, 1);

  const kernels = await loadKernels();
  const buildSeconds = await bestOf(BUILDS, () => createTracer(kernels, meshes).dispose());
  const threads = shareThreads(2);
  const sharedSeconds = await bestOf(BUILDS, async () => (await buildTracer(meshes, { threads })).dispose());
  const threaded = await buildTracer(meshes, { threads });
  await threads.stop();
  const tracer = createTracer(kernels, meshes);
  const seconds = await bestOf(5, () => tracer.intersect(rays));
  const { distance } = tracer.intersect(rays);
  check(
    threaded.intersect(rays).distance.every((value, i) => value === distance[i]),
    'the BVH depends on the number of threads',
  );
  // Embree's default test is not watertight, so a few rays that graze an edge differ.
  const differing = expected.filter(
    (value, i) =>
      value !== distance[i] && !(Math.abs(value - distance[i]) <= 1e-4 + 1e-4 * distance[i] && distance[i] < Infinity),
  ).length;
  check(differing <= expected.length / 10_000, `${differing} of ${expected.length} rays differ from Embree's`);
  yield rate(
    'Diffuse rays in dream-apartment.glb, 1 thread',
    'M rays/s',
    expected.length / seconds / 1e6,
    'Embree',
    embree.megaRaysPerSecond,
  );
  yield cost('Its BVH build, 1 thread', 'ms', buildSeconds * 1000, 'Embree', embree.buildMs[0]);
  yield cost('Its BVH build, 2 threads', 'ms', sharedSeconds * 1000, 'Embree', embree.buildMs[1]);
  yield { work: `Rays of ${expected.length} that end elsewhere than in Embree`, value: differing, unit: 'rays' };
}
