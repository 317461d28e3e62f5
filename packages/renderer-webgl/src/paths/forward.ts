// Unity's forward path: a base pass for each object, and an additive pass for each further pixel light.

import { isAreaLight, rankLights } from '@lambent/math';
import { entryOf } from '@lambent/scene/internal';
import type { PassName } from '../glsl/sources';
import { NO_LIGHT } from '../layout';
import { type GpuLight, isPlain, isShadowed } from '../lights/store';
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
import { collectShadows, drawDepthAndNormals } from './screen-space';
import { drawTranslucent } from './translucent';

const additivePass = (light: GpuLight): PassName =>
  light.type === 'directional' ? 'addDirectional' : isPlain(light) ? 'addPlain' : 'addLocal';

/** Each of a mesh's lights with the share that each way of shading takes of it. */
type Shares = Record<'pixel' | 'vertex' | 'sh', LightShare[]>;

/** Sorts a mesh's lights into the main, pixel, vertex and SH lights, and records them in the statistics. Area lights are in the base pass. */
function rank(mesh: Renderable, context: RenderContext): Shares {
  const { pixelLightCount, additivePassLimit } = context.settings;
  const punctual = lightsReaching(mesh, context).filter((light) => !isAreaLight(light));
  const ranked = rankLights(punctual, mesh.box, pixelLightCount, arrivalWeight(mesh));
  context.device.statistics.placements.push({
    mesh: mesh.source,
    main: ranked.main?.source,
    pixel: sourcesOf(ranked.pixel),
    vertex: sourcesOf(notInLightmap(ranked.vertex, mesh)),
    sh: sourcesOf(notInLightmap(ranked.sh, mesh)),
  });
  const [vertex, sh] = withFade(ranked.vertex, ranked.sh, ranked.vertexFade);
  const fading = ranked.pixelFade > 0 ? ranked.pixel.at(-1) : undefined;
  if (fading)
    (fading.type === 'directional' || ranked.vertex.length === 0 ? sh : vertex).push([fading, ranked.pixelFade]);
  // A mesh that the frame's main light does not reach has another, which needs a pass of its own.
  const own = ranked.main && ranked.main !== context.visibleLights.main ? [ranked.main] : [];
  const unbaked = ([light]: LightShare): boolean => notInLightmap([light], mesh).length > 0;
  return {
    pixel: [...own, ...ranked.pixel]
      .slice(0, additivePassLimit)
      .map((light) => [light, light === fading ? 1 - ranked.pixelFade : 1]),
    vertex: vertex.filter(unbaked),
    sh: sh.filter(unbaked),
  };
}

function drawAdditive(
  { submitter }: RenderContext,
  mesh: Renderable,
  [light, share]: LightShare,
  culled?: GLenum,
): void {
  submitter.passLight = light.index;
  submitter.lightFade = 1 - share;
  submitter.drawSingle(additivePass(light), mesh, culled);
  submitter.lightFade = 0;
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
  const fading = new Map<GpuLight, [Renderable, share: number][]>();
  for (const mesh of opaque) {
    const { pixel, vertex, sh } = rank(mesh, context);
    for (const [light, share] of pixel) {
      if (share < 1) entryOf(fading, light, () => []).push([mesh, share]);
      else litBy.get(light)?.push(mesh);
    }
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
  for (const [turn, [light, meshes]] of [...litBy].entries()) {
    // Faces that coincide pass the same depth test, and would each add the light.
    device.drawEachSampleOnce(turn);
    submitter.passLight = light.index;
    submitter.drawInstanced(additivePass(light), meshes);
    for (const [mesh, share] of fading.get(light) ?? []) drawAdditive(context, mesh, [light, share]);
  }

  const ranks = new Map(translucent.map((mesh) => [mesh, rank(mesh, context)]));
  drawTranslucent(context, (mesh, culled) => {
    const { pixel, vertex, sh } = ranks.get(mesh) as Shares;
    submitter.passLight = mainIndex;
    submitter.beforeDraw = vertexAndShSetter(context, vertex, sh, mesh.box);
    // The surface is not in the mask's depth, so the mask holds the shadow of what lies behind it.
    submitter.drawSingle('base', mesh, culled);
    submitter.beforeDraw = undefined;
    device.beginPass(mesh.batch.material.isGlass ? 'glass' : 'blended', 'add', 'test');
    for (const light of pixel) drawAdditive(context, mesh, light, culled);
  });
}
