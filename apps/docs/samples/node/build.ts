import { compose } from '@lambent/math';
import { boundsOf, createScene, plane, sphere } from '@lambent/scene';

const scene = createScene({
  meshes: [
    { geometry: plane(10), material: { roughness: 0.8 } },
    { geometry: sphere(1), material: { model: 'urp', metallic: 1 }, matrix: compose([0, 1, 0]) },
  ],
  lights: [{ type: 'directional', direction: [-1, -2, -1], intensity: Math.PI }],
  ambient: [0.1, 0.1, 0.15],
});
console.log(boundsOf(scene.meshes).max.join()); // 5,2,5
