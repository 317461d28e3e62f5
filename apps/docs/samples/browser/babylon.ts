import { Engine, FreeCamera, Scene, Vector3 } from '@babylonjs/core';
import { registerGLTFExtension } from '@babylonjs/loaders/glTF/2.0/index.js';
import { lightmapExtension, loadBake } from '@lambent/adapters/babylon';

registerGLTFExtension('LAMBENT_lightmap', false, lightmapExtension);

const canvas = document.body.appendChild(document.createElement('canvas'));
const scene = new Scene(new Engine(canvas));
new FreeCamera('camera', new Vector3(0, 1.6, 5), scene).setTarget(Vector3.Zero());
await loadBake(scene, 'lit.glb');

await scene.whenReadyAsync();
scene.render();
