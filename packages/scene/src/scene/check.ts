import { checkObject, checkVector, refusal } from '@lambent/math/internal';
import type { Scene } from './scene';

/** Throws a RangeError unless a scene has its lists and its ambient light. It does not look inside the lists. */
export function checkScene(scene: Scene): Scene {
  checkObject('scene', scene);
  for (const list of ['meshes', 'lights'] as const) {
    if (!Array.isArray(scene[list])) {
      throw refusal(`scene.${list}`, scene[list], 'an array. createScene fills in the parts that are left out');
    }
  }
  checkVector('ambient', scene.ambient, 3, 0);
  return scene;
}
