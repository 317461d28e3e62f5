// Unity's vertex-lit path: one pass, with an object's eight brightest lights worked out at its vertices.

import { sortByInfluence } from '@lambent/math';
import type { LiveLight } from '../lights/live';
import type { LiveMesh } from '../store/meshes';
import { beginOpaque, drawBackground, type Frame } from './frame';
import { cheapLightSetter, lightsReaching, notInLightmap, sourcesOf } from './object-lights';

const MAX_VERTEX_LIGHTS = 8;

function choose(mesh: LiveMesh, frame: Frame): LiveLight[] {
  const lights = sortByInfluence(notInLightmap(lightsReaching(mesh, frame), mesh), mesh.box);
  const dropped = sourcesOf(lights.splice(MAX_VERTEX_LIGHTS));
  frame.device.statistics.placements.push({ mesh: mesh.source, pixel: [], vertex: sourcesOf(lights), sh: [], dropped });
  return lights;
}

export function drawVertexLit(frame: Frame): void {
  const { device, painter, targets, opaque, blended } = frame;
  targets.bind('scene');
  beginOpaque(frame, 'opaque');
  // Objects with the same lights can share a draw.
  const groups = new Map<string, { lights: LiveLight[]; meshes: LiveMesh[] }>();
  for (const mesh of opaque) {
    const lights = choose(mesh, frame).sort((a, b) => a.index - b.index);
    const key = lights.map((light) => light.index).join();
    const group = groups.get(key) ?? { lights, meshes: [] };
    groups.set(key, group);
    group.meshes.push(mesh);
  }
  for (const { lights, meshes } of groups.values()) {
    painter.beforeDraw = cheapLightSetter(frame, lights);
    painter.drawAll('vertexLit', meshes);
  }

  drawBackground(frame);
  device.beginPass('blended', 'over', 'test');
  const setters = new Map(blended.map((mesh) => [mesh, cheapLightSetter(frame, choose(mesh, frame))]));
  painter.eachLayer(blended, (mesh, culled) => {
    painter.beforeDraw = setters.get(mesh);
    painter.drawOne('vertexLit', mesh, culled);
  });

  const { placements, overBudget } = device.statistics;
  const short = placements.filter(({ dropped }) => dropped.length > 0).length;
  if (short > 0)
    overBudget.push(`${short} meshes are reached by more than ${MAX_VERTEX_LIGHTS} lights, and lose the dimmest.`);
}
