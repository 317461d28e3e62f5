// Reflects the current light towards the eye, one loop for each model. H is l + v, not normalised.
// Every model is scaled for Unity's C, so it is π times a physical BRDF.

import {
  BLINN_PER_PHONG_EXPONENT,
  HALF_LAMBERT_BIAS,
  HALF_LAMBERT_SCALE,
  Light,
  MODEL_BLINN_PHONG,
  MODEL_GLTF,
  MODEL_HALF_LAMBERT,
  MODEL_LAMBERT,
  MODEL_PHONG,
  MODEL_STANDARD,
  MODEL_UNLIT,
  MODEL_URP,
  STANDARD_GGX_BIAS,
  STANDARD_MIN_HALF_LENGTH_SQ,
  STANDARD_VISIBILITY_BIAS,
  URP_GGX_BIAS,
  URP_HALF_LENGTH_SQ_BIAS,
  URP_MIN_LOH_SQ,
} from '../../build/shared';
import { fresnelWeight } from '../bsdf/microfacet';
import { specularLobe } from '../bsdf/specular';
import {
  add,
  atLeast,
  atMost,
  div,
  dot3,
  inverseSqrtOrZero,
  lengthSq3,
  mad,
  mix,
  mul,
  oneMinus,
  positivePart,
  power,
  saturate,
  schlickWeight,
  splat,
  square,
  sub,
  wherePositive,
} from '../lanes';
import { loadStrided, splatX, splatY, splatZ, storeStrided, wOf } from '../vector';
import { endPacket, firstPacket, nextPacket, normalDotLight, Packet, ShadingBatch } from './batch';
import { sourceSine, widenHighlight } from './widening';

/** Finds n·l, and the part of H that lies in the surface, squared: |H|² · (1 − (n·h)²). */
// @inline
function measure(b: Packet): void {
  const NoL = normalDotLight(b);
  const NoH = add(NoL, b.NoV);
  b.halfTangentSq = lengthSq3(
    sub(add(b.lightX, b.viewX), mul(b.normalX, NoH)),
    sub(add(b.lightY, b.viewY), mul(b.normalY, NoH)),
    sub(add(b.lightZ, b.viewZ), mul(b.normalZ, NoH)),
  );
  b.NoL = NoL;
}

/** As a loop of its own it shortens each chain of dependent operations, which lets the processor overlap more. */
function measureAngles(batch: ShadingBatch): void {
  const end = endPacket(batch);
  let b = firstPacket(batch);
  do {
    measure(b);
    b = nextPacket(b);
  } while (b != end);
}

/** (α · n·H)². Below the surface α drops out, which is what Unity's clamp of n·h comes to. */
// @inline
function alongNormalSq(alpha: v128, NoH: v128): v128 {
  return square(f32x4.pmin(mul(alpha, NoH), NoH));
}

/** Adds `weight` times the light's colour to the three channels of a sum. */
// @inline
function addTo(sum: usize, r: v128, g: v128, blue: v128, weight: v128): void {
  v128.store(sum, mad(weight, r, v128.load(sum)));
  v128.store(sum, mad(weight, g, v128.load(sum, 16)), 16);
  v128.store(sum, mad(weight, blue, v128.load(sum, 32)), 32);
}

/** The surface's own colours are the same for every light, so `applyColors` multiplies by them once. */
// @inline
function accumulate(b: Packet, r: v128, g: v128, blue: v128, diffuse: v128, specular: v128): void {
  addTo(changetype<usize>(b) + offsetof<Packet>('diffuseLightR'), r, g, blue, diffuse);
  addTo(changetype<usize>(b) + offsetof<Packet>('specularLightR'), r, g, blue, specular);
}

/** Fresnel's grazing part takes no colour from the surface. */
// @inline
function accumulateWhite(b: Packet, r: v128, g: v128, blue: v128, white: v128): void {
  addTo(changetype<usize>(b) + offsetof<Packet>('radianceR'), r, g, blue, white);
}

/** The diffuse and specular lobes. Their sum is k_d·(1 − w) + D·V·(f0·(1 − w) + w), with Unity's k_d and f0. */
// @inline
function reflectGltf(b: Packet, r: v128, g: v128, blue: v128): void {
  const NoL = positivePart(b.NoL);
  const NoH = add(b.NoL, b.NoV);
  const alphaSq = square(b.alphaOrExponent);
  const specular = mul(specularLobe(NoL, f32x4.abs(b.NoV), NoH, b.halfTangentSq, alphaSq), b.attenuation);
  const grazing = fresnelWeight(add(b.halfTangentSq, square(NoH)));
  const facing = oneMinus(grazing);
  accumulate(b, r, g, blue, mul(mul(NoL, b.attenuation), facing), mul(specular, facing));
  accumulateWhite(b, r, g, blue, mul(specular, grazing));
}

