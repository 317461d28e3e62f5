import { createTracer, loadKernels } from '@lambent/kernels-as';
import * as m from '@lambent/math';
import { cylinder, paintImage, quad, sphere } from '@lambent/scene';
import fc from 'fast-check';
import { Ray, Triangle, Vector3 } from 'three';
import { afterEach, expect, test } from 'vitest';
import { between, direction, floats, rotation, triple } from '../../../tests/support/arbitraries';
import { expectClose } from '../../../tests/support/close';
import { diagonalStrip } from '../../../tests/support/large-scenes';
import { seeded } from '../../../tests/support/stage';

const kernels = await loadKernels();
afterEach(() => expect(kernels.bytesInUse).toBe(0));

function trace(meshes, rays) {
  const tracer = createTracer(kernels, meshes);
  const batch = {
    origins: new Float32Array(rays.flatMap((ray) => ray[0])),
    directions: new Float32Array(rays.flatMap((ray) => ray[1])),
    maxDistances: new Float32Array(rays.map((ray) => ray[2] ?? Infinity)),
  };
  const result = { ...tracer.intersect(batch), visibility: tracer.visibility(batch) };
  tracer.dispose();
  return result;
}

const soup = (positions) => ({ positions, indices: new Uint32Array(positions.length / 3).map((_, i) => i) });
const inward = (x, y, reach) => [[x, y, 1], [0, 0, -1], reach];

/** Every triangle that a ray crosses, by three.js, each with how far inside its edges and how squarely. */
function bruteForce(meshes, [origin, towards, reach]) {
  const ray = new Ray(new Vector3(...origin), new Vector3(...towards).normalize());
  return meshes.flatMap(({ geometry: { positions }, matrix }, mesh) =>
    Array.from({ length: positions.length / 9 }, (_, triangle) => {
      const corner = (k) =>
        new Vector3(...m.transformPoint(matrix, positions.subarray(triangle * 9 + k * 3, triangle * 9 + k * 3 + 3)));
      const shape = new Triangle(corner(0), corner(1), corner(2));
      const normal = shape.getNormal(new Vector3());
      const distance = shape.a.clone().sub(ray.origin).dot(normal) / ray.direction.dot(normal);
      const weights = shape.getBarycoord(ray.at(distance, new Vector3()), new Vector3());
      if (!weights) return [];
      const slack = 1e-4 / (Math.abs(ray.direction.dot(normal)) * Math.min(shape.getArea(), 1));
      const margin = Math.min(weights.x, weights.y, weights.z, distance, reach - distance);
      return margin < -slack
        ? []
        : { mesh, triangle, distance, u: weights.y, v: weights.z, slack, certain: margin > slack };
    }).flat(),
  );
}

test('the BVH equals brute force', () => {
  const triangles = fc.array(fc.tuple(triple(-2, 2), floats(9, -1.5, 1.5)), { maxLength: 70, size: 'max' });
  const mesh = fc
    .tuple(triangles, triple(-1, 1), rotation, fc.constantFrom(1, -1, 0.5))
    .map(([list, move, turn, stretch]) => ({
      geometry: soup(
        new Float32Array(list.flatMap(([centre, corners]) => [...corners].map((value, i) => value + centre[i % 3]))),
      ),
      material: {},
      matrix: m.compose(move, turn, [1, stretch, 1]),
    }));
  const rays = fc.array(fc.tuple(triple(-3, 3), direction, fc.oneof(fc.constant(Infinity), between(0, 4))), {
    maxLength: 21,
    size: 'max',
  });
  let hits = 0;
  fc.assert(
    fc.property(fc.array(mesh, { maxLength: 3 }), rays, (meshes, list) => {
      const found = trace(meshes, list);
      for (const [i, ray] of list.entries()) {
        const crossings = bruteForce(meshes, ray);
        const match = crossings.find(({ mesh, triangle }) => mesh === found.mesh[i] && triangle === found.triangle[i]);
        expect(found.visibility[i]).toBe(found.mesh[i] < 0 ? 1 : 0);
        for (const other of crossings.filter(({ certain }) => certain))
          expect(found.distance[i]).toBeLessThan(other.distance + other.slack);
        if (found.mesh[i] < 0) continue;
        hits++;
        expectClose([found.distance[i], found.u[i], found.v[i]], [match.distance, match.u, match.v], 0, match.slack);
      }
    }),
  );
  expect(hits).toBeGreaterThan(200);
});

