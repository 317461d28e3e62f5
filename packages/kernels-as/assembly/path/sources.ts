// Light straight from sources. A surface samples each kind, and the path that leaves it may find them too; the power
// heuristic shares the light between the two, lobe by lobe.

import { Light } from '../../build/shared';
import { BOUNDARY_LOBES, evaluateScattering } from '../bsdf/scattering';
import { toLocal } from '../bsdf/surface';
import { add, mul, splat } from '../lanes';
import { random } from '../sampling/random';
import { shadowOrigin } from '../surface/point';
import { chanceOfPlace, childAt, SOURCE_BIT, visitLightsAlong } from '../transport/light-tree';
import { drawLight, intersectLight } from '../transport/lights';
import { sampleEmitters } from '../transport/patches';
import { sampleSky } from '../transport/sky';
import { powerHeuristic } from '../transport/source';
import { sourceVisibility } from '../transport/visibility';
import { addScaled, dot, maxComponent, scale, wOf, xOf, yOf, zOf } from '../vector';
import { backgroundShare } from './background';
import { SIGNAL_REFLECTED } from './film';
import { keepsRefracting, looksThroughGlass, signalOf } from './lobes';
import { Path } from './path';
import { FOR_SOURCES, Tracer } from './tracer';

/** The share of a source that is left to a path which finds it, where sampling it had this pdf. */
// @inline
export function unsampledShare(path: Path, sourcePdf: f32): f32 {
  return 1 - path.sampledShare * powerHeuristic(sourcePdf, path.pdf);
}

/** Adds what the current surface makes of the sample in hand. `weight` is the factor on the surface's light. */
function receive(tracer: Tracer, weight: v128, receivesShadow: bool): void {
  const path = tracer.path;
  const source = tracer.source;
  if (!source.reaches(tracer.layers)) return;
  const scattering = tracer.scattering;
  const wi = toLocal(tracer.bsdf, source.direction);
  const punctual = source.pdf == Infinity;
  let own = splat(0);
  let reflected = splat(0);
  // These two are for the lobes to which refracting glass is opaque.
  let ownRefracting = splat(0);
  let reflectedRefracting = splat(0);
  for (let lobes = scattering.lobes; lobes; lobes &= lobes - 1) {
    const index = ctz(lobes);
    const lobe = scattering.lobe(index);
    // A perfect mirror finds every source that has a size. Only its highlight of a point is drawn.
    if (lobe.alpha == 0 && !(punctual && zOf(wi) > 0)) continue;
    let value = evaluateScattering(scattering, tracer.bsdf, index, wi);
    if (!punctual)
      value = scale(value, powerHeuristic(source.pdf, wOf(value) * ((1 << index) & BOUNDARY_LOBES ? 1 : lobe.chance)));
    const reflects = signalOf(path, scattering, index) != path.signal;
    if (!keepsRefracting(path, scattering, index)) {
      if (reflects) reflected = add(reflected, value);
      else own = add(own, value);
      continue;
    }
    if (source.distant && !source.light && looksThroughGlass(path, scattering, index))
      value = scale(value, 1 - backgroundShare(tracer, source.direction));
    if (reflects) reflectedRefracting = add(reflectedRefracting, value);
    else ownRefracting = add(ownRefracting, value);
  }
  let arriving = mul(weight, source.weight);
  const most = maxComponent(mul(arriving, add(add(own, reflected), add(ownRefracting, reflectedRefracting))));
  if (!(most > 0)) return;
  // Past the first surface, a sample that could add little must win a shadow ray by chance.
  const survival: f32 = path.depth > 0 && !(punctual && path.guiding) ? min<f32>(most / tracer.job.faint, 1) : 1;
  if (survival < 1 && random() >= survival) return;
  arriving = scale(arriving, 1 / survival);

  const point = tracer.point;
  let straightened = false;
  if (receivesShadow) {
    const behind = zOf(wi) < 0 && dot(point.faceNormal, source.direction) < 0;
    const start = behind
      ? addScaled(point.position, point.faceNormal, -tracer.crossingGap)
      : shadowOrigin(point.clearPosition, point.faceNormal, point.bulge, source.direction);
    const seen = sourceVisibility(tracer.scene.root, tracer.shadowRay, source, point.clearPosition, start);
    if (maxComponent(seen) <= 0) return;
    arriving = mul(arriving, seen);
    straightened = tracer.shadowRay.straightened;
  }
  tracer.addLight(path.signal, mul(arriving, straightened ? own : add(own, ownRefracting)), path.depth + 1);
  if (path.guiding)
    tracer.addLight(
      SIGNAL_REFLECTED,
      mul(arriving, straightened ? reflected : add(reflected, reflectedRefracting)),
      path.depth + 1,
    );
}