// @inline
function reflectUrp(b: Packet, r: v128, g: v128, blue: v128): void {
  const NoL = b.NoL;
  const received = mul(positivePart(NoL), b.attenuation);
  const NoH = add(NoL, b.NoV);
  const tangentSq = add(b.halfTangentSq, splat(URP_HALF_LENGTH_SQ_BIAS));
  const halfSq = add(tangentSq, square(NoH));
  // URP's denominator times |H|², which leaves one division.
  const d = mad(halfSq, splat(URP_GGX_BIAS), add(alongNormalSq(b.alphaOrExponent, NoH), tangentSq));
  // (l·h)² is |H|² / 4. The factor that only α sets waits for `applyColors`.
  const highlight = div(mul(square(halfSq), received), mul(square(d), atLeast(halfSq, splat(4 * URP_MIN_LOH_SQ))));
  accumulate(b, r, g, blue, received, highlight);
}

// @inline
function reflectStandard(b: Packet, r: v128, g: v128, blue: v128): void {
  const one = splat(1);
  const NoL = saturate(b.NoL);
  const NoV = atMost(f32x4.abs(b.NoV), one);
  const NoH = add(b.NoL, b.NoV);
  const alpha = b.alphaOrExponent;
  const halfSq = add(b.halfTangentSq, square(NoH));
  // Where Unity's floor applies, h is shorter than a unit vector, and what it lacks adds to 1 − (n·h)².
  const flooredSq = atLeast(halfSq, splat(STANDARD_MIN_HALF_LENGTH_SQ));
  const inverseLength = div(one, f32x4.sqrt(flooredSq));
  const offNormalSq = add(b.halfTangentSq, sub(flooredSq, halfSq));
  const d = mul(add(alongNormalSq(alpha, NoH), offNormalSq), square(inverseLength));
  const LoH = atMost(mul(mul(halfSq, splat(0.5)), inverseLength), one);

  const f90 = mad(mul(square(LoH), b.roughness), splat(2), splat(0.5));
  const disney = mul(mix(one, f90, schlickWeight(NoL)), mix(one, f90, schlickWeight(NoV)));
  const smith = mad(NoL, mix(NoV, one, alpha), mad(NoV, mix(NoL, one, alpha), splat(STANDARD_VISIBILITY_BIAS)));
  const received = mul(NoL, b.attenuation);
  const lobe = wherePositive(
    add(add(b.specularR, b.specularG), b.specularB),
    mul(div(mul(square(alpha), splat(0.5)), mul(mad(d, d, splat(STANDARD_GGX_BIAS)), smith)), received),
  );
  const grazing = schlickWeight(LoH);
  accumulate(b, r, g, blue, mul(disney, received), mul(lobe, oneMinus(grazing)));
  accumulateWhite(b, r, g, blue, mul(lobe, grazing));
}

// @inline
function reflectPhong(b: Packet, r: v128, g: v128, blue: v128, blinn: bool): void {
  const NoL = b.NoL;
  const NoH = add(NoL, b.NoV);
  // The mirrored light · v is 2(n·l)(n·v) − l·v.
  const cosine = blinn
    ? mul(NoH, inverseSqrtOrZero(add(b.halfTangentSq, square(NoH))))
    : sub(mul(add(NoL, NoL), b.NoV), dot3(b.lightX, b.lightY, b.lightZ, b.viewX, b.viewY, b.viewZ));
  const highlight = wherePositive(NoL, power(saturate(cosine), b.alphaOrExponent));
  accumulate(b, r, g, blue, mul(positivePart(NoL), b.attenuation), mul(highlight, b.attenuation));
}

// @inline
function reflectDiffuse(b: Packet, r: v128, g: v128, blue: v128, wrapped: bool): void {
  const NoL = normalDotLight(b);
  const received = mul(
    positivePart(wrapped ? mad(NoL, splat(HALF_LAMBERT_SCALE), splat(HALF_LAMBERT_BIAS)) : NoL),
    b.attenuation,
  );
  addTo(changetype<usize>(b) + offsetof<Packet>('diffuseLightR'), r, g, blue, received);
}

/** `model` is a constant where this is inlined, which leaves a loop without branches. */
// @inline
function reflectAll(batch: ShadingBatch, color: v128, model: i32): void {
  const r = splatX(color);
  const g = splatY(color);
  const blue = splatZ(color);
  const end = endPacket(batch);
  let b = firstPacket(batch);
  do {
    if (model == MODEL_GLTF) reflectGltf(b, r, g, blue);
    else if (model == MODEL_URP) reflectUrp(b, r, g, blue);
    else if (model == MODEL_STANDARD) reflectStandard(b, r, g, blue);
    else if (model == MODEL_BLINN_PHONG || model == MODEL_PHONG) reflectPhong(b, r, g, blue, model != MODEL_PHONG);
    else reflectDiffuse(b, r, g, blue, model == MODEL_HALF_LAMBERT);
    b = nextPacket(b);
  } while (b != end);
}

