// Lights that are shut in something, and scenes that are, each with the irradiance at the middle of its floor.

import { axisAngle, compose } from '@lambent/math';
import { box, createScene, cylinder, paintImage, plane, quad, sphere } from '@lambent/scene';
import { insideOut } from './lightmaps';
import { floor, fromAbove } from './stage';

const GLOWING = { emissive: [1, 1, 1] };
const LAMP = { type: 'point', position: [0.6, 0.8, 0], intensity: 10 };
const SUN = { type: 'directional', direction: [-0.6, -0.8, 0], intensity: 10 };
const LIT = 8;

const at = (geometry, material, [x, y, z] = [0, 0, 0], rotation = undefined) => ({
  geometry,
  material,
  matrix: compose([0.6 + x, 0.8 + y, z], rotation),
});

/** Those of a geometry's triangles whose corners all pass a test. */
function partOf(geometry, test) {
  const passes = (first) => [0, 1, 2].every((i) => test(geometry.positions.subarray(3 * geometry.indices[first + i])));
  return { ...geometry, indices: geometry.indices.filter((_, i) => passes(i - (i % 3))) };
}

/** One geometry of several, each of which reads a texture at one u. */
function merged(...parts) {
  const [positions, indices, uvs] = [[], [], []];
  for (const [geometry, offset, u] of parts) {
    indices.push(...geometry.indices.map((index) => index + positions.length / 3));
    positions.push(...geometry.positions.map((value, i) => value + offset[i % 3]));
    uvs.push(...geometry.uvs[0].map(() => u));
  }
  return { positions: Float32Array.from(positions), indices: Uint32Array.from(indices), uvs: [Float32Array.from(uvs)] };
}

const bulb = sphere(0.05, 12);
const bowl = partOf(sphere(0.15, 16), ([, y]) => y < 1e-6);
const tube = partOf(cylinder(0.1, 0.22, 16), ([x, , z]) => Math.hypot(x, z) > 0.05);
const atlas = { ...GLOWING, emissiveMap: { image: paintImage(2, 1, (u) => Array(3).fill(+(u > 0.5))) } };
const panes = [0, 1, 2, 3].map((side) => {
  const angle = (side * Math.PI) / 2;
  return at(
    quad(0.2, 0.3),
    { ...GLOWING },
    [0.1 * Math.sin(angle), -0.03, 0.1 * Math.cos(angle)],
    axisAngle([0, 1, 0], angle),
  );
});
const dome = (material, rest = {}) => ({ geometry: insideOut(sphere(50, 16)), material, ...rest });
const skyBox = [
  [1, 0, 0],
  [0, 1, 0],
].flatMap((axis, a) =>
  (a ? [0, 1, 2, 3] : [1, 3]).map((quarter) => {
    const geometry = quad(100);
    for (let i = 2; i < 12; i += 3) geometry.positions[i] = -50;
    return {
      geometry,
      material: { model: 'unlit' },
      matrix: compose([0, 0, 0], axisAngle(axis, (quarter * Math.PI) / 2)),
    };
  }),
);

export const ENCLOSED = [
  ['a lamp in a glowing bulb', LAMP, [at(bulb, GLOWING)], LIT],
  ['a spot in one', { ...LAMP, type: 'spot', direction: SUN.direction, innerConeAngle: 0.5 }, [at(bulb, GLOWING)], LIT],
  ['a lamp in an unlit bulb', LAMP, [at(bulb, { model: 'unlit' })], LIT],
  ['in a blended bulb', LAMP, [at(bulb, { alphaMode: 'blend', opacity: 0.3 })], LIT],
  ['in a glowing bulb in a glass globe', LAMP, [at(bulb, GLOWING), at(sphere(0.2, 12), { transmission: 1 })], LIT],
  ['in a long tube', LAMP, [at(cylinder(0.03, 1, 12), GLOWING, [0, 0.2, 0])], LIT],
  ['in a glowing bowl under a ceiling', LAMP, [at(bowl, GLOWING, [0, 0.05, 0]), at(plane(4), {}, [0, 0.05, 0])], LIT],
  [
    'in a lantern of four panes and two caps',
    LAMP,
    [...panes, ...[0.12, -0.18].map((y) => at(plane(0.22), {}, [0, y, 0]))],
    LIT,
  ],
  [
    'in a bulb that is one mesh with its stand',
    LAMP,
    [at(merged([bulb, [0, 0, 0], 0.75], [box(0.1), [0.3, 0, 0], 0.25]), atlas)],
    LIT,
  ],
  [
    'in such a bulb, behind its stand',
    LAMP,
    [at(merged([bulb, [0, 0, 0], 0.75], [box(0.2), [-0.3, -0.4, 0], 0.25]), atlas)],
    0,
  ],
  ['in an opaque ball', LAMP, [at(bulb, {})], 0],
  ['in a ball whose emissive map is black there', LAMP, [at(merged([bulb, [0, 0, 0], 0.25]), atlas)], 0],
  ['in a glowing bulb that is told to cast', LAMP, [{ ...at(bulb, GLOWING), castShadows: 'two-sided' }], 0],
  ['in a glowing room that holds a crate', LAMP, [at(box(0.6), GLOWING), at(box(0.05), {}, [0.2, -0.275, 0.2])], 0],
  ['in a glowing lampshade that is open at both ends', LAMP, [at(tube, GLOWING, [0, -0.05, 0])], 0],
  ['behind a glowing panel', LAMP, [at(plane(1), GLOWING, [0, -0.05, 0])], 0],
  ['a sun outside an unlit dome', SUN, [dome({ model: 'unlit' })], LIT],
  ['outside a sky box of six meshes', SUN, skyBox, LIT],
  ['outside a black dome that glows', SUN, [dome({ baseColor: [0, 0, 0], emissive: [1e-4, 1e-4, 1e-4] })], LIT],
  ['outside a lit dome', SUN, [dome({})], 0],
  ['outside an unlit dome that is told to cast', SUN, [dome({ model: 'unlit' }, { castShadows: 'two-sided' })], 0],
  ['over an unlit roof in a dome', SUN, [dome({ model: 'unlit' }), at(plane(1), { model: 'unlit' })], 0],
].map(([name, light, meshes, lux]) => ({
  name,
  lux,
  scene: createScene({ meshes: [floor(2), ...meshes], lights: [light], cameras: [fromAbove(0.01)] }),
}));
