// The lights of one mesh, for the paths that choose lights mesh by mesh.

import {
  addLightToSH9,
  clamp,
  dot,
  incidentLight,
  multiply,
  packSH9,
  type ReadonlyVec,
  scale,
  subtract,
  toVertexLight,
  uniformSH9,
} from '@lambent/math';
import { distanceToBox } from '@lambent/scene/internal';
import type { Program } from '../gl/program';
import type { GpuLight } from '../lights/store';
import type { Renderable } from '../store/meshes';
import type { RenderContext } from './context';

/** The lights whose range reaches a mesh's box, and whose cone reaches the sphere round it. */
export function lightsReaching({ box, batch }: Renderable, { visibleLights }: RenderContext): GpuLight[] {
  if (batch.material.resolved.model === 'unlit') return [];
  const radius = Math.hypot(box[3], box[4], box[5]);
  return visibleLights.inView.filter(({ type, position, range, forward, terms, layers }) => {
    if (!(layers & batch.state.layers)) return false;
    if (type === 'directional') return true;
    if (distanceToBox(box, position) >= range) return false;
    const offset = subtract(box, position);
    const distance = Math.hypot(...offset);
    if (type === 'point' || distance <= radius) return true;
    const along = dot(offset, forward) / distance;
    return Math.acos(clamp(along, -1, 1)) - Math.asin(radius / distance) <= terms.boundAngle;
  });
}

/** A light sinks in a mesh's ranking over this last share of its range, so that it displaces none as it arrives. */
const ARRIVAL_SHARE = 0.2;

export const arrivalWeight =
  ({ box }: Renderable) =>
  ({ type, position, range }: GpuLight): number =>
    type === 'directional' ? 1 : Math.min((1 - distanceToBox(box, position) / range) / ARRIVAL_SHARE, 1);

/** A light, and the share of it that one way of shading takes. */
export type LightShare = [light: GpuLight, share: number];

/** Vertex and SH lights are only diffuse, so a baked one has nothing to add to a lightmap that holds it. */
export function notInLightmap(lights: GpuLight[], { batch }: Renderable): GpuLight[] {
  return batch.state.holdsLights ? lights.filter((light) => !light.baked) : lights;
}

/** The three vectors that `shadeVertexLight` takes in GLSL. */
function vertexLightRows([light, share]: LightShare, origin: ReadonlyVec, withCone: boolean): number[] {
  const { position, color, attenSq, directional, cone } = toVertexLight(light);
  return [
    ...(directional ? [...Array.from(position), 0] : [...subtract(position, origin), 1]),
    ...scale(color, share),
    attenSq,
    ...(cone && withCone ? [...scale(cone.axis, cone.slope), cone.cosOuter * cone.slope] : [0, 0, 0, -1]),
  ];
}

/** Returns a function that gives a program a mesh's vertex and SH lights. SH lights are sampled at `centre`. */
export function vertexAndShSetter(
  { device: { gl }, view, settings }: RenderContext,
  vertex: readonly LightShare[],
  sh: readonly LightShare[] = [],
  centre: ReadonlyVec = [0, 0, 0],
): (program: Program) => void {
  const rows = vertex.flatMap((light) => vertexLightRows(light, view.frustum.origin, settings.path === 'vertex-lit'));
  const sum = uniformSH9();
  for (const [light, share] of sh) {
    const { lightDir, attenuation, tint = [1, 1, 1] } = incidentLight(light, centre);
    addLightToSH9(sum, lightDir, scale(multiply(light.terms.color, tint), attenuation * share));
  }
  const packed = Object.values(packSH9(sum)).flat();
  return (program) => {
    program.setScalar('vertexLightCount', vertex.length);
    if (vertex.length > 0) gl.uniform4fv(program.locationOf('vertexLights'), rows);
    gl.uniform4fv(program.locationOf('shLights'), packed);
  };
}

/** The shares of the vertex lights and of the SH lights, where the last of the former has faded this far into the latter. */
export function withFade(vertex: GpuLight[], sh: GpuLight[], fade: number): [vertex: LightShare[], sh: LightShare[]] {
  const last = fade > 0 ? vertex.at(-1) : undefined;
  return [
    vertex.map((light) => [light, light === last ? 1 - fade : 1]),
    (last ? [...sh, last] : sh).map((light) => [light, light === last ? fade : 1]),
  ];
}

export const sourcesOf = (lights: readonly GpuLight[]): GpuLight['source'][] => lights.map((light) => light.source);
