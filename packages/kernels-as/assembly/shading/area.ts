// Area lights in real time. Math's light/ltc.ts documents them.

import {
  ARC_DENOMINATOR,
  ARC_NUMERATOR,
  DISK_COSINES,
  DISK_REACH,
  DISK_SINES,
  Grid,
  LIGHT_DISK,
  LIGHT_RECT,
  Light,
  LTC_TABLE_SIZE,
} from '../../build/shared';
import { AmbientLight, dfgOf, reflectEnvironment } from '../bsdf/environment';
import { Bsdf, tangentInSurface, toWorld } from '../bsdf/surface';
import { add, atLeast, div, dot3, lengthSq3, mad, mul, splat, sub, sumOfLanes } from '../lanes';
import { tangentOf } from '../sampling/directions';
import { sampleGrid } from '../tables/grid';
import {
  addScaled,
  cross,
  dot,
  loadStrided,
  scale,
  splatX,
  splatY,
  splatZ,
  storeStrided,
  wOf,
  xOf,
  yOf,
  zOf,
} from '../vector';
import { Packet } from './batch';

// @inline
export function isArea(light: Light): bool {
  return light.type == LIGHT_RECT || light.type == LIGHT_DISK;
}

/** What the range leaves of a light whose centre is at `offset`, or 0 behind it. */
// @inline
export function areaWindow(light: Light, offset: v128): f32 {
  const q = dot(offset, offset) * light.inverseRangeSq;
  return dot(offset, light.forward) < 0 ? max<f32>(1 - q * q, 0) : 0;
}

// @inline
function quadratic(terms: v128, x: v128): v128 {
  return mad(mad(splatZ(terms), x, splatY(terms)), x, splatX(terms));
}

/** Lambert's term, over 2π, for four edges that run from a by e. Giving e and not the far end keeps a small light precise. */
function edgeTerms(ax: v128, ay: v128, az: v128, ex: v128, ey: v128, ez: v128): v128 {
  const tiny = splat(1e-37);
  const bx = add(ax, ex);
  const by = add(ay, ey);
  const bz = add(az, ez);
  const inverse = div(
    splat(1),
    atLeast(mul(f32x4.sqrt(lengthSq3(ax, ay, az)), f32x4.sqrt(lengthSq3(bx, by, bz))), tiny),
  );
  const cosine = mul(dot3(ax, ay, az, bx, by, bz), inverse);
  const x = mul(sub(mul(ay, ez), mul(az, ey)), inverse);
  const y = mul(sub(mul(az, ex), mul(ax, ez)), inverse);
  const z = mul(sub(mul(ax, ey), mul(ay, ex)), inverse);
  const acute = div(quadratic(ARC_NUMERATOR, f32x4.abs(cosine)), quadratic(ARC_DENOMINATOR, f32x4.abs(cosine)));
  const obtuse = sub(div(splat(0.5), f32x4.sqrt(atLeast(lengthSq3(x, y, z), tiny))), acute);
  return mul(z, v128.bitselect(acute, obtuse, f32x4.gt(cosine, splat(0))));
}

// @inline
function inRows(x: v128, y: v128, z: v128, v: v128): v128 {
  return f32x4(dot(x, v), dot(y, v), dot(z, v), 0);
}

/** The share of a cosine round z that a light fills, in a space with these rows. Each lane clips one edge to the horizon. */
function shareIn(light: Light, offset: v128, rowX: v128, rowY: v128, rowZ: v128): f32 {
  const round = light.type == LIGHT_DISK;
  const reach: f32 = round ? DISK_REACH : 1;
  const centre = inRows(rowX, rowY, rowZ, offset);
  const across = scale(inRows(rowX, rowY, rowZ, light.right), reach * light.halfWidth);
  const along = scale(inRows(rowX, rowY, rowZ, light.up), reach * light.halfHeight);
  const quarters = round ? 4 : 1;
  let u = round ? DISK_COSINES : f32x4(1, -1, -1, 1);
  let v = round ? DISK_SINES : f32x4(1, 1, -1, -1);
  let sum = splat(0);
  // The places in the light at which its outline sets, and rises again.
  let crossings = splat(0);
  for (let quarter = 0; quarter < quarters; quarter++) {
    const turned = f32x4.neg(v);
    const nextU = v128.shuffle<f32>(u, round ? turned : u, 1, 2, 3, 4);
    const nextV = v128.shuffle<f32>(v, round ? u : v, 1, 2, 3, 4);
    const du = sub(nextU, u);
    const dv = sub(nextV, v);
    const height = mad(splatZ(across), u, mad(splatZ(along), v, splatZ(centre)));
    const rise = mad(splatZ(across), du, mul(splatZ(along), dv));
    const startsBelow = f32x4.lt(height, splat(0));
    const endsBelow = f32x4.lt(mad(splatZ(across), nextU, mad(splatZ(along), nextV, splatZ(centre))), splat(0));
    const crosses = v128.xor(startsBelow, endsBelow);
    const t = v128.and(crosses, f32x4.pmin(splat(1), f32x4.pmax(splat(0), div(f32x4.neg(height), rise))));
    const first = v128.and(startsBelow, t);
    const span = sub(v128.bitselect(t, splat(1), endsBelow), first);
    sum = add(sum, edgesIn(centre, across, along, mad(du, first, u), mad(dv, first, v), mul(du, span), mul(dv, span)));
    if (v128.any_true(crosses)) {
      const atU = v128.and(crosses, mad(du, t, u));
      const atV = v128.and(crosses, mad(dv, t, v));
      const setU = sumOfLanes(v128.and(atU, endsBelow));
      const setV = sumOfLanes(v128.and(atV, endsBelow));
      crossings = add(crossings, f32x4(setU, setV, sumOfLanes(atU) - setU, sumOfLanes(atV) - setV));
    }
    v = u;
    u = turned;
  }
  let horizon: f32 = 0;
  if (v128.any_true(crossings)) {
    const way = sub(v128.shuffle<f32>(crossings, crossings, 2, 3, 2, 3), crossings);
    horizon = xOf(edgesIn(centre, across, along, splatX(crossings), splatY(crossings), splatX(way), splatY(way)));
  }
  return abs<f32>(sumOfLanes(sum) + horizon);
}

