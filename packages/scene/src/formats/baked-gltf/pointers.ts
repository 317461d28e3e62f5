// Keeps KHR_animation_pointer's channels driving what a bake copies.

import type { GLTF } from '@gltf-transform/core';
import { entryOf } from '../../entry';
import { ANIMATION_POINTER } from '../gltf/extensions';
import { valueAt } from '../gltf/json';

export interface Pointer {
  animation: GLTF.IAnimation;
  channel: GLTF.IAnimationChannel;
  /** The keys that lead from a material or a mesh to the animated property. */
  path: string[];
}

/** The pointers into one of the file's lists, by the index of their item. */
export function pointersInto({ animations = [] }: GLTF.IGLTF, list: 'materials' | 'meshes'): Map<number, Pointer[]> {
  const pointers = new Map<number, Pointer[]>();
  for (const animation of animations) {
    for (const channel of animation.channels) {
      const extension = channel.target.extensions?.[ANIMATION_POINTER] as { pointer?: unknown } | undefined;
      const [, name, index, ...path] = String(extension?.pointer).split('/');
      if (name === list) entryOf(pointers, Number(index), () => []).push({ animation, channel, path });
    }
  }
  return pointers;
}

/** Whether an item has the object that holds a pointer's property. The property itself may be at its default. */
export function resolvesIn({ path }: Pointer, item: object): boolean {
  return Boolean(valueAt(item, path.slice(0, -1)));
}

/** Adds a channel that drives the item at `index` as a pointer drives its own. */
export function duplicateChannel(
  { animation, channel, path }: Pointer,
  list: 'materials' | 'meshes',
  index: number,
): void {
  const copy = structuredClone(channel);
  Object.assign(copy.target.extensions?.[ANIMATION_POINTER] as object, {
    pointer: ['', list, index, ...path].join('/'),
  });
  animation.channels.push(copy);
}
