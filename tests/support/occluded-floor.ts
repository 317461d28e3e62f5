import { bytesOf, dataUri, editedFixture, png } from './gltf';

/** A glTF floor whose occlusion map is 0.2 all over, under a sun that gives it this many lux from 60° off the zenith. */
export async function occludedFloor(albedo, lux) {
  const uri = dataUri(await png(1, 1, [51, 51, 51, 255]));
  const json = editedFixture('moz-unlit.gltf', (file) => {
    file.images = [{ uri }];
    const pbrMetallicRoughness = { baseColorFactor: [albedo, albedo, albedo, 1], metallicFactor: 0 };
    file.materials = [{ pbrMetallicRoughness, occlusionTexture: { index: 0 } }];
    file.extensionsUsed = ['KHR_lights_punctual'];
    file.extensions = { KHR_lights_punctual: { lights: [{ type: 'directional', intensity: 2 * lux }] } };
    const rotation = [-Math.sin(Math.PI / 12), 0, 0, Math.cos(Math.PI / 12)];
    file.scenes[0].nodes.push(file.nodes.push({ rotation, extensions: { KHR_lights_punctual: { light: 0 } } }) - 1);
  });
  return bytesOf(json);
}
