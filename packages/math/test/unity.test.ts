// The forms that Unity shows its values in. What the values mean for light is in color.test.ts.

import {
  cameraRay,
  fogFactor,
  fromUnityCamera,
  fromUnityFog,
  fromUnityLayer,
  fromUnityLight,
  fromUnityMaterial,
  fromUnityVector,
  radians,
  resolveLight,
  resolveMaterial,
} from '@lambent/math';
import { Color } from 'three';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';

const light = (fields) => resolveLight(fromUnityLight({ pipeline: 'urp', type: 'spot', ...fields }));
const material = (fields) => resolveMaterial(fromUnityMaterial({ pipeline: 'urp', ...fields }));

test.each([
  [[204, 25, 25], 1],
  [[204, 25, 25, 51], 0.2],
  [Uint8Array.of(204, 25, 25, 255), 1],
  [[0.8, 0.09803922, 0.09803922], 1],
  [{ r: 0.8, g: 0.09803922, b: 0.09803922, a: 0.2 }, 0.2],
  [{ b: 25, g: 25, r: 204 }, 1],
  ['CC1919', 1],
  ['#cc191933', 0.2],
])('the colour %j is CC1919', (color, opacity) => {
  const linear = new Color('#cc1919').toArray();
  const read = material({ color, specularColor: color });
  expectClose(
    [read.baseColor, read.specular, light({ color }).color, read.opacity],
    [linear, linear, linear, opacity],
    1e-6,
  );
});

test('black out of 255 has its alpha out of 255', () => {
  expect(material({ color: [0, 0, 0, 51] })).toMatchObject({ baseColor: [0, 0, 0], opacity: 0.2 });
});

// The picker stores bytes / 255 × 2^intensity (ColorMutator.cs). URP's shader takes that as it is, and Standard's as gamma.
test.each([
  [{ emissionColor: [255, 51, 0], emissionIntensity: 1 }],
  [{ emissionColor: 'FF3300', emissionIntensity: 1 }],
  [{ emissionColor: [1, 0.2, 0], emissionIntensity: 1 }],
  [{ emissionColor: { r: 2, g: 0.4, b: 0, a: 1 } }],
])('%j is stored as (2, 0.4, 0)', (fields) => {
  expectClose(material(fields).emissive, [2, 0.4, 0]);
  expectClose(material({ ...fields, pipeline: 'Built-in' }).emissive, [4.5948, 0.13287, 0], 1e-4);
});

test("a file's emission is floats, even where they are whole", () => {
  expect(material({ emissionColor: { r: 64, g: 2, b: 0, a: 1 } }).emissive).toEqual([64, 2, 0]);
});

// The sun of a new Unity scene, as its inspector and its file give it.
test.each([
  [[50, -30, 0]],
  [{ x: 50, y: -30, z: 0 }],
  [{ x: 0.40821788, y: -0.23456968, z: 0.10938163, w: 0.8754261 }],
  [[0.40821788, -0.23456968, 0.10938163, 0.8754261]],
])('the rotation %j looks 50° down and 30° round', (rotation) => {
  const [down, round] = [radians(50), radians(30)];
  const toward = (level, rise) => [level * Math.sin(round), rise, level * Math.cos(round)];
  const { forward, up, position } = light({ rotation, position: { x: 1, y: 3, z: 2 } });
  expectClose(
    [forward, up, position],
    [toward(Math.cos(down), -Math.sin(down)), toward(Math.sin(down), Math.cos(down)), [-1, 3, 2]],
    1e-6,
  );
  expect(fromUnityVector({ x: 1, y: 3, z: 2 })).toEqual([-1, 3, 2]);
});