test.each([1e-3, 1, 1e4])('no ray escapes a sphere of radius %d through an edge or a vertex', (radius) => {
  const geometry = sphere(radius, 96);
  const origin = [0.1 * radius, 0.2 * radius, 0];
  const vertex = (i) => geometry.positions.subarray(geometry.indices[i] * 3, geometry.indices[i] * 3 + 3);
  const rays = [...geometry.indices.keys()]
    .slice(1)
    .flatMap((i) => [
      [origin, m.subtract(vertex(i), origin)],
      [[0, 0, 0], m.add(vertex(i), vertex(i - 1)).map((value) => value || 0)],
    ])
    .filter((ray) => m.length(ray[1]) > 0);
  expect(trace([{ geometry, material: {} }], rays).mesh.indexOf(-1)).toBe(-1);
});

test('piles of equal triangles, and sizes that double, build and trace', () => {
  const pile = soup(new Float32Array(Array(999).fill([-1, -1, 0, 1, -1, 0, 0, 1, 0]).flat()));
  expect(trace([{ geometry: pile, material: {} }], [inward(0, 0)]).distance[0]).toBe(1);
  const sizes = Array.from({ length: 400 }, (_, i) => 1.1 ** (i - 200));
  const growing = soup(new Float32Array(sizes.flatMap((s) => [s, 0, 0, 1.05 * s, 0, 0, s, s, 0])));
  const found = trace(
    [{ geometry: growing, material: {} }],
    sizes.map((s) => inward(1.01 * s, 0.1 * s)),
  );
  expect([...found.triangle]).toEqual([...sizes.keys()]);
});

test('cut-outs use texture alpha times opacity times vertex alpha, and equality is kept', () => {
  const image = paintImage(2, 1, (u) => [1, 1, 1, u < 0.5 ? 0.4 : 1]);
  const material = { alphaMode: 'mask', baseColorMap: { image, magFilter: 'nearest' } };
  const traceWith = (changes, geometry = quad(2)) => {
    const found = trace([{ geometry, material: { ...material, ...changes } }], [inward(-0.5, 0), inward(0.5, 0)]);
    expect([...found.visibility]).toEqual([...found.mesh].map((mesh) => (mesh < 0 ? 1 : 0)));
    return [...found.mesh];
  };
  expect(traceWith({})).toEqual([-1, 0]);
  expect(traceWith({ alphaCutoff: 0.3 })).toEqual([0, 0]);
  expect(traceWith({ opacity: 0.5 })).toEqual([-1, 0]);
  expect(traceWith({ opacity: 0.49 })).toEqual([-1, -1]);
  expect(traceWith({}, { ...quad(2), colors: new Float32Array(16).fill(0.4) })).toEqual([-1, -1]);
  expect(traceWith({ alphaMode: 'opaque', opacity: 0 })).toEqual([0, 0]);
});

test('blended surfaces pass part of the light, once each even through a shared edge', () => {
  const pane = (z) => ({
    geometry: quad(2),
    material: { alphaMode: 'blend', opacity: 0.25 },
    matrix: m.compose([0, 0, z]),
  });
  expectClose(
    trace([pane(0), pane(-1)], [inward(0.3, 0.1), inward(0, 0), inward(0, 0, 1.5)]).visibility,
    [0.5625, 0.5625, 0.75],
    1e-6,
  );
});

test('castShadows picks the sides that block light', () => {
  const seen = (castShadows, stretch = 1) => {
    const mesh = {
      geometry: quad(2),
      material: {},
      castShadows,
      matrix: m.compose([0, 0, 0], undefined, [stretch, 1, 1]),
    };
    // The first ray looks for a light behind the quad, and the second for one in front.
    return [
      ...trace(
        [mesh],
        [
          inward(0.3, 0),
          [
            [0.3, 0, -1],
            [0, 0, 1],
          ],
        ],
      ).visibility,
    ];
  };
  expect([seen(undefined), seen('on'), seen('on', -1), seen('off')]).toEqual([
    [0, 0],
    [1, 0],
    [1, 0],
    [1, 1],
  ]);
});

