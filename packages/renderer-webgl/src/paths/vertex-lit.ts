// Unity's vertex-lit path: one pass, with an object's eight brightest lights worked out at its vertices.

import { sortByInfluence } from '@lambent/math/internal';
import { MAX_VERTEX_LIGHTS } from '../layout';
import type { GpuLight } from '../lights/store';
import type { Renderable } from '../store/meshes';
import { beginOpaque, type RenderContext } from './context';
import { lightsReaching, notInLightmap, sourcesOf, vertexAndShSetter } from './object-lights';
import { drawTranslucent } from './translucent';

function selectLights(mesh: Renderable, context: RenderContext): GpuLight[] {
  const lights = sortByInfluence(notInLightmap(lightsReaching(mesh, context), mesh), mesh.box);
  const dropped = sourcesOf(lights.splice(MAX_VERTEX_LIGHTS));
  context.device.statistics.placements.push({
    mesh: mesh.source,
    pixel: [],
    vertex: sourcesOf(lights),
    sh: [],
    dropped,
  });
  return lights;
}

export function drawVertexLit(context: RenderContext): void {
  const { device, submitter, targets, opaque, translucent } = context;
  targets.bind('scene');
  beginOpaque(context, 'opaque');
  // Objects with the same lights can share a draw.
  const groups = new Map<string, { lights: GpuLight[]; meshes: Renderable[] }>();
  for (const mesh of opaque) {
    const lights = selectLights(mesh, context).sort((a, b) => a.index - b.index);
    const key = lights.map((light) => light.index).join();
    const group = groups.get(key) ?? { lights, meshes: [] };
    groups.set(key, group);
    group.meshes.push(mesh);
  }
  for (const { lights, meshes } of groups.values()) {
    submitter.beforeDraw = vertexAndShSetter(context, lights);
    submitter.drawInstanced('vertexLit', meshes);
  }

  const setters = new Map(translucent.map((mesh) => [mesh, vertexAndShSetter(context, selectLights(mesh, context))]));
  drawTranslucent(context, (mesh, culled) => {
    submitter.beforeDraw = setters.get(mesh);
    submitter.drawSingle('vertexLit', mesh, culled);
    submitter.beforeDraw = undefined;
  });

  const { placements, overBudget } = device.statistics;
  const overfull = placements.filter(({ dropped }) => dropped.length > 0).length;
  if (overfull > 0)
    overBudget.push(`${overfull} meshes are reached by more than ${MAX_VERTEX_LIGHTS} lights, and lose the dimmest.`);
}