function reflectPoint(batch: ShadingBatch, color: v128): void {
  const model = batch.model;
  if (model != MODEL_LAMBERT && model != MODEL_HALF_LAMBERT) measureAngles(batch);
  if (model == MODEL_GLTF) reflectAll(batch, color, MODEL_GLTF);
  else if (model == MODEL_URP) reflectAll(batch, color, MODEL_URP);
  else if (model == MODEL_STANDARD) reflectAll(batch, color, MODEL_STANDARD);
  else if (model == MODEL_BLINN_PHONG) reflectAll(batch, color, MODEL_BLINN_PHONG);
  else if (model == MODEL_PHONG) reflectAll(batch, color, MODEL_PHONG);
  else if (model == MODEL_LAMBERT) reflectAll(batch, color, MODEL_LAMBERT);
  else if (model == MODEL_HALF_LAMBERT) reflectAll(batch, color, MODEL_HALF_LAMBERT);
}

/** Reflects the light from one packet, and then puts back the three channels of the sum at `kept`, and of the one at `alsoKept`. */
function reflectExcept(b: Packet, model: i32, color: v128, kept: usize, alsoKept: usize): void {
  const first = changetype<usize>(b) + kept;
  const second = changetype<usize>(b) + alsoKept;
  const r1 = v128.load(first);
  const g1 = v128.load(first, 16);
  const b1 = v128.load(first, 32);
  const r2 = v128.load(second);
  const g2 = v128.load(second, 16);
  const b2 = v128.load(second, 32);
  measure(b);
  if (model == MODEL_GLTF) reflectGltf(b, splatX(color), splatY(color), splatZ(color));
  else if (model == MODEL_URP) reflectUrp(b, splatX(color), splatY(color), splatZ(color));
  else if (model == MODEL_STANDARD) reflectStandard(b, splatX(color), splatY(color), splatZ(color));
  else reflectPhong(b, splatX(color), splatY(color), splatZ(color), model != MODEL_PHONG);
  v128.store(first, r1);
  v128.store(first, g1, 16);
  v128.store(first, b1, 32);
  v128.store(second, r2);
  v128.store(second, g2, 16);
  v128.store(second, b2, 32);
}

/** Moves and dims the light of one lane, as its highlight needs. */
function widenLane(lane: usize, model: i32, light: Light): void {
  const shape = load<f32>(lane, offsetof<Packet>('alphaOrExponent'));
  const exponent: f32 = model == MODEL_PHONG ? shape * BLINN_PER_PHONG_EXPONENT : shape;
  const widened = widenHighlight(
    loadStrided(lane + offsetof<Packet>('normalX'), 16),
    loadStrided(lane + offsetof<Packet>('viewX'), 16),
    loadStrided(lane + offsetof<Packet>('lightX'), 16),
    model == MODEL_PHONG || model == MODEL_BLINN_PHONG ? sqrt<f32>(2 / (exponent + 2)) : shape,
    sourceSine(light, loadStrided(lane + offsetof<Packet>('positionX'), 16)),
  );
  storeStrided(lane + offsetof<Packet>('lightX'), 16, widened);
  store<f32>(lane, load<f32>(lane, offsetof<Packet>('attenuation')) * wOf(widened), offsetof<Packet>('attenuation'));
}

/** `color` is Unity's C. The diffuse light of a sphere or a disc is that of its centre. */
export function reflectLight(batch: ShadingBatch, light: Light, color: v128): void {
  const model = batch.model;
  if (light.radius == 0 || model == MODEL_LAMBERT || model == MODEL_HALF_LAMBERT || model == MODEL_UNLIT) {
    reflectPoint(batch, color);
    return;
  }
  const diffuse = offsetof<Packet>('diffuseLightR');
  for (let b = firstPacket(batch), end = endPacket(batch); b != end; b = nextPacket(b)) {
    const x = b.lightX;
    const y = b.lightY;
    const z = b.lightZ;
    reflectExcept(b, model, color, offsetof<Packet>('specularLightR'), offsetof<Packet>('radianceR'));
    for (let lane: usize = 0; lane < 16; lane += 4) widenLane(changetype<usize>(b) + lane, model, light);
    reflectExcept(b, model, color, diffuse, diffuse);
    b.lightX = x;
    b.lightY = y;
    b.lightZ = z;
  }
}

/** Turns the sums over the lights into radiance. Call it once, after the last light. */
export function applyColors(batch: ShadingBatch): void {
  const urp = batch.model == MODEL_URP;
  const end = endPacket(batch);
  let b = firstPacket(batch);
  do {
    const scale = urp ? div(square(b.alphaOrExponent), add(b.alphaOrExponent, splat(0.5))) : splat(1);
    b.radianceR = mad(b.diffuseR, b.diffuseLightR, mad(mul(b.specularR, scale), b.specularLightR, b.radianceR));
    b.radianceG = mad(b.diffuseG, b.diffuseLightG, mad(mul(b.specularG, scale), b.specularLightG, b.radianceG));
    b.radianceB = mad(b.diffuseB, b.diffuseLightB, mad(mul(b.specularB, scale), b.specularLightB, b.radianceB));
    b = nextPacket(b);
  } while (b != end);
}
