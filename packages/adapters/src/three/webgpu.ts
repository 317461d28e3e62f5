import type { Source } from '@lambent/scene';
import { DataTexture, HalfFloatType, LinearFilter, REVISION, RGBAFormat, type Scene, type Texture } from 'three';
import type { GLTF, GLTFLoader, GLTFLoaderPlugin, GLTFParser } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { halvesOf, type Texels } from '../texels';
import { loadEnvironmentInto } from './environment';
import { createPlugin, loadInto, upload } from './loader';
import { showWithNodes } from './nodes';

/** Before r180, WebGPURenderer cannot make a texture of RGB9E5. */
function uploadAsHalves(texels: Texels): Texture {
  const { width, height, data } = texels;
  if (!(data instanceof Uint32Array)) return upload(texels);
  const texture = new DataTexture(halvesOf(data), width, height, RGBAFormat, HalfFloatType);
  return Object.assign(texture, { minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true });
}

/**
 * Loads a file from `lambent bake env --target three` as a scene's environment. It sets the scene's environment and
 * background intensities to the file's scale: multiply them to adjust it.
 */
export function loadEnvironment(scene: Scene, source: Source): Promise<Texture> {
  return loadEnvironmentInto(scene, source, false);
}

/**
 * Shows the bake on the meshes of a file from `lambent bake lightmap`, and other tools' MOZ_lightmap:
 * `new GLTFLoader().register(lightmapPlugin)`.
 */
export function lightmapPlugin(parser: GLTFParser): GLTFLoaderPlugin {
  return createPlugin(parser, showWithNodes, Number.parseInt(REVISION, 10) < 180 ? uploadAsHalves : upload);
}

/**
 * Adds a baked file to a scene, with its sky as the background. Its probes then light every other mesh in that scene.
 * Pass a `loader` of your own to give it decoders.
 */
export function loadBake(scene: Scene, url: string, loader?: GLTFLoader): Promise<GLTF> {
  return loadInto(scene, url, lightmapPlugin, loader);
}