/** Where the picture is sharp, each child of the root gets a sample, so that up to four lights make no noise. */
function receiveLights(tracer: Tracer, root: usize, weight: v128, normal: v128, u: f32, v: f32, shadowed: bool): void {
  const split = tracer.path.guiding;
  const end: usize = split ? 16 : 4;
  for (let lane: usize = 0; lane < end; lane += 4) {
    const child = split ? childAt(root + lane) : root;
    if (drawLight(child, tracer.point.clearPosition, normal, u, v, tracer.source)) receive(tracer, weight, shadowed);
  }
}

/** `normal` is as the light trees take it. With `punctualOnly`, the surface has no lobe but perfect ones. */
export function sampleSources(tracer: Tracer, weight: v128, normal: v128, shadowed: bool, punctualOnly: bool): void {
  const scene = tracer.scene;
  if (!scene.lightTree && (punctualOnly || !(scene.areaTree || scene.emitterTree || scene.brightCount))) return;
  const numbers = tracer.numbers(FOR_SOURCES);
  const u = xOf(numbers);
  const v = yOf(numbers);
  if (scene.lightTree) receiveLights(tracer, scene.lightTree, weight, normal, u, v, shadowed);
  if (punctualOnly) return;
  if (scene.areaTree) receiveLights(tracer, scene.areaTree, weight, normal, u, v, shadowed);
  if (scene.emitterTree && sampleEmitters(scene, tracer.point.clearPosition, normal, u, v, tracer.source))
    receive(tracer, weight, true);
  if (scene.brightCount && sampleSky(scene, zOf(numbers), tracer.source)) receive(tracer, weight, true);
}

/** It has no fields, and its address is a tracer's. */
@unmanaged
class LightFinder {
  /** Only what casts a shadow hides a light, so a shadow ray decides, and not what the path hits. */
  meetLight(place: usize): void {
    const tracer = changetype<Tracer>(this);
    const path = tracer.path;
    const source = tracer.source;
    if (!intersectLight(changetype<Light>(childAt(place) - SOURCE_BIT), path.origin, path.direction, source)) return;
    if (!source.reaches(path.layers)) return;
    let radiance = scale(source.weight, source.pdf);
    if (path.sampledShare > 0) {
      const chance = chanceOfPlace(place, path.origin, path.receivingNormal, path.splitLights);
      radiance = scale(radiance, unsampledShare(path, source.pdf * chance));
    }
    if (path.receivesShadow) {
      radiance = mul(radiance, sourceVisibility(tracer.scene.root, tracer.shadowRay, source, path.origin, path.origin));
      if (path.refracts && tracer.shadowRay.straightened) return;
    }
    tracer.addLight(path.signal, mul(path.throughput, radiance), path.depth);
  }
}

/** Adds the lights that lie along a path that has just been scattered. */
// @inline
export function findLights(tracer: Tracer): void {
  const scene = tracer.scene;
  const path = tracer.path;
  const finder = changetype<LightFinder>(tracer);
  if (scene.softLights) visitLightsAlong<LightFinder>(scene.lightTree, path.origin, path.direction, finder);
  if (scene.areaTree) visitLightsAlong<LightFinder>(scene.areaTree, path.origin, path.direction, finder);
}