test('choices are read by name and by their serialised numbers', () => {
  const each = (read, field, values) => values.map((value) => read({ pipeline: 'builtin', [field]: value }));
  expect(each(light, 'type', [0, 1, 2, 'Directional']).map(({ type }) => type)).toEqual([
    'spot',
    'directional',
    'point',
    'directional',
  ]);
  const casts = (...values) => each(light, 'shadows', values).map(({ castShadows }) => castShadows);
  expect(casts('None', 'No Shadows', 0, false)).toEqual(Array(4).fill(false));
  expect(casts('Hard', 'Soft Shadows', 'soft', 1, 2, true)).toEqual(Array(6).fill(true));
  const modes = (...values) => each(material, 'renderingMode', values).map(({ alphaMode }) => alphaMode);
  for (const values of [
    [0, 1, 2, 3],
    ['Opaque', 'Cutout', 'fade', 'transparent'],
  ])
    expect(modes(...values)).toEqual(['opaque', 'mask', 'blend', 'blend']);
});

test("what is left out has the value in a new Light's file, or in the shader's properties", () => {
  const spot = light({});
  expect(spot).toMatchObject({ color: [1, 1, 1], range: 10, cookieSize: 10, castShadows: false, shadowStrength: 1 });
  expectClose(
    [spot.intensity, spot.innerConeAngle, spot.outerConeAngle],
    [Math.PI, radians(21.80208 / 2), radians(15)],
    1e-6,
  );
  expect(material({})).toMatchObject({
    baseColor: [1, 1, 1],
    opacity: 1,
    metallic: 0,
    roughness: 0.5,
    emissive: [0, 0, 0],
    alphaMode: 'opaque',
    alphaCutoff: 0.5,
  });
});

test.each([
  [{ color: [204, 25, 25, 1] }, 'color is (204, 25, 25, 1), which may be out of 1 or out of 255'],
  [{ color: [1, 1, 1, 255] }, 'may be out of 1 or out of 255'],
  [{ color: [2, 1, 1] }, 'may be out of 1 or out of 255'],
  [{ color: [204, 0.1, 0.1] }, 'all from 0 to 1, or all whole numbers'],
  [{ color: [300, 0, 0] }, 'all from 0 to 1, or all whole numbers'],
  [{ color: [-1, 0, 0] }, 'below 0'],
  [{ color: 'red' }, 'color is "red"'],
  [{ color: 0xcc1919 }, 'color is 13375769'],
  [{ color: { h: 0, s: 1, v: 1 } }, 'color is an Object'],
  [{ emissionColor: [8, 4, 0] }, 'emissionColor is (8, 4, 0), which may be'],
  [{ emissionColor: [2, 0.4, 0], emissionIntensity: 1 }, 'includes its intensity'],
  [{ smoothness: 75 }, 'smoothness is 75'],
  [{ renderingMode: 'Additive' }, 'renderingMode is "Additive"'],
  [{ renderingMode: 1 }, "URP's _Surface"],
  [{ roughness: 0.2 }, '"roughness"'],
  [{ pipeline: 'hdrp' }, 'pipeline is "hdrp"'],
  [{ pipeline: undefined }, 'pipeline is undefined'],
])('a material with %j is refused', (fields, cause) => {
  expect(() => fromUnityMaterial({ pipeline: 'urp', ...fields })).toThrow(cause);
});

test.each([
  [{ type: 'Tube' }, 'type is "Tube"'],
  [{ type: 5 }, 'type is 5'],
  [{ type: 'Disc', areaSize: [0, 1] }, 'areaSize is 0'],
  [{ cullingMask: 'Everything' }, 'cullingMask is "Everything"'],
  [{ colorSpace: 'Gamma' }, 'colorSpace is Gamma'],
  [{ shadows: 'Off' }, 'shadows is "Off"'],
  [{ rotation: [50, -30, 0, 0] }, 'no quaternion'],
  [{ rotation: { x: 1, y: 0, z: 0, order: 'XYZ' } }, 'rotation is an Object'],
  [{ position: { x: 0, y: '3', z: 0 } }, 'position.y is "3"'],
  [{ position: [0, 3] }, 'position is an Array of 2'],
  [{ spotAngle: 0.52 }, 'spotAngle is 0.52'],
  [{ cookie: { fileID: 2800000 } }, 'cookie'],
  [{ colorTemperature: 6570 }, '"colorTemperature"'],
])('a light with %j is refused', (fields, cause) => {
  expect(() => fromUnityLight({ pipeline: 'urp', type: 'spot', ...fields })).toThrow(cause);
});

