// Unity's vertex-lit path: one pass, with an object's eight brightest lights worked out at its vertices. The rest are summed
// into spherical harmonics.

import { byInfluence, fadeOf } from '@lambent/math/internal';
import { entryOf } from '@lambent/scene/internal';
import { MAX_VERTEX_LIGHTS } from '../layout';
import type { Renderable } from '../store/meshes';
import { beginOpaque, type RenderContext } from './context';
import {
  arrivalWeight,
  type LightShare,
  lightsReaching,
  notInLightmap,
  sourcesOf,
  vertexAndShSetter,
  withFade,
} from './object-lights';
import { drawTranslucent } from './translucent';

function selectLights(mesh: Renderable, context: RenderContext): [vertex: LightShare[], sh: LightShare[]] {
  const influences = byInfluence(notInLightmap(lightsReaching(mesh, context), mesh), mesh.box, arrivalWeight(mesh));
  const vertex = [...influences.keys()];
  const sh = vertex.splice(MAX_VERTEX_LIGHTS);
  context.device.statistics.placements.push({
    mesh: mesh.source,
    pixel: [],
    vertex: sourcesOf(vertex),
    sh: sourcesOf(sh),
  });
  return withFade(vertex, sh, fadeOf(influences, vertex, sh[0]));
}

export function drawVertexLit(context: RenderContext): void {
  const { submitter, targets, opaque, translucent } = context;
  targets.bind('scene');
  beginOpaque(context, 'opaque');
  // Objects with the same lights can share a draw, unless some are summed at their centres.
  const groups = new Map<string | Renderable, { lights: [LightShare[], LightShare[]]; meshes: Renderable[] }>();
  for (const mesh of opaque) {
    const lights = selectLights(mesh, context);
    const [vertex, sh] = lights;
    const key =
      sh.length > 0
        ? mesh
        : vertex
            .map(([light]) => light.index)
            .sort()
            .join();
    entryOf(groups, key, () => ({ lights, meshes: [] })).meshes.push(mesh);
  }
  for (const { lights, meshes } of groups.values()) {
    submitter.beforeDraw = vertexAndShSetter(context, ...lights, meshes[0].box);
    submitter.drawInstanced('vertexLit', meshes);
  }

  const setters = new Map(
    translucent.map((mesh) => [mesh, vertexAndShSetter(context, ...selectLights(mesh, context), mesh.box)]),
  );
  drawTranslucent(context, (mesh, culled) => {
    submitter.beforeDraw = setters.get(mesh);
    submitter.drawSingle('vertexLit', mesh, culled);
    submitter.beforeDraw = undefined;
  });
}
