import * as THREE from 'three';
import { MeshoptDecoder } from 'three/examples/jsm/libs/meshopt_decoder.module.js';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { moved } from './common.js';

/** Draws the scene of `drawBake`'s options into a target, and returns that. */
export async function drawScene(
  renderer,
  adapter,
  { url, camera: view, width, height, ball, shift, clone, ambient, environment },
) {
  const scene = new THREE.Scene();
  const model = await adapter.loadBake(scene, url, new GLTFLoader().setMeshoptDecoder(MeshoptDecoder));
  // r170's WebGPU backend cannot copy a float render target for its glass.
  if (THREE.REVISION === '170' && renderer.isWebGPURenderer)
    scene.traverse((object) => object.material?.transmission && Object.assign(object, { visible: false }));
  if (environment) await adapter.loadEnvironment(scene, environment);
  model.scene.position.set(...moved([0, 0, 0], shift));
  if (ambient) scene.add(new THREE.AmbientLight(0xffffff, Math.PI * ambient));
  const camera = new THREE.PerspectiveCamera((view.fovY * 180) / Math.PI, width / height, view.near, view.far);
  camera.position.set(...moved(view.position, shift));
  camera.lookAt(...moved(moved(view.position, shift), view.direction));
  const target = new THREE.WebGLRenderTarget(width, height, { type: THREE.HalfFloatType });
  renderer.setRenderTarget(target);
  if (ball) {
    const material = new THREE.MeshStandardMaterial({
      roughness: ball.roughness,
      metalness: ball.metallic,
      color: new THREE.Color(...ball.color),
    });
    const mesh = new THREE.Mesh(new THREE.SphereGeometry(ball.radius, 48, 24), material);
    scene.add(mesh);
    renderer.render(scene, camera);
    mesh.position.set(...moved(ball.position, shift));
  }
  if (clone) scene.traverse((object) => object.isMesh && Object.assign(object, { material: object.material.clone() }));
  renderer.render(scene, camera);
  return target;
}
