// Runs in the browser. It draws a model with three.js alone: its own loaders, prefiltering and materials.

import * as THREE from 'three';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { HDRLoader } from 'three/examples/jsm/loaders/HDRLoader.js';
import { KTX2Loader } from 'three/examples/jsm/loaders/KTX2Loader.js';

let renderer;
let environment;

/** Returns linear RGBA, top row first. The page's folder must have the Basis transcoder in `basis/`. */
globalThis.drawWithThree = async ({ url, panorama, camera, sun, size }) => {
  renderer ??= new THREE.WebGLRenderer();
  environment ??= Object.assign(await new HDRLoader().loadAsync(panorama), {
    mapping: THREE.EquirectangularReflectionMapping,
  });
  const basis = new KTX2Loader().setTranscoderPath('basis/').detectSupport(renderer);
  // One model names its KTX2 files as plain images, without the extension that three.js looks for.
  const model = await new GLTFLoader(new THREE.LoadingManager().addHandler(/\.ktx2$/, basis)).loadAsync(url);
  // The sun stands in for the model's own lights.
  for (const own of model.scene.getObjectsByProperty('isLight', true)) own.removeFromParent();
  const light = new THREE.DirectionalLight(0xffffff, sun.intensity);
  light.position.set(...sun.direction).negate();
  const scene = Object.assign(new THREE.Scene(), { environment, background: environment }).add(model.scene, light);

  const distance = new THREE.Box3()
    .setFromObject(model.scene)
    .getCenter(new THREE.Vector3())
    .distanceTo(new THREE.Vector3(...camera.position));
  const eye = new THREE.PerspectiveCamera((camera.fovY * 180) / Math.PI, 1, distance / 50, distance * 50);
  eye.position.set(...camera.position);
  eye.lookAt(...camera.position.map((value, c) => value + camera.direction[c]));
  const target = new THREE.WebGLRenderTarget(size, size, { type: THREE.FloatType, samples: 4 });
  renderer.setSize(size, size);
  renderer.setRenderTarget(target);
  renderer.render(scene, eye);
  const data = new Float32Array(4 * size * size);
  renderer.readRenderTargetPixels(target, 0, 0, size, size, data);
  basis.dispose();
  return Float32Array.from(data, (_, i) => data[data.length - 4 * size + 2 * (i % (4 * size)) - i]);
};
