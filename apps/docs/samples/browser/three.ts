import { loadBake } from '@lambent/adapters/three';
import { PerspectiveCamera, Scene, WebGLRenderer } from 'three';

const scene = new Scene();
await loadBake(scene, 'lit.glb');

const canvas = document.body.appendChild(document.createElement('canvas'));
const camera = new PerspectiveCamera(50, 2);
camera.position.set(0, 1.6, 5);
new WebGLRenderer({ canvas }).render(scene, camera);
