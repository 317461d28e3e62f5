// The lights of KHR_lights_punctual and EXT_lights_area.

import type { GLTF } from '@gltf-transform/core';
import type { Light, Vec2, Vec3 } from '@lambent/math';
import { poseOf, sizeOf } from '../../nodes/placement';
import { LIGHTS_AREA, LIGHTS_PUNCTUAL, lightsIn } from './extensions';
import { valueAt } from './json';
import type { FileNode } from './nodes';

export interface LightDefinition extends Pick<Light, 'type' | 'name' | 'color' | 'intensity' | 'range'> {
  spot?: Pick<Light, 'innerConeAngle' | 'outerConeAngle'>;
  /** A rectangle's height, which its `aspect` turns into a width, or a disk's diameter. */
  size?: number;
  rect?: { aspect?: number };
}

/** All of a light but its name, its pose and its size. */
export function readEmission({ type, color = [1, 1, 1], intensity = 1, range, spot }: LightDefinition): Light {
  return {
    type,
    color: color.slice(0, 3) as Vec3,
    intensity,
    // A range of 0 is not valid glTF, but exporters write it to mean none, as three.js does.
    range: (type !== 'directional' && range) || undefined,
    ...(type === 'spot' && {
      innerConeAngle: Math.min(spot?.innerConeAngle ?? 0, Math.PI / 2),
      outerConeAngle: Math.min(spot?.outerConeAngle ?? Math.PI / 4, Math.PI / 2),
    }),
  };
}

/** The definition of a node's light of one extension. */
export function lightOn(json: GLTF.IGLTF, { definition }: FileNode, extension: string): LightDefinition | undefined {
  const index = valueAt(definition.extensions, [extension, 'light']) as number;
  return lightsIn(json, extension)?.[index] as LightDefinition | undefined;
}

/** An area light's width and height in its node's space. */
export function localSize({ type, size = 1, rect }: LightDefinition): Vec2 {
  return [size * ((type === 'rect' && rect?.aspect) || 1), size];
}

export function readLights(json: GLTF.IGLTF, entry: FileNode): Light[] {
  const { name, matrix } = entry.node;
  return [LIGHTS_PUNCTUAL, LIGHTS_AREA].flatMap((extension) => {
    const light = lightOn(json, entry, extension);
    if (!light) return [];
    const size = extension === LIGHTS_AREA && { size: sizeOf(matrix, localSize(light)) };
    return { ...readEmission(light), name: light.name || name, ...poseOf(matrix), ...size };
  });
}
