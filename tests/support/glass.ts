// Scenes with glass whose pictures follow from closed forms. Each has a `color` that every pixel should show.

import { axisAngle, compose, srgbToLinear } from '@lambent/math';
import { box, createScene, paintImage, plane, quad } from '@lambent/scene';
import { frontScene, wall } from './scenes';
import { floor, fromAbove } from './stage';

const GLASS = { transmission: 1, roughness: 0 };
const AMBER = [1, 0.5, 0.25];
const times = (...factors) =>
  [0, 1, 2].map((c) => factors.reduce((product, factor) => product * (factor[c] ?? factor), 1));

// The eye is under the casters, and a white Lambert floor under π lux shows the share of light that arrives.
const NOON = { type: 'directional', direction: [0, -1, 0], intensity: Math.PI };
const LAMP = { type: 'point', position: [0, 4, 0], intensity: 16 * Math.PI };
const over = (material, height, geometry = plane(1)) => ({ geometry, material, matrix: compose([0, height, 0]) });
const shadow = (name, casters, color, light = NOON) => ({
  name,
  color,
  scene: createScene({
    meshes: [{ ...floor(2), material: { model: 'lambert' } }, ...casters],
    lights: [light],
    cameras: [{ ...fromAbove(0.02), position: [0, 0.5, 0] }],
  }),
});
const gauze = (opacity) => ({ alphaMode: 'blend', opacity });
const half = { image: paintImage(1, 1, () => [0.5, 0.5, 0.5]) };
const solid = { ...GLASS, thickness: 0.5, attenuationColor: AMBER, attenuationDistance: 0.25 };

/** What a pane passes, if each of its faces reflects this share. */
const pane = (reflectance) => (1 - reflectance) / (1 + reflectance);
export const PANE = pane(0.04);

export const GLASS_SHADOWS = [
  shadow('a clear pane', [over(GLASS, 1)], times(PANE)),
  shadow('an amber pane', [over({ ...GLASS, baseColor: AMBER }, 1)], times(PANE, AMBER)),
  shadow('an amber pane under a lamp', [over({ ...GLASS, baseColor: AMBER }, 1)], times(PANE, AMBER), LAMP),
  shadow(
    'two panes',
    [over({ ...GLASS, baseColor: AMBER }, 1), over({ ...GLASS, ior: 2 }, 2)],
    times(PANE, AMBER, pane(1 / 9)),
  ),
  shadow(
    'a pane at 60°',
    [{ ...over(GLASS, 1), matrix: compose([0, 1, 0], axisAngle([0, 0, 1], Math.PI / 3)) }],
    times(pane(0.07)),
  ),
  shadow(
    'a pane that is part metal and part opaque',
    [over({ ...GLASS, metallic: 0.5, transmission: 0.5 }, 1)],
    times(0.25, PANE),
  ),
  shadow('a pane with a colour map', [over({ ...GLASS, baseColorMap: half }, 1)], times(PANE, srgbToLinear(128 / 255))),
  shadow('a solid block', [over(solid, 1, box(0.5))], times(0.96 ** 2, AMBER, AMBER)),
  shadow(
    'a block at twice its size',
    [{ ...over({ ...solid, thickness: 0.25 }, 1, box(0.25)), matrix: compose([0, 1, 0], undefined, [2, 2, 2]) }],
    times(0.96 ** 2, AMBER, AMBER),
  ),
  shadow(
    'half-blended glass',
    [over({ ...GLASS, ...gauze(0.5), baseColor: [1, 0, 0] }, 1)],
    [0.5 + PANE / 2, 0.5, 0.5],
  ),
  shadow('two blended layers', [over(gauze(0.3), 1), over(gauze(0.5), 2)], times(0.35)),
  shadow('a blended layer that is opaque', [over(gauze(1), 1)], times(0)),
  shadow('a pane under a roof', [over(GLASS, 1), over({}, 2)], times(0)),
  shadow('a pane under the floor', [over({ ...GLASS, baseColor: AMBER }, -0.5)], times(1)),
  shadow('a pane that casts nothing', [{ ...over({ ...GLASS, baseColor: AMBER }, 1), castShadows: 'off' }], times(1)),
];

// In the dark, glass shows only what glows behind it.
const glowing = (emissive, z, rest) => wall({ model: 'lambert', baseColor: [0, 0, 0], emissive, ...rest }, z);
const seen = (name, meshes, color, rest) => ({ name, color, scene: frontScene(meshes, rest) });
const amber = { ...GLASS, baseColor: AMBER };

/** A wall that covers the right half of the view. */
const halfWall = { ...glowing([1, 1, 1], -3), geometry: quad(8), matrix: compose([4, 0, -3]) };

/** At 45°, a line of sight turns by 45° − asin(sin 45° / 1.5) in glass, which moves it aside by 0.29 of its length. */
const prism = (material) => ({
  geometry: quad(4),
  material,
  matrix: compose([0, 0, 0], axisAngle([0, 1, 0], Math.PI / 4)),
});

export const THROUGH_GLASS = [
  seen('a wall behind amber glass', [glowing([2, 2, 2], -1), wall(amber)], times(2, 0.96, AMBER)),
  seen(
    'the sky behind it, with its reflection',
    [wall(amber)],
    times(0.96, AMBER).map((value) => value + 0.04),
    { ambient: [1, 1, 1] },
  ),
  seen(
    'an unlit wall behind it',
    [wall({ model: 'unlit', baseColor: [0.5, 0.5, 0.5] }, -1), wall(amber)],
    times(0.48, AMBER),
  ),
  seen(
    'a wall behind two panes',
    [wall(amber, 1), glowing([1, 1, 1], -1), wall(amber)],
    times(0.96, AMBER, 0.96, AMBER),
  ),
  seen('a blended wall behind glass', [wall(amber), glowing([1, 1, 1], -1, gauze(0.5))], times(0.48, AMBER)),
  seen(
    'a blended wall before glass',
    [glowing([1, 1, 1], 1, gauze(0.5)), wall(amber), glowing([1, 1, 1], -1)],
    times(0.48, AMBER).map((value) => value + 0.5),
  ),
  seen(
    'a wall behind blended glass',
    [wall({ ...amber, ...gauze(0.25) }), glowing([1, 1, 1], -1)],
    times(0.24, AMBER).map((value) => value + 0.75),
  ),
  seen('a wall behind a solid', [wall(solid), glowing([1, 1, 1], -1)], times(0.96, AMBER, AMBER)),
  seen('a wall before glass', [wall(amber), glowing([1, 1, 1], 1)], times(1)),
  seen(
    'glass that is given another model',
    [wall({ ...amber, model: 'lambert' }), glowing([1, 1, 1], -1)],
    times(0.96, AMBER),
  ),
];

/** An orthographic view 2 wide, in which the prism moves the wall's edge from x = 0 to x = 0.29 · thickness. */
export const refractedEdge = (material) => frontScene([halfWall, prism({ ...GLASS, ...material })]);

/** Where each channel of the middle row of that picture passes half of its greatest value, as x in the view. */
export function edgesIn({ width, height, data }) {
  return [0, 1, 2].map((c) => {
    const row = Array.from({ length: width }, (_, x) => data[4 * ((height >> 1) * width + x) + c]);
    return (2 * row.findIndex((value) => value > Math.max(...row) / 2)) / width - 1;
  });
}

export const sidewaysAt45 = (ior) => Math.sin(Math.PI / 4 - Math.asin(Math.SQRT1_2 / ior));
