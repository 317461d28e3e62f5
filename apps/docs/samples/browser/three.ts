import { lightmapPlugin, loadEnvironment } from '@lambent/adapters/three';
import { PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

const scene = new Scene();
await loadEnvironment(scene, 'sky-three.ktx2');
const model = await new GLTFLoader().register(lightmapPlugin).loadAsync('lit.glb');
scene.add(model.scene);

const canvas = document.body.appendChild(document.createElement('canvas'));
const camera = new PerspectiveCamera(50, 2);
camera.position.set(0, 1.6, 5);
new WebGLRenderer({ canvas }).render(scene, camera);
