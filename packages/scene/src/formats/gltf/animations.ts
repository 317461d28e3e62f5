// Reads a file's animations as tracks on a scene's nodes, materials, lights and cameras.

import type { GLTF } from '@gltf-transform/core';
import { isAreaLight } from '@lambent/math';
import { entryOf } from '../../entry';
import { keySize } from '../../nodes/keyframes';
import type { AnimatedItem, Animation, Keyframes, NodePose, NodeTrack, PointerTrack } from '../../nodes/types';
import { readFloats } from './accessors';
import { animatablePaths } from './animated-items';
import type { GltfFile } from './document';
import { ANIMATION_POINTER, LIGHTS_AREA, LIGHTS_PUNCTUAL } from './extensions';
import { valueAt } from './json';
import { lightOn } from './lights';
import type { MadeMaterials } from './meshes';
import type { FileNode } from './nodes';

/** What a channel drives, and the numbers that each of its keys must have. */
type Target = (Omit<NodeTrack, keyof Keyframes> | Omit<PointerTrack, keyof Keyframes>) & { size: number };

const NODE_PATHS = new Map<string, [keyof NodePose, number?]>([
  ['translation', ['translation', 3]],
  ['rotation', ['rotation', 4]],
  ['scale', ['scale', 3]],
  ['weights', ['weights']],
  ['extensions/KHR_node_visibility/visible', ['visible', 1]],
]);

const ITEM_LISTS = new Map<string, AnimatedItem['kind']>([
  ['materials', 'material'],
  ['cameras', 'camera'],
  [`extensions/${LIGHTS_PUNCTUAL}/lights`, 'light'],
  [`extensions/${LIGHTS_AREA}/lights`, 'areaLight'],
]);

const INTERPOLATIONS = ['STEP', 'LINEAR', 'CUBICSPLINE'];

/** The JSON pointer to what a channel drives, whether or not it uses KHR_animation_pointer. */
export function pointerOf({ target }: GLTF.IAnimationChannel): string {
  return String(
    valueAt(target, ['extensions', ANIMATION_POINTER, 'pointer']) ?? `/nodes/${target.node}/${target.path}`,
  );
}

/** What the scene has made from each definition of a material, a light or a camera. */
function targetsByDefinition(
  { json, document }: GltfFile,
  nodes: FileNode[],
  made: MadeMaterials,
): Map<unknown, AnimatedItem['targets']> {
  const sources = document.getRoot().listMaterials();
  const targets = new Map<unknown, AnimatedItem['targets']>(
    sources.map((source, i) => [json.materials?.[i], made.get(source) ?? []]),
  );
  const add = (definition: unknown, target?: object): void => {
    if (definition && target) entryOf(targets, definition, () => []).push([target]);
  };
  for (const entry of nodes) {
    const { cameras, lights } = entry.node;
    add(json.cameras?.[entry.definition.camera ?? -1], cameras[0]);
    add(
      lightOn(json, entry, LIGHTS_PUNCTUAL),
      lights.find((light) => !isAreaLight(light)),
    );
    add(lightOn(json, entry, LIGHTS_AREA), lights.find(isAreaLight));
  }
  return targets;
}

/** Returns what finds the targets of a pointer, or undefined for one that leads to nothing that can change. */
function targetFinder(
  file: GltfFile,
  nodes: FileNode[],
  made: MadeMaterials,
): (pointer: string) => Target[] | undefined {
  const [paths, targets] = [animatablePaths(), targetsByDefinition(file, nodes, made)];
  const items = new Map<object, AnimatedItem>();
  const byMesh = new Map<number | undefined, FileNode[]>();
  for (const entry of nodes)
    if (!entry.definition.weights) entryOf(byMesh, entry.definition.mesh, () => []).push(entry);

  function onNode({ node }: FileNode, path: string): Target[] {
    const index = Number(path.match(/^weights\/(\d+)$/)?.[1] ?? NaN);
    if (index < node.weights.length) return [{ node, property: 'weights', index, size: 1 }];
    const [property, size = node.weights.length] = NODE_PATHS.get(path) ?? [];
    return property ? [{ node, property, size }] : [];
  }

  return (pointer) => {
    const [, list, index, path] = pointer.match(/^\/(\D+)\/(\d+)\/(.+)$/) ?? [];
    if (list === 'meshes' && path === 'weights')
      return byMesh.get(+index)?.flatMap((entry) => onNode(entry, path)) ?? [];
    if (list === 'nodes') {
      const found = nodes[+index] ? onNode(nodes[+index], path) : [];
      return found.length > 0 ? found : undefined;
    }
    const kind = ITEM_LISTS.get(list);
    const size = kind && paths[kind].get(path);
    if (!size) return undefined;
    const [definition, keys] = [valueAt(file.json, [...list.split('/'), index]) as object, path.split('/')];
    if (!valueAt(definition, keys.slice(0, -1))) return undefined;
    const create = (): AnimatedItem => ({
      kind,
      definition: structuredClone(definition),
      targets: targets.get(definition) ?? [],
    });
    return [{ item: entryOf(items, definition, create), path: keys, size }];
  };
}

/** `nodes` is the file's whole list. A channel that cannot be played is left out, with one warning for its animation. */
export function readAnimations(
  file: GltfFile,
  nodes: FileNode[],
  made: MadeMaterials,
  warn: (message: string) => void,
): Animation[] {
  const { animations = [] } = file.json;
  if (animations.length === 0) return [];
  const [accessors, targetsOf] = [file.document.getRoot().listAccessors(), targetFinder(file, nodes, made)];
  const read = new Map<number, { values: Float32Array; finite: boolean; rising: boolean }>();
  const floatsOf = (index: number): { values: Float32Array; finite: boolean; rising: boolean } =>
    entryOf(read, index, () => {
      const values = readFloats(accessors[index]);
      return {
        values,
        finite: values.every(Number.isFinite),
        rising: values.every((value, i) => !(value < values[i - 1])),
      };
    });

  function readKeyframes({ input, output, interpolation = 'LINEAR' }: GLTF.IAnimationSampler): Keyframes | undefined {
    const [times, values] = [floatsOf(input), floatsOf(output)];
    const isSound = times.finite && times.rising && values.finite && INTERPOLATIONS.includes(interpolation);
    return isSound ? { times: times.values, values: values.values, interpolation } : undefined;
  }

  return animations.map(({ name: given, channels, samplers }, number) => {
    const name = given || String(number);
    const faults: string[] = [];
    const tracks = channels.flatMap((channel) => {
      const [pointer, sampler] = [pointerOf(channel), samplers[channel.sampler]];
      const [targets, keyframes] = [targetsOf(pointer), sampler && readKeyframes(sampler)];
      if (keyframes && targets?.every(({ size }) => size === keySize(keyframes)))
        return targets.map(({ size: _, ...target }) => ({ ...keyframes, ...target }));
      // The specification says to pass over a channel that has no target.
      if (!pointer.startsWith('/nodes/undefined/'))
        faults.push(
          `${JSON.stringify(pointer)} ${targets ? 'has damaged keyframes' : 'is nothing that can be animated'}`,
        );
      return [];
    });
    if (faults.length > 0)
      warn(`Animation ${JSON.stringify(name)} has ${faults.length} of its channels left out: ${faults[0]}.`);
    return { name, duration: tracks.reduce((last, { times }) => Math.max(last, times[times.length - 1]), 0), tracks };
  });
}
