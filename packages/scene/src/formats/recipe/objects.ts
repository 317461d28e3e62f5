// Settings for a file's nodes, from a recipe's `objects` and from each node's `extras.lambent`.

import type { Node } from '@gltf-transform/core';
import {
  LIGHT_BAKE_MODES,
  type Light,
  type LightBakeMode,
  MESH_BAKE_MODES,
  type Mesh,
  type MeshBakeMode,
  type ShadowCasting,
} from '@lambent/math';
import { InputError } from '../../io/errors';
import { checkAgainst, objectSchema, pathText } from './schema';

/** What is to change in the meshes and lights of a node and its children. */
export interface ObjectSettings
  extends Pick<Light, 'color' | 'intensity' | 'sourceRadius' | 'layers'>,
    Pick<Mesh, 'receiveShadows' | 'texelScale'> {
  /** False leaves them out. */
  visible?: boolean;
  /** Whether they cast shadows and, for meshes, from which sides. */
  castShadows?: boolean | ShadowCasting;
  /** How a bake treats the meshes, or the lights. */
  bake?: MeshBakeMode | LightBakeMode;
}

const MAX_NAMED = 20;

/** Whether a name is some parts in order, with any text between them. */
function matches(parts: string[], name: string): boolean {
  if (parts.length === 1) return name === parts[0];
  const last = parts[parts.length - 1];
  let at = parts[0].length;
  for (const part of parts.slice(1, -1)) {
    at = name.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return name.startsWith(parts[0]) && name.endsWith(last) && at <= name.length - last.length;
}

function unmatched(pattern: string, nodes: readonly Node[]): InputError {
  const names = [...new Set(nodes.map((node) => node.getName()).filter(Boolean))];
  const listed = names.slice(0, MAX_NAMED).map((name) => JSON.stringify(name));
  const rest = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : '';
  const choice = names.length > 0 ? `Its nodes are ${listed.join(', ')}${rest}.` : 'None has a name.';
  return new InputError(`the recipe's ${pathText(['objects', pattern])} matches no node. ${choice}`);
}

/**
 * The settings of each node that has any. `nodes` has parents before their children, and `all` is the file's list. A
 * child overrides its parent, a pattern those before it, and the recipe any extras.
 */
export function settingsOfNodes(
  nodes: readonly Node[],
  all: readonly Node[],
  objects: Readonly<Record<string, ObjectSettings>> = {},
): Map<Node, ObjectSettings> {
  const patterns = Object.entries(objects).map(([pattern, settings]) => {
    checkAgainst(objectSchema, settings, ['objects', pattern]);
    return { pattern, parts: pattern.normalize().split('*'), settings, used: false };
  });
  const inherited = new Map<Node | null, { extras?: ObjectSettings; recipe?: ObjectSettings }>();
  const numbers = new Map(all.map((node, index) => [node, index]));
  for (const node of nodes) {
    let { extras, recipe } = inherited.get(node.getParentNode()) ?? {};
    const own = node.getExtras()?.lambent as ObjectSettings | undefined;
    if (own !== undefined) {
      checkAgainst(objectSchema, own, ['nodes', numbers.get(node), 'extras', 'lambent']);
      extras = { ...extras, ...own };
    }
    const name = node.getName().normalize();
    for (const entry of patterns.filter(({ parts }) => matches(parts, name))) {
      entry.used = true;
      recipe = { ...recipe, ...entry.settings };
    }
    if (extras || recipe) inherited.set(node, { extras, recipe });
  }
  const unused = patterns.find(({ used }) => !used);
  if (unused) throw unmatched(unused.pattern, nodes);
  return new Map([...inherited].map(([node, { extras, recipe }]) => [node as Node, { ...extras, ...recipe }]));
}

export function applyToMesh(
  mesh: Mesh,
  { castShadows, receiveShadows, bake, texelScale, layers }: ObjectSettings,
): void {
  const mode = MESH_BAKE_MODES.find((each) => each === bake);
  if (mode) mesh.bake = mode;
  if (layers !== undefined) mesh.layers = layers;
  if (texelScale !== undefined) mesh.texelScale = texelScale;
  if (castShadows !== undefined) mesh.castShadows = castShadows === true ? 'two-sided' : castShadows || 'off';
  if (receiveShadows !== undefined) mesh.receiveShadows = receiveShadows;
}

export function applyToLight(
  light: Light,
  { castShadows, color, intensity, sourceRadius, layers, bake }: ObjectSettings = {},
): Light {
  const changes = {
    color,
    intensity,
    sourceRadius,
    layers,
    castShadows: castShadows && castShadows !== 'off',
    bake: LIGHT_BAKE_MODES.find((each) => each === bake),
  };
  return { ...light, ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)) };
}
