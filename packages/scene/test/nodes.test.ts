// A loaded scene's nodes, and the animations that move them.

import { axisAngle, compose, deform, multiplyMatrices, transformPoint } from '@lambent/math';
import { boundsOf, countTriangles, findNode, updateNode } from '@lambent/scene';
import { animate, findAnimation, loadGltf } from '@lambent/scene/gltf';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { bytesOf, dataUri, gltf, png } from '../../../tests/support/gltf';

const strict = { onWarning: (message) => expect.fail(message) };
const QUARTER_TURN = axisAngle([0, 1, 0], Math.PI / 2);
const PIXEL = dataUri(await png(1, 1, [255, 255, 255, 255]));
const cornerOf = ({ matrix }) => transformPoint(matrix, [1, 0, 0]);

/** A door on a hinge at x = 5, which carries a lamp, a panel and a camera. `channels` are [pointer, size, values, …]. */
function doorway(channels = [], change = () => {}) {
  const json = gltf(({ triangle, accessor }) => ({
    extensions: {
      KHR_lights_punctual: { lights: [{ type: 'spot', intensity: 3, spot: {} }] },
      EXT_lights_area: { lights: [{ type: 'rect', size: 2, rect: { aspect: 1.5 }, intensity: 40 }] },
    },
    images: [{ uri: PIXEL }],
    textures: [{ source: 0 }],
    materials: [
      {
        pbrMetallicRoughness: {
          baseColorTexture: { index: 0, extensions: { KHR_texture_transform: { scale: [2, 2] } } },
        },
        emissiveFactor: [1, 0.5, 0],
        extensions: { KHR_materials_emissive_strength: { emissiveStrength: 2 } },
      },
    ],
    meshes: [triangle({}, { material: 0, targets: [{ POSITION: accessor([0, 0, 0, 0, 0, 4, 0, 0, 0], 3) }] })],
    cameras: [{ type: 'perspective', perspective: { yfov: 1, znear: 0.1 } }],
    nodes: [
      { name: 'Hinge', translation: [5, 0, 0], children: [1, 2, 3], extras: { locked: true } },
      { name: 'Door', mesh: 0, translation: [1, 0, 0] },
      { name: 'Lamp', translation: [0, 2, 1], camera: 0, extensions: { KHR_lights_punctual: { light: 0 } } },
      { name: 'Panel', scale: [2, 1, 1], extensions: { EXT_lights_area: { light: 0 } } },
    ],
    animations: [
      {
        name: 'Play',
        samplers: channels.map(([, size, values, interpolation, times = [1, 3]]) => ({
          input: accessor(times, 1),
          output: accessor(values, size),
          interpolation,
        })),
        channels: channels.map(([pointer], sampler) => ({
          sampler,
          target: { path: 'pointer', extensions: { KHR_animation_pointer: { pointer } } },
        })),
      },
    ],
  }));
  change(json);
  return bytesOf(json);
}

