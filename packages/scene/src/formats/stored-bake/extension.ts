// LAMBENT_bake: what a baked file holds besides its lightmap. On the root it has the probes, the sky and the lights that
// were added. On a node it has what the bake changed in that node's lights.

import type { Environment, IrradianceVolume, Light, Probes, ReflectionProbe, Vec3 } from '@lambent/math';
import { propertiesIn } from '../gltf/json';

export interface View {
  bufferView: number;
}

/** The objects in either extension that name a buffer view. */
export function viewsIn(extension: unknown): View[] {
  return [...propertiesIn([extension])]
    .map(([, value]) => value as View)
    .filter((value) => value?.bufferView !== undefined);
}

/** Each cube is a block of light, with its six faces stacked from the top. */
export interface StoredCubes {
  levels: View[];
  irradiance: View;
}

type WithCubes<Map> = Omit<Map, keyof StoredCubes> & StoredCubes;

/** A cookie, a profile or a falloff table has a buffer view of 32-bit floats in place of its `data`. */
export type StoredLight = Partial<Record<keyof Light, unknown>>;

export interface BakeExtension {
  version: number;
  probes?: Pick<Probes, 'holdsSky'> & {
    /** Its buffer view is a block of the top 16 bits of each float of its `data`, with a probe for a texel. */
    volume: Omit<IrradianceVolume, 'data'> & View;
    reflections: WithCubes<ReflectionProbe>[];
  };
  ambient?: Vec3;
  environment?: WithCubes<Environment>;
  lights?: StoredLight[];
}

/** There is an entry for each of the node's lights. One that was left out of the bake is null. */
export interface NodeBakeExtension {
  lights: (StoredLight | null)[];
}

// biome-ignore format: a list
export const LIGHT_FIELDS: (keyof Light)[] = [
  'type', 'name', 'color', 'intensity', 'position', 'direction', 'up', 'size', 'range', 'falloff',
  'innerConeAngle', 'outerConeAngle', 'cookie', 'cookieSize', 'profile', 'castShadows', 'shadowStrength',
  'sourceRadius', 'importance', 'baked', 'shadowMaskChannel', 'bake', 'layers',
];