/** `edgeTerms` for edges that start at (u, v) in the light and run by (du, dv). */
// @inline
function edgesIn(centre: v128, across: v128, along: v128, u: v128, v: v128, du: v128, dv: v128): v128 {
  return edgeTerms(
    mad(splatX(across), u, mad(splatX(along), v, splatX(centre))),
    mad(splatY(across), u, mad(splatY(along), v, splatY(centre))),
    mad(splatZ(across), u, mad(splatZ(along), v, splatZ(centre))),
    mad(splatX(across), du, mul(splatX(along), dv)),
    mad(splatY(across), du, mul(splatY(along), dv)),
    mad(splatZ(across), du, mul(splatZ(along), dv)),
  );
}

export function formFactor(light: Light, offset: v128, normal: v128): f32 {
  const tangent = tangentOf(normal);
  return shareIn(light, offset, tangent, cross(normal, tangent), normal);
}

function lobeFormFactor(light: Light, offset: v128, normal: v128, view: v128, roughness: f32): f32 {
  const down = sqrt<f32>(1 - min<f32>(abs<f32>(dot(normal, view)), 1));
  const uv = mad(f32x4(roughness, down, 0, 0), splat(1 - 1 / LTC_TABLE_SIZE), splat(0.5 / LTC_TABLE_SIZE));
  const m = sampleGrid(light.ltc, splatX(uv), splatY(uv), false, i32x4(0, 1, 2, 3), 4);
  const x = tangentInSurface(normal, view);
  return shareIn(
    light,
    offset,
    addScaled(scale(x, xOf(m)), normal, zOf(m)),
    cross(normal, x),
    addScaled(scale(x, yOf(m)), normal, wOf(m)),
  );
}

/** Adds a light of this radiance to the ambient light of a batch's point, whose `formFactor` is `share`. */
export function addAreaLight(lane: usize, light: Light, offset: v128, share: f32, radiance: v128): void {
  const normal = loadStrided(lane + offsetof<Packet>('normalX'), 16);
  const view = loadStrided(lane + offsetof<Packet>('viewX'), 16);
  const glossy = lobeFormFactor(light, offset, normal, view, load<f32>(lane, offsetof<Packet>('roughness')));
  const diffuse = lane + offsetof<Packet>('indirectDiffuseR');
  const specular = lane + offsetof<Packet>('indirectSpecularR');
  storeStrided(diffuse, 16, addScaled(loadStrided(diffuse, 16), radiance, share));
  storeStrided(specular, 16, addScaled(loadStrided(specular, 16), radiance, glossy));
}

/** What a surface with layers sends to the eye from a light whose radiance is 1. It overwrites `met`. */
export function reflectAreaLight(
  bsdf: Bsdf,
  light: Light,
  offset: v128,
  share: f32,
  dfg: Grid,
  met: AmbientLight,
): v128 {
  const view = toWorld(bsdf, bsdf.wo);
  const coat = toWorld(bsdf, bsdf.clearcoatNormal);
  const coated = bsdf.clearcoat > 0 && formFactor(light, offset, coat) > 0;
  met.diffuse = met.sheen = splat(share);
  met.specular = splat(share > 0 ? lobeFormFactor(light, offset, bsdf.normal, view, bsdf.roughness) : 0);
  met.clearcoat = splat(coated ? lobeFormFactor(light, offset, coat, view, bsdf.clearcoatRoughness) : 0);
  met.diffuseTransmission = splat(bsdf.diffuseTransmission > 0 ? formFactor(light, offset, f32x4.neg(bsdf.normal)) : 0);
  return reflectEnvironment(bsdf, dfgOf(bsdf, dfg), met);
}