describe('nodes', () => {
  test('keep their names, parents, pivots and extras, and a wrong name lists the right ones', async () => {
    const scene = await loadGltf(doorway(), strict);
    const [hinge, door] = [findNode(scene, 'Hinge'), findNode(scene, 'Door')];
    expect(door.parent).toBe(hinge);
    expect(door.meshes[0]).toBe(scene.meshes[0]);
    expect([hinge.translation, hinge.extras, hinge.meshes]).toEqual([[5, 0, 0], { locked: true }, []]);
    expect(() => findNode(scene, 'door')).toThrow('no node "door". Choose from "Hinge", "Door", "Lamp", "Panel".');
    expect(() => updateNode(scene, hinge, { rotation: [0, 90, 0] })).toThrow('rotation');
    expect(() => updateNode(scene, hinge, { rotation: [0, 90, 0, 1] })).toThrow('a unit quaternion');
    expect(() => updateNode(scene, 'Hinge', {})).toThrow('findNode');
  });

  test('an area light is as high as its size, as wide as its aspect makes it, and scaled by its node', async () => {
    const { lights } = await loadGltf(doorway(), strict);
    expect(lights[1]).toMatchObject({
      type: 'rect',
      name: 'Panel',
      size: [6, 2],
      intensity: 40,
      direction: [0, 0, -1],
    });
  });

  test('meshes, lights and cameras turn about the hinge', async () => {
    const scene = await loadGltf(doorway(), strict);
    updateNode(scene, findNode(scene, 'Hinge'), { rotation: QUARTER_TURN, scale: [1, 3, 1] });
    const [[door], [lamp, panel], [camera]] = [scene.meshes, scene.lights, scene.cameras];
    expectClose([cornerOf(door), lamp.position, lamp.direction], [5, 0, -2, 6, 6, 0, -1, 0, 0], 0, 1e-9);
    expectClose([camera.position, camera.direction, panel.size], [6, 6, 0, -1, 0, 0, 6, 6], 0, 1e-9);
  });

  test('a direct edit is kept, also through a scale of 0, and so is a copy of the scene', async () => {
    for (const copy of [(scene) => scene, structuredClone]) {
      const scene = copy(await loadGltf(doorway(), strict));
      const [[door], [lamp], hinge] = [scene.meshes, scene.lights, findNode(scene, 'Hinge')];
      door.matrix = multiplyMatrices(compose([1, 0, 0]), door.matrix);
      lamp.position[1] = 7;
      updateNode(scene, hinge, { scale: [0, 0, 0] });
      updateNode(scene, hinge, { scale: [1, 1, 1], rotation: QUARTER_TURN });
      expectClose([cornerOf(door), lamp.position], [5, 0, -3, 6, 7, 0], 0, 1e-9);
    }
  });

  test('a node that is loaded at a scale of 0 grows its light to the right size', async () => {
    const scene = await loadGltf(
      doorway([], ({ nodes }) => Object.assign(nodes[0], { scale: [0, 0, 0] })),
      strict,
    );
    updateNode(scene, findNode(scene, 'Hinge'), { scale: [1, 1, 1] });
    expectClose([scene.lights[1].size, cornerOf(scene.meshes[0])], [6, 2, 7, 0, 0]);
  });

  test('hiding a node takes out what is below it, and one that the file hides can be shown', async () => {
    const hide = ({ nodes }) => Object.assign(nodes[1], { extensions: { KHR_node_visibility: { visible: false } } });
    const scene = await loadGltf(doorway([], hide), strict);
    const countsAfter = (name, visible) => {
      updateNode(scene, findNode(scene, name), { visible });
      return [scene.meshes.length, scene.lights.length, scene.cameras.length];
    };
    expect(countsAfter('Hinge', false)).toEqual([0, 0, 1]);
    expect(countsAfter('Hinge', true)).toEqual([0, 2, 1]);
    expect(countsAfter('Door', true)).toEqual([1, 2, 1]);
    expect(countsAfter('Door', true)).toEqual([1, 2, 1]);
    scene.meshes[0].visible = false;
    expect([countTriangles(scene), boundsOf(scene.meshes).max]).toEqual([0, [0, 0, 0]]);
  });
});

