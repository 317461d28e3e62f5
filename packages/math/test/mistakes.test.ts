// What a caller is told after passing the wrong kind of thing.

import * as math from '@lambent/math';
import { checkGeometry, checkMesh, checkOptionNames } from '@lambent/math/internal';
import { expect, test } from 'vitest';

const surface = { position: [0, 0, 0], normal: [0, 1, 0], view: [0, 1, 0], albedo: [1, 1, 1], roughness: 0.5 };
const lamp = { type: 'point', position: [0, 1, 0] };
const pending = Promise.resolve({});
class ImageBitmap {
  width = 2;
  height = 2;
}
class Vector3 {}
const box = () => ({
  positions: new Float32Array(72),
  normals: new Float32Array(72),
  uvs: [new Float32Array(48)],
  indices: new Uint32Array(36),
});

test.each([
  [() => math.shadeLight('URP', surface, lamp), /^model is "URP", but must be one of gltf, urp,/],
  [() => math.shadeIndirect('pbr', surface, [1, 1, 1]), /^model is "pbr"/],
  [() => math.toneMap('ACES', [1, 1, 1]), /"ACES", but must be one of neutral, aces/],
  [() => math.falloffAt('URP', 1, 2), /^falloff is "URP"/],
  [() => math.shadeLight('urp', { ...surface, albedo: undefined }, lamp), /^surface.albedo must have 3 numbers/],
  [() => math.shadeLight('urp', { ...surface, position: new Vector3() }, lamp), /^surface.position .* a Vector3/],
  [() => math.shadeLight('urp', { ...surface, roughness: undefined }, lamp), /^surface.roughness is undefined/],
  [() => math.shadeLight('urp', surface), /^light is undefined/],
  [() => math.shadeLight('urp', surface, [lamp]), /^light is an Array of 1/],
  [() => math.incidentLight(lamp, [0, 0, 0]), /resolveLight/],
  [() => math.rankLights([lamp], [0, 0, 0], 4), /resolveLight/],
  [() => math.worldToLight(lamp), /resolveLight/],
  [() => math.resolveLight({ ...lamp, profile: pending }), /profile is a Promise.* Await it/],
  [() => math.resolveLight({ ...lamp, cookie: new ImageBitmap() }), /cookie is an ImageBitmap.*cookieFromImages/],
  [() => math.resolveEnvironment(pending), /^environment is a Promise.* Await it/],
  [() => math.resolveTexture({ image: new ImageBitmap() }), /image is an ImageBitmap.*getImageData/],
  [() => math.resolveMaterial({ name: 'oak', normalMap: 'oak.png' }), /^material "oak": normalMap is "oak.png"/],
  [() => checkGeometry({ ...box(), indices: undefined }), /indices is undefined, but must be a Uint32Array/],
  [() => checkGeometry({ ...box(), uvs: box().uvs[0] }), /uvs is a Float32Array of 48, but must be a list/],
  [() => [lamp, { ...lamp, range: -1 }].map(math.resolveLight), /^lights\[1\]: range is -1/],
  [() => [{ type: 'fisheye' }].map(math.resolveCamera), /^cameras\[0\]: type is "fisheye"/],
  [() => math.resolveMaterial({ roughness: '1' }, 4), /^meshes\[4\].material: roughness is "1"/],
  [() => checkMesh({ geometry: box() }, 2), /^meshes\[2\]: material is undefined/],
  [() => checkOptionNames('f', { a: 1, c: 1 }, ['a', 'b']), /^f: an option is "c", but must be one of a, b/],
])('mistake %# is refused by name', (call, message) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(message);
});
