// EXT_lights_ies: point lights whose candela come from IES files.

import type { Node } from '@gltf-transform/core';
import { type Light, type LightProfile, perChannel, saturate, type Vec3 } from '@lambent/math';
import { entryOf } from '../../entry';
import { InputError, inFile } from '../../io/errors';
import { poseOf } from '../../nodes/placement';
import type { GltfFile } from './document';
import { LIGHTS_IES, profilesIn } from './extensions';
import type { FileNode } from './nodes';
import { unreadable } from './unreadable';

interface Luminaire {
  light: number;
  multiplier?: number;
  color?: Vec3;
}

/** The lights on these nodes, each after its node. Those that use one file share its profile. */
export async function readLuminaires(
  { json, resources, views, failures }: GltfFile,
  nodes: FileNode[],
  warn: (message: string) => void,
): Promise<[Node, Light][]> {
  const stored = profilesIn(json);
  if (stored.length === 0) return [];
  const { parseIes, toProfile } = await import('../ies');
  const profiles = new Map<Uint8Array, LightProfile>();

  function profileAt(index: number): LightProfile {
    const { name, uri, bufferView } = stored[index];
    if (uri !== undefined && failures.has(uri)) throw unreadable(failures);
    try {
      const bytes = uri === undefined ? views[bufferView ?? -1] : resources[uri];
      if (!bytes) throw new InputError('it has neither a uri nor a bufferView.');
      return entryOf(profiles, bytes, () => toProfile(parseIes(bytes, warn)));
    } catch (cause) {
      throw inFile(`cannot read IES profile "${name || (uri?.startsWith('data:') ? '' : uri) || index}"`, cause);
    }
  }

  return nodes.flatMap(({ definition, source, node }): [Node, Light][] => {
    const luminaire = definition.extensions?.[LIGHTS_IES] as Luminaire | undefined;
    if (!luminaire) return [];
    const { light, multiplier = 1, color = [1, 1, 1] } = luminaire;
    const lamp: Light = {
      type: 'point',
      name: node.name || stored[light].name || undefined,
      color: perChannel((c) => saturate(color[c])),
      intensity: multiplier,
      profile: profileAt(light),
      ...poseOf(node.matrix),
    };
    return [[source, lamp]];
  });
}