describe('animations', () => {
  async function posed(time, ...channels) {
    const scene = await loadGltf(doorway(channels), strict);
    animate(scene, 'Play', time);
    return scene;
  }
  const SLIDE = ['/nodes/0/translation', 3];

  test.each([
    ['STEP', [0, 0, 0, 0, 8, 0], [0, 0, 0, 8, 8]],
    ['LINEAR', [0, 0, 0, 0, 8, 0], [0, 2, 4, 8, 8]],
    // The cubic that leaves 0 at a slope of 4 and comes level at 8 two seconds later is 4s + 2s² − s³.
    ['CUBICSPLINE', [0, 9, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 8, 0, 0, 9, 0], [0, 2.375, 5, 8, 8]],
  ])('%s follows its closed form, and holds still past its ends', async (interpolation, values, expected) => {
    const scenes = await Promise.all([-1, 1.5, 2, 3, 9].map((time) => posed(time, [...SLIDE, values, interpolation])));
    expectClose(
      scenes.map(({ meshes }) => cornerOf(meshes[0])[1]),
      expected,
      1e-9,
    );
    expect(findAnimation(scenes[0], 0).duration).toBe(3);
  });

  test('a rotation turns evenly, by the shorter way', async () => {
    const { meshes } = await posed(1.5, ['/nodes/0/rotation', 4, [0, 0, 0, 1, ...QUARTER_TURN.map((part) => -part)]]);
    expectClose(cornerOf(meshes[0]), [5 + 2 * Math.cos(Math.PI / 8), 0, -2 * Math.sin(Math.PI / 8)], 0, 1e-6);
  });

  test.each(['/nodes/1/weights', '/nodes/1/weights/0', '/meshes/0/weights'])('%s morphs', async (pointer) => {
    const { meshes } = await posed(2, [pointer, 1, [0, 1]]);
    expectClose([deform(meshes[0].deformation).positions[5], boundsOf(meshes).max[2]], [2, 2]);
  });

  test('pointers change lights, cameras, materials and visibility, and leave what was edited', async () => {
    const scene = await loadGltf(
      doorway([
        ['/extensions/KHR_lights_punctual/lights/0/intensity', 1, [0, 10]],
        ['/extensions/KHR_lights_punctual/lights/0/spot/outerConeAngle', 1, [0.25, 0.75]],
        ['/extensions/EXT_lights_area/lights/0/color', 3, [1, 0, 0, 0, 0, 1]],
        ['/cameras/0/perspective/yfov', 1, [0.5, 1]],
        ['/materials/0/pbrMetallicRoughness/baseColorFactor', 4, [1, 1, 1, 1, 0, 1, 0, 0]],
        ['/materials/0/extensions/KHR_materials_emissive_strength/emissiveStrength', 1, [0, 16]],
        ['/materials/0/pbrMetallicRoughness/baseColorTexture/extensions/KHR_texture_transform/offset', 2, [0, 0, 1, 2]],
        ['/nodes/1/extensions/KHR_node_visibility/visible', 1, Uint8Array.of(1, 0), 'STEP'],
      ]),
      strict,
    );
    const [{ material }] = scene.meshes;
    material.roughness = 0.123;
    animate(scene, 'Play', 2);
    expect(scene.lights).toMatchObject([{ intensity: 5, outerConeAngle: 0.5 }, { color: [0.5, 0, 0.5] }]);
    expect(scene.cameras[0].fovY).toBe(0.75);
    expect(material).toMatchObject({ baseColor: [0.5, 1, 0.5], opacity: 0.5, emissive: [8, 4, 0], roughness: 0.123 });
    expectClose(material.baseColorMap.transform, [2, 0, 0, 2, 0.5, 1]);
    animate(scene, 'Play', 3);
    expect(scene.meshes).toEqual([]);
  });

  test.each([
    [['/materials/0/alphaMode', 1, [0, 1]], 'nothing that can be animated'],
    [['/materials/0/__proto__/polluted', 1, [0, 1]], 'nothing that can be animated'],
    [['/materials/7/emissiveFactor', 3, [0, 0, 0, 1, 1, 1]], 'nothing that can be animated'],
    [['/nodes/9/scale', 3, [0, 0, 0, 1, 1, 1]], 'nothing that can be animated'],
    [[...SLIDE, [0, 0, 0]], 'damaged keyframes'],
    [[...SLIDE, [0, 0, 0, NaN, 0, 0]], 'damaged keyframes'],
    [[...SLIDE, [0, 0, 0, 1, 1, 1], 'LINEAR', [2, 1]], 'damaged keyframes'],
  ])('the channel %j is left out with a warning, and the rest plays', async (channel, cause) => {
    const warnings = [];
    const bytes = doorway([channel, ['/cameras/0/perspective/yfov', 1, [0.5, 1]]]);
    const scene = await loadGltf(bytes, { onWarning: (message) => warnings.push(message) });
    animate(scene, 0, 2);
    expect([warnings, scene.cameras[0].fovY]).toEqual([[expect.stringContaining(cause)], 0.75]);
  });

  test('a wrong name lists the right ones', async () => {
    await expect(posed(0).then((scene) => animate(scene, 'Walk', 0))).rejects.toThrow(
      'no animation "Walk". Choose from "Play".',
    );
  });
});
