// Lists for choosing a source by its power. An entry is an item and the total power up to its end.

import { Cube, Environment, SOURCE_ENTRY_BYTES } from '../../build/shared';
import { cubeDirection, texelCentre } from '../environment/cube';
import { dot, length, luminance } from '../vector';

// @inline
export function totalOf(list: usize, count: i32): f32 {
  return load<f32>(list + <usize>count * SOURCE_ENTRY_BYTES - 4);
}

/** The entry in which a share of the total power falls. */
export function entryAt(list: usize, count: i32, share: f32): usize {
  const wanted = share * totalOf(list, count);
  let first = list;
  for (let left = <usize>count; left > 1; left -= left >> 1) {
    const middle = first + (left >> 1) * SOURCE_ENTRY_BYTES;
    first = load<f32>(middle - 4) <= wanted ? middle : first;
  }
  return first;
}

// @inline
export function powerBefore(list: usize, entry: usize): f32 {
  return entry == list ? 0 : load<f32>(entry - 4);
}

/** Lists the texels of an environment that are brighter than `ceiling`, and returns their number. With no `out` it only counts. */
export function listBrightTexels(environment: Environment, ceiling: f32, out: usize): i32 {
  const cube = Cube.at(environment.levels, 0);
  const size = cube.size;
  let count = 0;
  let total: f64 = 0;
  for (let texel = 0; texel < 6 * size * size; texel++) {
    const excess = luminance(v128.load(cube.data + <usize>texel * 12)) - ceiling;
    if (excess <= 0) continue;
    const direction = cubeDirection(0, texelCentre(texel % size, size), texelCentre((texel / size) % size, size));
    total += excess / (dot(direction, direction) * length(direction));
    if (out) {
      store<i32>(out + <usize>count * SOURCE_ENTRY_BYTES, texel);
      store<f32>(out + <usize>count * SOURCE_ENTRY_BYTES, <f32>total, 4);
    }
    count++;
  }
  return count;
}
