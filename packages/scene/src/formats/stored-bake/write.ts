import type { GLTF, Node } from '@gltf-transform/core';
import type { Cube, EnvironmentMap, Light, Probes } from '@lambent/math';
import { checkProbes, VOLUME_PROBE } from '@lambent/math/internal';
import { deflate } from '#platform';
import { entryOf } from '../../entry';
import type { Scene } from '../../scene/scene';
import { extensionsWithout, type GlbEditor } from '../baked-gltf/glb';
import type { OpenedGltf } from '../gltf/open';
import { BAKE_EXTENSION, LIGHTMAP_VERSION } from '../lightmap';
import {
  type BakeExtension,
  LIGHT_FIELDS,
  type NodeBakeExtension,
  type StoredCubes,
  type StoredLight,
  type View,
  viewsIn,
} from './extension';
import { encodePlanes, lightPlanes, planesOf } from './texels';

/** A cube's texels are within 0.6% of the bake's. */
const CUBE_STEPS = 64;

/** Adds each cube and each grid once, however many things use it. */
class Views {
  private readonly added = new Map<Float32Array, View>();

  constructor(private readonly glb: GlbEditor) {}

  cubes({ levels, irradiance }: EnvironmentMap): StoredCubes {
    const store = ({ size, data }: Cube): View =>
      this.add(data, () => encodePlanes(lightPlanes({ width: size, height: 6 * size, data }, CUBE_STEPS), deflate));
    return { levels: levels.map(store), irradiance: store(irradiance) };
  }

  probes(probes: Probes): BakeExtension['probes'] {
    const { holdsSky, volume, reflections } = checkProbes(probes);
    const { position, rotation, axes, data } = volume;
    const bits = new Uint32Array(Float32Array.from(data).buffer);
    const values = planesOf(
      bits.map((all) => (all + 0x8000) >>> 16),
      VOLUME_PROBE.floats,
    );
    const planes = { width: axes[0].length, height: axes[1].length * axes[2].length, steps: 0, values };
    return {
      holdsSky,
      volume: { position, rotation, axes, ...this.add(data, () => encodePlanes(planes, deflate)) },
      reflections: reflections.map((probe) => ({ ...probe, ...this.cubes(probe) })),
    };
  }

  /** The fields in which a light differs from `base`. One that only `base` has is null. */
  light(light: Light, base: Partial<Light> = {}): StoredLight {
    const entries = LIGHT_FIELDS.flatMap((field): [string, unknown][] => {
      const [value, own] = [light[field], base[field]];
      if (Array.isArray(value) ? String(value) === String(own) : value === own) return [];
      if (typeof value !== 'object' || !('data' in value))
        return [[field, value === Infinity ? null : (value ?? null)]];
      const { data, ...rest } = value;
      return [[field, { ...rest, ...this.add(data, () => Float32Array.from(data)) }]];
    });
    return Object.fromEntries(entries);
  }

  private add(source: Float32Array, encode: () => ArrayBufferView): View {
    return entryOf(this.added, source, () => ({ bufferView: this.glb.addView(encode()) }));
  }
}

export function removeStoredBake(glb: GlbEditor): void {
  const owners: GLTF.IProperty[] = [glb.json, ...(glb.json.nodes ?? [])];
  const views = new Set<number>();
  for (const owner of owners.filter(({ extensions }) => extensions?.[BAKE_EXTENSION])) {
    for (const { bufferView } of viewsIn(owner.extensions?.[BAKE_EXTENSION])) views.add(bufferView);
    owner.extensions = extensionsWithout(owner, BAKE_EXTENSION);
  }
  glb.release([], views);
}

const placeOf = ({ type, position, direction }: Light): string => `${type} ${position} ${direction}`;

/** A light of the scene is one of the file's if it is of the same type, in the same place and pose. Any other is added. */
export function storeBake(glb: GlbEditor, { file, nodeLights }: OpenedGltf, scene: Scene): void {
  const views = new Views(glb);
  const unclaimed = new Map<string, Light[]>();
  for (const light of scene.lights.toReversed()) entryOf(unclaimed, placeOf(light), () => []).push(light);
  const claimed = new Set<Light | undefined>();
  const numbers = new Map<Node, number>(
    file.document
      .getRoot()
      .listNodes()
      .map((node, index) => [node, index]),
  );
  for (const [node, own] of nodeLights) {
    const lights = own.map((base) => {
      const light = unclaimed.get(placeOf(base))?.pop();
      claimed.add(light);
      return light ? views.light(light, base) : null;
    });
    const definition = glb.json.nodes?.[numbers.get(node) as number] as GLTF.INode;
    definition.extensions = { ...definition.extensions, [BAKE_EXTENSION]: { lights } satisfies NodeBakeExtension };
  }

  const { probes, ambient, environment } = scene;
  const extension: BakeExtension = {
    version: LIGHTMAP_VERSION,
    probes: probes && views.probes(probes),
    ambient,
    environment: environment && { ...environment, ...views.cubes(environment) },
    lights: scene.lights.filter((light) => !claimed.has(light)).map((light) => views.light(light)),
  };
  // An engine reads the added lights through this extension, which Babylon.js starts only if it is listed.
  if (extension.lights?.length) glb.json.extensionsUsed = [...(glb.json.extensionsUsed ?? []), 'KHR_lights_punctual'];
  glb.json.extensions = { ...glb.json.extensions, [BAKE_EXTENSION]: extension };
}
