// A baked file's lights. They are put into its JSON as KHR_lights_punctual, so that each engine's own loader makes them.

import { compose, identity, multiplyMatrices, normalize, type ReadonlyMat4 } from '@lambent/math';
import type { BakeExtension, NodeBakeExtension, StoredLight } from '@lambent/scene/internal';
import { BAKE_EXTENSION } from '@lambent/scene/lightmap';
import type { Gltf, GltfNode } from './json';

const PUNCTUAL = 'KHR_lights_punctual';

export interface FileLight {
  /** Its position or, with a fourth value of 0, the way towards it. */
  place: number[];
  /** Whether its diffuse light is in a lightmap that holds lights, and its channel of the shadow mask. */
  baked: boolean;
  channel?: unknown;
}

type Definition = Record<string, unknown>;

/** The fields of KHR_lights_punctual that a stored light has. */
function punctualFields({
  type,
  name,
  color,
  intensity,
  range,
  innerConeAngle,
  outerConeAngle,
}: StoredLight): Definition {
  const spot = type === 'spot' ? { innerConeAngle, outerConeAngle } : undefined;
  return JSON.parse(JSON.stringify({ type, name, color, intensity, range, spot }, (_, value) => value ?? undefined));
}

function nodeFor(light: StoredLight, definition: number): GltfNode {
  const [x, y, z] = normalize((light.direction as number[]) ?? [0, 0, -1]);
  const turn = z > 0.999999 ? [0, 1, 0, 0] : [y, -x, 0, 1 - z];
  const { baked, shadowMaskChannel } = light;
  return {
    name: (light.name as string) ?? '',
    translation: (light.position as number[]) ?? [0, 0, 0],
    rotation: turn.map((value) => value / Math.hypot(...turn)),
    extensions: { [PUNCTUAL]: { light: definition }, [BAKE_EXTENSION]: { lights: [{ baked, shadowMaskChannel }] } },
  };
}

/** Gives a file's JSON the lights that a bake added, and the changes that it made to others. It returns them all. */
export function installLights(json: Gltf): FileLight[] {
  const root = json.extensions?.[BAKE_EXTENSION] as BakeExtension | undefined;
  const definitions = [...((json.extensions?.[PUNCTUAL] as { lights?: Definition[] })?.lights ?? [])];
  const [nodes, scene] = [json.nodes ?? [], json.scenes?.[json.scene ?? 0] ?? {}];
  for (const light of root?.lights ?? []) {
    if (['directional', 'point', 'spot'].includes(light.type as string))
      scene.nodes?.push(nodes.push(nodeFor(light, definitions.push(punctualFields(light)) - 1)) - 1);
  }

  const lights: FileLight[] = [];
  const pending = new Map<number, ReadonlyMat4>(scene.nodes?.map((index) => [index, identity()]));
  for (const [index, parent] of pending) {
    const { matrix, translation = [0, 0, 0], rotation, scale, children = [], extensions = {} } = nodes[index];
    const world = multiplyMatrices(parent, matrix ?? compose(translation, rotation, scale));
    for (const child of children) if (!pending.has(child)) pending.set(child, world);
    const own = definitions[(extensions[PUNCTUAL] as { light: number })?.light];
    const changes = (extensions[BAKE_EXTENSION] as NodeBakeExtension | undefined)?.lights ?? [];
    const [change] = changes;
    // A node's area light is its last. Babylon.js would shine it on top of its baked light.
    if (changes.at(-1) === null || changes.at(-1)?.baked) delete extensions.EXT_lights_area;
    if (change === null) delete extensions[PUNCTUAL];
    if (!own || change === null) continue;
    const fields = punctualFields(change ?? {});
    if (Object.keys(fields).length > 0) extensions[PUNCTUAL] = { light: definitions.push({ ...own, ...fields }) - 1 };
    const place =
      own.type === 'directional' ? [world[8], world[9], world[10], 0] : [world[12], world[13], world[14], 1];
    lights.push({ place, baked: root ? change?.baked === true : true, channel: change?.shadowMaskChannel });
  }
  if (definitions.length > 0) json.extensions = { ...json.extensions, [PUNCTUAL]: { lights: definitions } };
  return lights;
}
