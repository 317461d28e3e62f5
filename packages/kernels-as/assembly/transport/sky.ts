// The sky as a source. Its luminance above a ceiling, such as a sun's, is sampled from a list of bright texels, and the
// rest is left for rays to find. An entry of the list is a texel's face, row and column, and the total power up to its end.

import { Cube, Environment, Light, SKY_ENTRY_BYTES, SKY_STARTS, Transport } from '../../build/shared';
import { cubeDirection, cubeTexel, texelCentre } from '../environment/cube';
import { toEnvironmentSpace } from '../environment/lookup';
import { add, splat } from '../lanes';
import { random } from '../sampling/random';
import { dot, length, luminance, scale, withW, xOf, yOf, zOf } from '../vector';
import { SourceSample } from './source';

/** Packs together every second bit of a number, from bit 0. */
// @inline
function evenBits(code: i32): i32 {
  let x = code & 0x55555555;
  x = (x | (x >> 1)) & 0x33333333;
  x = (x | (x >> 2)) & 0x0f0f0f0f;
  x = (x | (x >> 4)) & 0x00ff00ff;
  return (x | (x >> 8)) & 0xffff;
}

/**
 * Lists the texels that are brighter than `ceiling`, and returns their number. With no `out` it only counts. They are in
 * Morton's order, so that samples which are spread along the list are spread over the sky.
 */
export function listBrightTexels(environment: Environment, ceiling: f32, out: usize): i32 {
  const cube = Cube.at(environment.levels, 0);
  const size = cube.size;
  const codeBits = 2 * (32 - clz(size - 1));
  let count = 0;
  let total: f64 = 0;
  for (let code = 0; code < 6 << codeBits; code++) {
    const onFace = code & ((1 << codeBits) - 1);
    const column = evenBits(onFace);
    const row = evenBits(onFace >> 1);
    if (max(column, row) >= size) continue;
    const texel = ((code >> codeBits) * size + row) * size + column;
    const excess = luminance(v128.load(cube.data + <usize>texel * 12)) - ceiling;
    if (excess <= 0) continue;
    const direction = cubeDirection(0, texelCentre(column, size), texelCentre(row, size));
    total += excess / (dot(direction, direction) * length(direction));
    if (out) {
      store<i32>(out + <usize>count * SKY_ENTRY_BYTES, ((code >> codeBits) << 28) | (row << 14) | column);
      store<f32>(out + <usize>count * SKY_ENTRY_BYTES, <f32>total, 4);
    }
    count++;
  }
  return count;
}

// @inline
function totalPower(scene: Transport): f32 {
  return load<f32>(scene.brightTexels + <usize>scene.brightCount * SKY_ENTRY_BYTES - 4);
}

/** The entry, from `first` to `last`, in which some of the total power falls. */
// @inline
function entryAt(first: usize, last: usize, power: f32): usize {
  for (let left = (last - first) / SKY_ENTRY_BYTES + 1; left > 1; left -= left >> 1) {
    const middle = first + (left >> 1) * SKY_ENTRY_BYTES;
    first = select<usize>(middle, first, load<f32>(middle - 4) <= power);
  }
  return first;
}

/** Writes the entry at which each of SKY_STARTS even shares of the power starts, and then the last, to shorten searches. */
export function listSkyStarts(list: usize, count: i32, out: usize): void {
  const last = list + <usize>(count - 1) * SKY_ENTRY_BYTES;
  for (let i = 0; i <= SKY_STARTS; i++)
    store<usize>(out + <usize>i * 4, entryAt(list, last, (<f32>i / <f32>SKY_STARTS) * load<f32>(last, 4)));
}

/** The environment's texel along a direction, before its intensity. */
// @inline
export function skyTexel(scene: Transport, direction: v128): v128 {
  const environment = scene.environment;
  if (!environment) return splat(0);
  const cube = Cube.at(environment.levels, 0);
  return withW(v128.load(cube.data + <usize>cubeTexel(cube.size, toEnvironmentSpace(environment, direction)) * 12), 0);
}

/** The share of a texel that is above the ceiling. */
// @inline
function brightShare(scene: Transport, texel: v128): f32 {
  return luminance(texel) > scene.ceiling ? 1 - scene.ceiling / luminance(texel) : 0;
}

/** The radiance of a texel up to the ceiling, with the ambient light. */
// @inline
export function dimSky(scene: Transport, texel: v128): v128 {
  if (!scene.environment) return scene.ambient;
  const kept: f32 = luminance(texel) > scene.ceiling ? scene.ceiling / luminance(texel) : 1;
  return add(scene.ambient, scale(texel, kept * scene.environment.intensity));
}

/** The rest of its radiance, which `sampleSky` draws. */
// @inline
export function brightSky(scene: Transport, texel: v128): v128 {
  return scene.brightCount ? scale(texel, brightShare(scene, texel) * scene.environment.intensity) : splat(0);
}

/** The pdf of `sampleSky`, taken to be even over a texel. */
// @inline
export function skyPdf(scene: Transport, texel: v128): f32 {
  const size = <f32>Cube.at(scene.environment.levels, 0).size;
  return (max<f32>(luminance(texel) - scene.ceiling, 0) * size * size) / (4 * totalPower(scene));
}

/** Draws a direction from the bright part of the sky, of which there must be some. */
export function sampleSky(scene: Transport, share: f32, out: SourceSample): bool {
  const start = scene.brightStarts + <usize>min(<i32>(share * <f32>SKY_STARTS), SKY_STARTS - 1) * 4;
  const entry = entryAt(load<usize>(start), load<usize>(start, 4), share * totalPower(scene));
  const power = load<f32>(entry, 4) - (entry == scene.brightTexels ? 0 : load<f32>(entry - 4));
  const environment = scene.environment;
  const cube = Cube.at(environment.levels, 0);
  const size = cube.size;
  const packed = load<i32>(entry);
  const column = packed & 0x3fff;
  const row = (packed >> 14) & 0x3fff;
  const index = ((packed >> 28) * size + row) * size + column;
  const width: f32 = 2 / <f32>size;
  const s = (<f32>column + random()) * width - 1;
  const t = (<f32>row + random()) * width - 1;
  const local = cubeDirection(packed >> 28, s, t);
  const x = xOf(local) * environment.cosine + zOf(local) * environment.sine;
  const z = zOf(local) * environment.cosine - xOf(local) * environment.sine;
  const inverse: f32 = 1 / length(local);
  const texel = withW(v128.load(cube.data + <usize>index * 12), 0);
  out.direction = scale(f32x4(x, yOf(local), z, 0), inverse);
  // Three lengths turn an area on the cube into a solid angle.
  out.weight = scale(
    brightSky(scene, texel),
    (width * width * inverse * inverse * inverse * totalPower(scene)) / power,
  );
  out.pdf = skyPdf(scene, texel);
  out.light = changetype<Light>(0);
  out.distant = true;
  return power > 0;
}
