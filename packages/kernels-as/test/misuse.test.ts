import * as k from '@lambent/kernels-as';
import { expect, test } from 'vitest';

const cookie = { width: 1, height: 1, faces: 1, data: Float32Array.of(1) };

test.each([
  ['shadeBatch', { surfaces: {}, lights: [] }],
  ['shadeVertexBatch', {}],
  ['createTracer', []],
  ['bakeDfg'],
  ['bakeSpotCookie'],
  ['bakeAttenuation', { curve: 'urp' }],
  ['sampleAttenuationBatch', { data: Float32Array.of(1, 0) }, [0]],
  ['sampleCookieBatch', cookie, [0], [0]],
])('%s says that its kernels were not awaited', (name, ...rest) => {
  expect(() => k[name](k.loadKernels(), ...rest)).toThrow('must be the result of await loadKernels(). Await it first.');
  expect(() => k[name](undefined, ...rest)).toThrow('kernels is undefined');
});
