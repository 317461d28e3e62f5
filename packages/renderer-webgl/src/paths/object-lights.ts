// The lights of one mesh, for the paths that choose lights mesh by mesh.

import {
  addLightToSH9,
  clamp,
  dot,
  incidentLight,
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
  return visibleLights.inView.filter(({ type, position, range, forward, terms }) => {
    if (type === 'directional') return true;
    if (distanceToBox(box, position) >= range) return false;
    const offset = subtract(box, position);
    const distance = Math.hypot(...offset);
    if (type === 'point' || distance <= radius) return true;
    const along = dot(offset, forward) / distance;
    return Math.acos(clamp(along, -1, 1)) - Math.asin(radius / distance) <= terms.boundAngle;
  });
}

/** Vertex and SH lights are only diffuse, so a baked one has nothing to add to a lightmap that holds it. */
export function notInLightmap(lights: GpuLight[], { batch }: Renderable): GpuLight[] {
  return batch.state.holdsLights ? lights.filter((light) => !light.baked) : lights;
}

/** The three vectors that `shadeVertexLight` takes in GLSL. */
function vertexLightRows(light: GpuLight, origin: ReadonlyVec, withCone: boolean): number[] {
  const { position, color, attenSq, directional, cone } = toVertexLight(light);
  return [
    ...(directional ? [...Array.from(position), 0] : [...subtract(position, origin), 1]),
    ...Array.from(color),
    attenSq,
    ...(cone && withCone ? [...scale(cone.axis, cone.slope), cone.cosOuter * cone.slope] : [0, 0, 0, -1]),
  ];
}

/** Returns a function that gives a program a mesh's vertex and SH lights. SH lights are sampled at `centre`. */
export function vertexAndShSetter(
  { device: { gl }, view, settings }: RenderContext,
  vertex: readonly GpuLight[],
  sh: readonly GpuLight[] = [],
  centre: ReadonlyVec = [0, 0, 0],
): (program: Program) => void {
  const rows = vertex.flatMap((light) => vertexLightRows(light, view.frustum.origin, settings.path === 'vertex-lit'));
  const sum = uniformSH9();
  for (const light of sh) {
    const { lightDir, attenuation } = incidentLight(light, centre);
    addLightToSH9(sum, lightDir, scale(light.terms.color, attenuation));
  }
  const packed = Object.values(packSH9(sum)).flat();
  return (program) => {
    program.setScalar('vertexLightCount', vertex.length);
    if (vertex.length > 0) gl.uniform4fv(program.locationOf('vertexLights'), rows);
    gl.uniform4fv(program.locationOf('shLights'), packed);
  };
}

export const sourcesOf = (lights: readonly GpuLight[]): GpuLight['source'][] => lights.map((light) => light.source);
