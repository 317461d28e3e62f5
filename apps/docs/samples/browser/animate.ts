import { axisAngle, cameraRay } from '@lambent/math';
import { createRenderer } from '@lambent/renderer-webgl';
import { findNode, updateNode } from '@lambent/scene';
import { animate, findAnimation, loadGltf } from '@lambent/scene/gltf';

const canvas = document.body.appendChild(document.createElement('canvas'));
const scene = await loadGltf('porch.glb');
const renderer = await createRenderer(canvas);
const [camera] = scene.cameras;

// The door turns about its hinge, which is its parent.
updateNode(scene, findNode(scene, 'Hinge'), { rotation: axisAngle([0, 1, 0], 1) });

// A click puts the crate where the ray through that pixel meets the floor.
canvas.addEventListener('click', ({ offsetX, offsetY }) => {
  const { origin, direction } = cameraRay(camera, offsetX, offsetY, canvas.clientWidth, canvas.clientHeight);
  const [x, , z] = direction.map((step, axis) => origin[axis] - (step * origin[1]) / direction[1]);
  if (direction[1] < 0) updateNode(scene, findNode(scene, 'Crate'), { translation: [x, 0.5, z] });
});

const spin = findAnimation(scene, 'Spin');
function frame(milliseconds: number): void {
  animate(scene, spin, (milliseconds / 1000) % spin.duration);
  renderer.render(scene, camera);
  requestAnimationFrame(frame);
}
frame(0);
