import { AppendSceneAsync, Engine, Scene } from '@babylonjs/core';
import { registerGLTFExtension } from '@babylonjs/loaders/glTF/2.0/index.js';
import { lightmapExtension, loadEnvironment } from '@lambent/adapters/babylon';

registerGLTFExtension('LAMBENT_lightmap', false, lightmapExtension);

const canvas = document.body.appendChild(document.createElement('canvas'));
const scene = new Scene(new Engine(canvas));
await loadEnvironment(scene, 'sky-babylon.ktx2');
await AppendSceneAsync('lit.glb', scene);

scene.createDefaultCamera(true);
await scene.whenReadyAsync();
scene.render();