test('tracers are independent, and misuse is a clear error', () => {
  const rays = { origins: Float32Array.of(0, 0, 9), directions: Float32Array.of(0, 0, -1) };
  const [first, second] = [1, 2].map((radius) =>
    createTracer(kernels, [{ geometry: sphere(radius, 200), material: {} }]),
  );
  first.dispose();
  first.dispose();
  const third = createTracer(kernels, [{ geometry: sphere(3, 400), material: {} }]);
  expectClose([second.intersect(rays).distance, third.intersect(rays).distance], [7, 6], 1e-4);
  expect(() => first.intersect(rays)).toThrow('disposed');
  expect(() => second.intersect({ ...rays, directions: new Float32Array(2) })).toThrow('3 in directions');
  expect([
    ...second.intersect({ origins: Float32Array.of(NaN, 0, 0, 0, 0, 0), directions: new Float32Array(6) }).mesh,
  ]).toEqual([-1, -1]);
  second.dispose();
  third.dispose();
  const broken = (changes) => () =>
    createTracer(kernels, [{ name: 'tri', geometry: { ...quad(), ...changes }, material: {} }]);
  expect(broken({ indices: Uint32Array.of(0, 1, 4) })).toThrow('mesh "tri": index 4 is out of range');
  expect(broken({ positions: new Float32Array(12).fill(NaN) })).toThrow('positions[0] is NaN');
});

test('a ray that leaves a long sliver does not strike it again', () => {
  const positions = new Float32Array([3.2, 1, 0.4, -2.7, 1, -4.9, -2.697, 1, -4.907]);
  const tracer = createTracer(kernels, [
    { geometry: { positions, indices: new Uint32Array([0, 1, 2]) }, material: {} },
  ]);
  const rays = Array.from({ length: 1000 }, (_, i) => {
    const along = (i + 0.5) / 1000;
    const on = [0, 1, 2].map((c) => positions[c] * (1 - along) + ((positions[3 + c] + positions[6 + c]) / 2) * along);
    return [
      [on[0], 1 - 1e-5, on[2]],
      [Math.cos(i), -0.3, Math.sin(i)],
    ];
  });
  const [origins, directions] = [0, 1].map((part) => new Float32Array(rays.flatMap((ray) => ray[part])));
  expect(tracer.intersect({ origins, directions }).mesh.filter((mesh) => mesh === 0)).toHaveLength(0);
  const upwards = directions.map((value, i) => (i % 3 === 1 ? 1 : value));
  expect(tracer.intersect({ origins, directions: upwards }).mesh.filter((mesh) => mesh === 0).length).toBeGreaterThan(
    400,
  );
  tracer.dispose();
});

test.each([1, 3e3])('no ray slips through slanted slivers, from %d units away', (away) => {
  const random = seeded(5);
  const anyDirection = () => m.normalize([random(-1, 1), random(-1, 1), random(-1, 1)]);
  const shapes = [diagonalStrip(20_000), cylinder(0.05, 10, 2000)];
  for (let trial = 0; trial < 8; trial++) {
    const geometry = shapes[trial % 2];
    const matrix = m.compose(m.scale(anyDirection(), 10 * trial), m.axisAngle(anyDirection(), random(0, 7)));
    // Rays end on the strip, or on the axis of the pipe.
    const rays = Array.from({ length: 2000 }, () => {
      const target = trial % 2 ? [0, random(-4.9, 4.9), 0] : [random(-3, 3), 0, random(-3, 3)];
      const outward = m.transformDirection(matrix, m.normalize([random(-1, 1), random(0.5, 1), random(0.5, 1)]));
      return [m.addScaled(m.transformPoint(matrix, target), outward, away), m.scale(outward, -1)];
    });
    const { distance, visibility } = trace([{ geometry, material: {}, matrix }], rays);
    expectClose(
      distance,
      rays.map(() => away),
      1e-4,
      trial % 2 ? 0.12 : 5e-3,
    );
    expect(Math.max(...visibility)).toBe(0);
  }
});
