// What a path finds when it leaves the scene.

import { BACKGROUND_SKY } from '../../build/shared';
import { skyRadiance } from '../environment/lookup';
import { add, mul, splat } from '../lanes';
import { backgroundRadiance } from '../render/background';
import { brightSky, dimSky, skyPdf, skyTexel } from '../transport/sky';
import { maxComponent, scale, withW, wOf } from '../vector';
import { backgroundShare } from './background';
import { SIGNAL_BACKGROUND, SIGNAL_DIRECT, SIGNAL_INDIRECT } from './film';
import { distanceToGround, groundLight } from './ground';
import { unsampledShare } from './sources';
import { Tracer } from './tracer';

function addSky(tracer: Tracer, weight: v128): void {
  const path = tracer.path;
  const scene = tracer.scene;
  // Rays find the dim sky as noisily as they find bounced light.
  const signal = path.signal == SIGNAL_DIRECT && !path.guiding ? SIGNAL_INDIRECT : path.signal;
  if (path.sampledShare == 0) {
    tracer.addLight(signal, mul(weight, skyRadiance(scene.ambient, scene.environment, path.direction, 0)), path.depth);
    return;
  }
  // Sampling takes each texel to be even, so this must too.
  const texel = skyTexel(scene, path.direction);
  tracer.addLight(signal, mul(weight, dimSky(scene, texel)), path.depth);
  const bright = brightSky(scene, texel);
  if (maxComponent(bright) > 0)
    tracer.addLight(path.signal, scale(mul(weight, bright), unsampledShare(path, skyPdf(scene, texel))), path.depth);
}

export function leaveScene(tracer: Tracer): void {
  const path = tracer.path;
  const sums = tracer.sums;
  const distance: f32 = path.diffuse ? -1 : distanceToGround(tracer);
  const weight = distance >= 0 ? mul(path.throughput, groundLight(tracer, distance)) : path.throughput;
  if (path.depth == 0) {
    sums.addLight(SIGNAL_BACKGROUND, withW(weight, 0));
    sums.addGuide(SIGNAL_BACKGROUND, path.throughput, f32x4(0, f32(distance >= 0), 0, 0), 0);
    sums.sharp = add(sums.sharp, withW(splat(0), wOf(path.throughput)));
    return;
  }

  const share: f32 = path.throughGlass ? backgroundShare(tracer, path.direction) : 0;
  const shown: f32 = tracer.render.background == BACKGROUND_SKY ? 0 : share;
  if (shown > 0) sums.addLight(SIGNAL_BACKGROUND, withW(scale(weight, share), 0));
  else if (share > 0)
    tracer.addLight(path.signal, scale(mul(weight, backgroundRadiance(tracer.render, path.direction, 0)), share), 0);
  if (share < 1) addSky(tracer, scale(weight, 1 - share));
  if (!path.guiding) return;
  sums.addGuide(path.signal, scale(path.throughput, 1 - shown), path.surfaceNormal, path.travelled);
  if (shown > 0) sums.addGuide(SIGNAL_BACKGROUND, scale(path.throughput, shown), path.surfaceNormal, path.travelled);
}
