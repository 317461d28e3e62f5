// Unity's forward path: a base pass for each object, and an additive pass for each further pixel light.

import { type ForwardLights, rankLights } from '@lambent/math';
import type { PassName } from '../glsl/sources';
import { NO_LIGHT } from '../layout';
import { type GpuLight, isPlain, isShadowed } from '../lights/store';
import type { Renderable } from '../store/meshes';
import { beginOpaque, type RenderContext } from './context';
import { lightsReaching, notInLightmap, sourcesOf, vertexAndShSetter } from './object-lights';
import { collectShadows, drawDepthAndNormals } from './screen-space';
import { drawTranslucent } from './translucent';

const additivePass = (light: GpuLight): PassName =>
  light.type === 'directional' ? 'addDirectional' : isPlain(light) ? 'addPlain' : 'addLocal';

/** Sorts a mesh's lights into the main, pixel, vertex and SH lights, and records them in the statistics. */
function rank(mesh: Renderable, context: RenderContext): ForwardLights<GpuLight> {
  const { pixelLightCount, additivePassLimit } = context.settings;
  const ranked = rankLights(lightsReaching(mesh, context), mesh.box, pixelLightCount);
  ranked.vertex = notInLightmap(ranked.vertex, mesh);
  ranked.sh = notInLightmap(ranked.sh, mesh);
  context.device.statistics.placements.push({
    mesh: mesh.source,
    main: ranked.main?.source,
    pixel: sourcesOf(ranked.pixel),
    vertex: sourcesOf(ranked.vertex),
    sh: sourcesOf(ranked.sh),
    dropped: [],
  });
  return { ...ranked, pixel: ranked.pixel.slice(0, additivePassLimit) };
}

export function drawForward(context: RenderContext): void {
  const { device, submitter, targets, visibleLights, opaque, translucent } = context;
  const hasShadowMask = Boolean(visibleLights.main && isShadowed(visibleLights.main));
  if (hasShadowMask) {
    drawDepthAndNormals(context);
    collectShadows(context);
  }
  const base = hasShadowMask ? 'maskedBase' : 'base';
  const mainIndex = visibleLights.main?.index ?? NO_LIGHT;

  targets.bind('scene');
  beginOpaque(context, 'base');
  submitter.passLight = mainIndex;
  const litBy = new Map<GpuLight, Renderable[]>(visibleLights.inView.map((light) => [light, []]));
  // Only objects with no vertex or SH lights of their own can share a draw.
  const instanced: Renderable[] = [];
  for (const mesh of opaque) {
    const { pixel, vertex, sh } = rank(mesh, context);
    for (const light of pixel) litBy.get(light)?.push(mesh);
    if (vertex.length + sh.length === 0) {
      instanced.push(mesh);
    } else {
      submitter.beforeDraw = vertexAndShSetter(context, vertex, sh, mesh.box);
      submitter.drawSingle(base, mesh);
    }
  }
  submitter.beforeDraw = vertexAndShSetter(context, []);
  submitter.drawInstanced(base, instanced);
  submitter.beforeDraw = undefined;

  device.beginPass('additive', 'add', 'test');
  for (const [light, meshes] of litBy) {
    submitter.passLight = light.index;
    submitter.drawInstanced(additivePass(light), meshes);
  }

  const ranks = new Map(translucent.map((mesh) => [mesh, rank(mesh, context)]));
  drawTranslucent(context, (mesh, culled) => {
    const { pixel, vertex, sh } = ranks.get(mesh) as ForwardLights<GpuLight>;
    submitter.passLight = mainIndex;
    submitter.beforeDraw = vertexAndShSetter(context, vertex, sh, mesh.box);
    // The surface is not in the mask's depth, so the mask holds the shadow of what lies behind it.
    submitter.drawSingle('base', mesh, culled);
    submitter.beforeDraw = undefined;
    device.beginPass(mesh.batch.material.isGlass ? 'glass' : 'blended', 'add', 'test');
    for (const light of pixel) {
      submitter.passLight = light.index;
      submitter.drawSingle(additivePass(light), mesh, culled);
    }
  });
}
