import { axisAngle, compose, multiplyMatrices, normalize, normalMatrix } from '@lambent/math';
import { mat3, mat4 } from 'gl-matrix';
import { bestOf, check, type Figure, rate } from './harness';

const COUNT = 1024;
const ROUNDS = 1000;
const RUNS = 15;

const models = Array.from({ length: COUNT }, (_, i) =>
  compose([i, 2, 3], axisAngle(normalize([1, i, 2]), i), [1 + i / COUNT, 2, 0.5], new Float32Array(16)),
);

/** Each has a loop of its own, so that V8 can inline the one function that it calls. */
const WORKS: Record<string, { size: number; loops: ((outs: Float32Array[]) => void)[] }> = {
  multiplyMatrices: {
    size: 16,
    loops: [
      (outs) => {
        for (let i = 0; i < COUNT; i++) multiplyMatrices(models[i], models[COUNT - 1 - i], outs[i]);
      },
      (outs) => {
        for (let i = 0; i < COUNT; i++) mat4.multiply(outs[i], models[i], models[COUNT - 1 - i]);
      },
    ],
  },
  normalMatrix: {
    size: 9,
    loops: [
      (outs) => {
        for (let i = 0; i < COUNT; i++) normalMatrix(models[i], outs[i]);
      },
      (outs) => {
        for (let i = 0; i < COUNT; i++) mat3.normalFromMat4(outs[i], models[i]);
      },
    ],
  },
};

export async function* measure(): AsyncIterable<Figure> {
  for (const [name, { size, loops }] of Object.entries(WORKS)) {
    const results = loops.map(() => models.map(() => new Float32Array(size)));
    const rates: number[] = [];
    for (const [index, loop] of loops.entries()) {
      const seconds = await bestOf(RUNS, () => {
        for (let round = 0; round < ROUNDS; round++) loop(results[index]);
      });
      rates.push((COUNT * ROUNDS) / seconds / 1e6);
    }
    const [ours, theirs] = results.map((outs) => outs.flatMap((out) => [...out]));
    check(
      ours.every((value, i) => Math.abs(value - theirs[i]) <= 1e-5 * (1 + Math.abs(value))),
      `${name} differs from gl-matrix`,
    );
    yield rate(name, 'M calls/s', rates[0], 'gl-matrix', rates[1]);
  }
}
