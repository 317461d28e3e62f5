// Unity's forward path: a base pass for each object, and an additive pass for each further pixel light.

import { type ForwardLights, rankLights } from '@lambent/math';
import type { PassName } from '../glsl/sources';
import { UNITS } from '../layout';
import { isPlain, isShadowed, type LiveLight } from '../lights/live';
import type { LiveMesh } from '../store/meshes';
import { beginOpaque, drawBackground, type Frame } from './frame';
import { cheapLightSetter, lightsReaching, notInLightmap, sourcesOf } from './object-lights';
import { collectShadows, drawDepthAndNormals } from './screen-space';

const additivePass = (light: LiveLight): PassName =>
  light.type === 'directional' ? 'addDirectional' : isPlain(light) ? 'addPlain' : 'addLocal';

function rank(mesh: LiveMesh, frame: Frame): ForwardLights<LiveLight> {
  const { pixelLightCount, additivePassLimit } = frame.settings;
  const ranked = rankLights(lightsReaching(mesh, frame), mesh.box, pixelLightCount);
  ranked.vertex = notInLightmap(ranked.vertex, mesh);
  ranked.sh = notInLightmap(ranked.sh, mesh);
  frame.device.statistics.placements.push({
    mesh: mesh.source,
    main: ranked.main?.source,
    pixel: sourcesOf(ranked.pixel),
    vertex: sourcesOf(ranked.vertex),
    sh: sourcesOf(ranked.sh),
    dropped: [],
  });
  return { ...ranked, pixel: ranked.pixel.slice(0, additivePassLimit) };
}

export function drawForward(frame: Frame): void {
  const { device, painter, targets, lighting, opaque, blended } = frame;
  const collected = Boolean(lighting.main && isShadowed(lighting.main));
  if (collected) {
    drawDepthAndNormals(frame);
    collectShadows(frame);
    device.bind(UNITS.baseMask, targets.texture('shadowMask'));
    device.bind(UNITS.baseDepth, targets.texture('sceneDepth'));
  }
  const base = collected ? 'maskedBase' : 'base';
  const mainIndex = lighting.main?.index ?? -1;

  targets.bind('scene');
  beginOpaque(frame, 'base');
  painter.passLight = mainIndex;
  const litBy = new Map<LiveLight, LiveMesh[]>(lighting.inView.map((light) => [light, []]));
  // Only objects with no vertex or SH lights of their own can share a draw.
  const alike: LiveMesh[] = [];
  for (const mesh of opaque) {
    const { pixel, vertex, sh } = rank(mesh, frame);
    for (const light of pixel) litBy.get(light)?.push(mesh);
    if (vertex.length + sh.length === 0) {
      alike.push(mesh);
    } else {
      painter.beforeDraw = cheapLightSetter(frame, vertex, sh, mesh.box);
      painter.drawOne(base, mesh);
    }
  }
  painter.beforeDraw = cheapLightSetter(frame, []);
  painter.drawAll(base, alike);
  painter.beforeDraw = undefined;

  device.beginPass('additive', 'add', 'test');
  for (const [light, meshes] of litBy) {
    painter.passLight = light.index;
    painter.drawAll(additivePass(light), meshes);
  }

  drawBackground(frame);
  const ranks = new Map(blended.map((mesh) => [mesh, rank(mesh, frame)]));
  painter.eachLayer(blended, (mesh, culled) => {
    const { pixel, vertex, sh } = ranks.get(mesh) as ForwardLights<LiveLight>;
    device.beginPass('blended', 'over', 'test');
    painter.passLight = mainIndex;
    painter.beforeDraw = cheapLightSetter(frame, vertex, sh, mesh.box);
    // A blended surface is not in the camera's depth, so the mask holds the shadow of what lies behind it.
    painter.drawOne('base', mesh, culled);
    painter.beforeDraw = undefined;
    device.beginPass('blended', 'add', 'test');
    for (const light of pixel) {
      painter.passLight = light.index;
      painter.drawOne(additivePass(light), mesh, culled);
    }
  });
}
