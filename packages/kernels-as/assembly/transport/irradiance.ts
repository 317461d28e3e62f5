// Irradiance straight from each kind of source, estimated with one shadow ray each.

import { Light, Transport } from '../../build/shared';
import { add, mul, splat } from '../lanes';
import { random } from '../sampling/random';
import { Ray } from '../trace/ray';
import { dot, scale, withW } from '../vector';
import { chanceOfPlace, childAt, SOURCE_BIT, visitLightsAlong } from './light-tree';
import { drawLight, intersectLight } from './lights';
import { sampleEmitters } from './patches';
import { sampleSky } from './sky';
import { powerHeuristic, SOURCE_BYTES, SourceSample } from './source';
import { sourceVisibility } from './visibility';

/** A part of an estimate of irradiance, and the way to where it came from. */
@unmanaged
export class Arrival {
  direction: v128;
  irradiance: v128;
}

/** There is one from the sky, from emitters and from area lights, and one along the cosine-distributed ray. */
const MAX_ARRIVALS: usize = 4;

const HEADER_BYTES: usize = 112;
const ARRIVALS_OFFSET: usize = HEADER_BYTES + SOURCE_BYTES;
export const GATHERER_BYTES: usize = ARRIVALS_OFFSET + MAX_ARRIVALS * offsetof<Arrival>();

/** A matte point that gathers light. */
@unmanaged
export class Gatherer {
  origin: v128;
  normal: v128;
  /** The cosine-distributed ray that `findAreaLights` follows, and the radiance found along it. */
  direction: v128;
  found: v128;
  /** After a view that has left the scene, the factor on the sky. */
  skyWeight: v128;
  scene: Transport;
  ray: Ray;
  arrivalCount: i32;
  layers: i32;
  receivesShadow: bool;
  /** Whether it lists what it receives. */
  recording: bool;
  /** Whether its ray is a view, which takes no samples of sources and so finds all their light. */
  viewing: bool;

  // @inline
  arrival(index: i32): Arrival {
    return changetype<Arrival>(changetype<usize>(this) + ARRIVALS_OFFSET + <usize>index * offsetof<Arrival>());
  }

  // @inline
  record(direction: v128, irradiance: v128): void {
    const arrival = this.arrival(this.arrivalCount++);
    arrival.direction = direction;
    arrival.irradiance = withW(irradiance, 0);
  }

  // @inline
  get source(): SourceSample {
    return changetype<SourceSample>(changetype<usize>(this) + HEADER_BYTES);
  }

  /** The irradiance from the sample in hand. With `shared`, a cosine-distributed ray takes its part. */
  receive(shared: bool): v128 {
    const source = this.source;
    const cosine = dot(this.normal, source.direction);
    if (cosine <= 0) return splat(0);
    const share: f32 = shared ? powerHeuristic(source.pdf, cosine / Mathf.PI) : 1;
    const irradiance = scale(mul(source.weight, this.visibility()), cosine * share);
    if (this.recording) this.record(source.direction, irradiance);
    return irradiance;
  }

  // @inline
  visibility(): v128 {
    if (!this.source.reaches(this.layers)) return splat(0);
    if (this.source.light && !this.receivesShadow) return splat(1);
    return sourceVisibility(this.scene.root, this.ray, this.source, this.origin, this.origin);
  }

  sampleLights(tree: usize, u: f32, v: f32, shared: bool): v128 {
    return drawLight(tree, this.origin, this.normal, u, v, this.source) ? this.receive(shared) : splat(0);
  }

  // @inline
  samplePunctualLights(): v128 {
    return this.scene.lightTree ? this.sampleLights(this.scene.lightTree, random(), random(), false) : splat(0);
  }

  /** Samples the bright part of the sky, emitters and area lights. Cosine-distributed rays find the rest. */
  // @inline
  sampleAreaSources(u: f32, v: f32): v128 {
    const scene = this.scene;
    let sum = scene.brightCount && sampleSky(scene, u, this.source) ? this.receive(false) : splat(0);
    if (scene.emitterTree && sampleEmitters(scene, this.origin, this.normal, u, v, this.source))
      sum = add(sum, this.receive(true));
    return scene.areaTree ? add(sum, this.sampleLights(scene.areaTree, u, v, true)) : sum;
  }

  meetLight(place: usize): void {
    const source = this.source;
    if (!intersectLight(changetype<Light>(childAt(place) - SOURCE_BIT), this.origin, this.direction, source)) return;
    const pdf = source.pdf * chanceOfPlace(place, this.origin, this.normal, false);
    const share: f32 = this.viewing ? 1 : powerHeuristic(dot(this.normal, this.direction) / Mathf.PI, pdf);
    this.found = add(this.found, scale(mul(source.weight, this.visibility()), source.pdf * share));
  }

  /** The part of the area lights' radiance that is left to a cosine-distributed ray. */
  // @inline
  findAreaLights(direction: v128): v128 {
    if (!this.scene.areaTree) return splat(0);
    this.direction = direction;
    this.found = splat(0);
    visitLightsAlong<Gatherer>(this.scene.areaTree, this.origin, direction, this);
    return this.found;
  }
}
