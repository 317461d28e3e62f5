import type { Source } from '@lambent/scene';
import { type Scene, ShaderChunk, type Texture } from 'three';
import type { GLTF, GLTFLoader, GLTFLoaderPlugin, GLTFParser } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { loadEnvironmentInto } from './environment';
import { createPlugin, loadInto } from './loader';
import { showWithGlsl } from './webgl';

/**
 * Loads a file from `lambent bake env --target three` as a scene's environment. It sets the scene's environment and
 * background intensities to the file's scale: multiply them to adjust it.
 */
export function loadEnvironment(scene: Scene, source: Source): Promise<Texture> {
  return loadEnvironmentInto(scene, source, ShaderChunk.lights_fragment_maps.includes('ENVMAP_TYPE_PMREM'));
}

/**
 * Shows the bake on the meshes of a file from `lambent bake lightmap`, and other tools' MOZ_lightmap:
 * `new GLTFLoader().register(lightmapPlugin)`.
 */
export function lightmapPlugin(parser: GLTFParser): GLTFLoaderPlugin {
  return createPlugin(parser, showWithGlsl);
}

/**
 * Adds a baked file to a scene, with its sky as the background. Its probes then light every other mesh in that scene.
 * Pass a `loader` of your own to give it decoders.
 */
export function loadBake(scene: Scene, url: string, loader?: GLTFLoader): Promise<GLTF> {
  return loadInto(scene, url, lightmapPlugin, loader);
}
