import { checkNumber } from '@lambent/math/internal';
import { entryOf } from '../../entry';
import { choiceOf } from '../../io/errors';
import { sampleKeyframes } from '../../nodes/keyframes';
import type { AnimatedItem, Animation, NodePose, SceneNode } from '../../nodes/types';
import { poseNodes } from '../../nodes/update';
import type { Scene } from '../../scene/scene';
import { changeItem } from './animated-items';

/** A loaded scene's animation, by its name or its number. If there is none, it throws a RangeError that lists the names. */
export function findAnimation({ animations = [] }: Pick<Scene, 'animations'>, name: string | number): Animation {
  const wanted = String(name).normalize();
  const named = typeof name === 'number' ? undefined : animations.find((each) => each.name.normalize() === wanted);
  const found = named ?? (/^\d+$/.test(wanted) ? animations[+wanted] : undefined);
  if (found) return found;
  throw new RangeError(
    `The scene has no animation ${JSON.stringify(name)}. ${choiceOf(animations.map((each) => each.name))}`,
  );
}

/**
 * Poses a loaded scene as an animation has it at a time, in seconds. Past either end it holds still. What the animation
 * does not drive is left as it is, so several can play together.
 *
 * @example
 * const walk = findAnimation(scene, 'Walk');
 * animate(scene, walk, seconds % walk.duration);
 */
export function animate(scene: Scene, animation: Animation | string | number, time: number): void {
  checkNumber('animate: time', time);
  const { tracks } = typeof animation === 'object' && animation ? animation : findAnimation(scene, animation);
  const poses = new Map<SceneNode, Partial<NodePose>>();
  const changes = new Map<AnimatedItem, [string[], number[]][]>();
  for (const track of tracks) {
    if ('item' in track) {
      entryOf(changes, track.item, () => []).push([track.path, sampleKeyframes(track, time)]);
      continue;
    }
    const { node, property, index } = track;
    const [pose, value] = [
      entryOf(poses, node, (): Partial<NodePose> => ({})),
      sampleKeyframes(track, time, property === 'rotation'),
    ];
    if (property === 'visible') pose.visible = value[0] !== 0;
    else if (index !== undefined) pose.weights = (pose.weights ?? node.weights).with(index, value[0]);
    else pose[property as 'weights'] = value;
  }
  for (const [item, own] of changes) changeItem(item, own);
  poseNodes(scene, poses);
}