describe('the rest of a scene', () => {
  const pixel = (...bytes) => ({ image: { width: 1, height: 1, data: Uint8Array.from(bytes) } });

  test('an area light keeps its intensity as nits, and a disc is as wide as twice its radius', () => {
    const rect = fromUnityLight({ pipeline: 'urp', type: 3, intensity: 4, areaSize: { x: 2, y: 0.5 } });
    expect(rect).toMatchObject({ type: 'rect', intensity: 4, size: [2, 0.5], range: undefined });
    expect(fromUnityLight({ pipeline: 'urp', type: 'Disc', areaSize: [0.3, 1] }).size).toEqual([0.6, 0.6]);
  });

  test("a culling mask, as a file or a script has it, meets a layer's bit", () => {
    const maskOf = (cullingMask) => fromUnityLight({ pipeline: 'urp', type: 'Point', cullingMask }).layers;
    expect([4294967295, -1, 0, 2 ** 31].map((bits) => (maskOf(bits) & fromUnityLayer(31)) !== 0)).toEqual([
      true,
      true,
      false,
      true,
    ]);
    expect(maskOf(4294967039) & fromUnityLayer(8)).toBe(0);
  });

  test.each([
    [1, 1 - 50 / 300],
    ['Exponential', Math.exp(-0.5)],
    ['ExponentialSquared', Math.exp(-0.25)],
  ])('fog of mode %s leaves what Unity does at 50 units', (mode, left) => {
    expectClose(fogFactor(fromUnityFog({ pipeline: 'builtin', mode }), 50), left);
  });

  test("a camera that is turned to Unity's +X looks along our −X, with its right on the same side of the picture", () => {
    const camera = fromUnityCamera({ position: [1, 2, 3], rotation: [0, 90, 0], fieldOfView: 90 });
    expectClose(
      Object.values(cameraRay(camera, 100, 50, 100, 100)),
      [-1, 2, 3, ...fromUnityVector([Math.SQRT1_2, 0, -Math.SQRT1_2])],
      0,
      1e-9,
    );
    expect(fromUnityCamera({ orthographic: 1 })).toMatchObject({ type: 'orthographic', halfHeight: 5, near: 0.3 });
  });

  test("maps are repacked into glTF's channels, and tiled from the bottom left", () => {
    const maps = { metallicGlossMap: pixel(200, 9, 9, 100), occlusionMap: pixel(9, 77, 9, 255) };
    const material = fromUnityMaterial({
      pipeline: 'urp',
      ...maps,
      smoothness: 0.5,
      tiling: [2, 3],
      offset: [0.1, 0.2],
    });
    expect([material.metallic, material.roughness, ...material.metallicRoughnessMap.image.data.slice(1, 3)]).toEqual([
      1, 1, 205, 200,
    ]);
    expect(material.occlusionMap.image.data[0]).toBe(77);
    expect(maps.occlusionMap.image.data[0]).toBe(9);
    // Unity's (0, 0) is glTF's (0, 1), and must come to Unity's (0.1, 0.2).
    const [, , c, d, e, f] = material.occlusionMap.transform;
    expectClose([c + e, 1 - (d + f)], [0.1, 0.2]);
    expect(fromUnityMaterial({ pipeline: 'builtin', ...maps }).metallicRoughnessMap.image.data[1]).toBe(155);
  });

  test('Transparent keeps its highlights and Fade does not', () => {
    const keeps = (renderingMode) => fromUnityMaterial({ pipeline: 'builtin', renderingMode }).preserveSpecular;
    expect([keeps('Transparent'), keeps(3), keeps('Fade')]).toEqual([true, true, undefined]);
  });

  test.each([fromUnityMaterial, fromUnityFog])('a gamma-space project is refused by name', (convert) => {
    expect(() => convert({ pipeline: 'builtin', colorSpace: 0 })).toThrow('colorSpace is Gamma');
  });
});
