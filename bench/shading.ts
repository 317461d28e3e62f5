import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { loadKernels, shadeBatch } from '@lambent/kernels-as';
import { bestOf, check, compileNative, type Figure, rate, scratchFile } from './harness';
import { LIGHTS, makeSurfaces, PACKED_LIGHTS, POINTS, RANGE, type Surfaces, shadeInJavaScript } from './shading-work';

const RUNS = 25;
const UNIT = 'M light evaluations/s';
const perSecond = (seconds: number): number => (POINTS * LIGHTS.length) / seconds / 1e6;

function checkAgainst(expected: Float32Array, name: string, actual: (index: number) => number): void {
  check(
    expected.every((value, i) => Math.abs(actual(i) - value) <= 1e-5 + 2e-3 * value),
    `${name} and JavaScript disagree`,
  );
}

async function timeTwoThreads(expected: Float32Array): Promise<number> {
  const count = POINTS / 2;
  const outs = [0, 1].map(() => new Float32Array(new SharedArrayBuffer(count * 12)));
  const script = JSON.stringify(new URL('shading-worker.ts', import.meta.url).href);
  const source = `import('tsx/esm/api').then(({ tsImport }) => tsImport(${script}, ${script}))`;
  const workers = outs.map(
    (out, i) => new Worker(source, { eval: true, execArgv: [], workerData: { first: i * count, count, out } }),
  );
  const seconds = await bestOf(2 * RUNS, () => {
    for (const worker of workers) worker.postMessage('shade');
    return Promise.all(workers.map((worker) => once(worker, 'message')));
  });
  await Promise.all(workers.map((worker) => worker.terminate()));
  checkAgainst(
    expected,
    'two threads',
    (i) => outs[Math.floor(i / count) % 2][Math.floor(i / POINTS) * count + (i % count)],
  );
  return seconds;
}

function timeNative({ position, normal, view, albedo, metallic, roughness }: Surfaces, expected: Float32Array): number {
  const program = compileNative(
    'shading.cpp',
    ['-O3', '-ffast-math', process.arch === 'arm64' ? '-mcpu=native' : '-march=native'],
    'g++',
  );
  const file = scratchFile('shading.f32');
  writeFileSync(
    file,
    Buffer.concat(
      [position, normal, view, albedo, metallic, roughness, PACKED_LIGHTS].map((values) => Buffer.from(values.buffer)),
    ),
  );
  const seconds = Number(execFileSync(program, [file, `${RANGE}`, `${RUNS}`]));
  const radiance = new Float32Array(new Uint8Array(readFileSync(file)).buffer);
  checkAgainst(expected, 'C', (i) => radiance[i]);
  return seconds;
}

export async function* measure(): AsyncIterable<Figure> {
  const surfaces = makeSurfaces(0, POINTS);
  const [expected, out] = [0, 1].map(() => new Float32Array(POINTS * 3));
  const kernels = await loadKernels();
  const javaScript = perSecond(await bestOf(RUNS, () => shadeInJavaScript(surfaces, expected)));
  const oneThread = perSecond(
    await bestOf(RUNS, () => shadeBatch(kernels, { model: 'urp', surfaces, lights: LIGHTS }, out)),
  );
  checkAgainst(expected, 'the kernel', (i) => out[i]);
  yield rate('URP shading, 1 thread', UNIT, oneThread, 'JavaScript', javaScript);
  yield rate('URP shading, 2 threads', UNIT, perSecond(await timeTwoThreads(expected)), 'JavaScript on 1', javaScript);
  yield rate('URP shading, 1 thread', UNIT, oneThread, 'vectorised C', perSecond(timeNative(surfaces, expected)));
}
