import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { decodeExr } from '@lambent/scene/exr';
import { loadGltf } from '@lambent/scene/gltf';
import { expect, test } from 'vitest';
import { lambent } from '../../../tests/support/cli';
import { fixture, scratchFolder } from '../../../tests/support/files';
import { withLuminaires, withVariants } from '../../../tests/support/gltf';

const inScratch = scratchFolder();

function rendered(scene, ...flags) {
  const { status, stderr } = lambent('render', scene, '-o', inScratch('out.exr'), '--size', '9x9', ...flags);
  expect(status, stderr).toBe(0);
  return decodeExr(readFileSync(inScratch('out.exr')));
}

test('--variant chooses the materials, and an unknown name lists those that there are', () => {
  writeFileSync(inScratch('chair.gltf'), JSON.stringify(withVariants()));
  const { data, channels } = rendered(inScratch('chair.gltf'), '--sky', 0, '--variant', 'Deep sea');
  expect([0, 1, 2].map((c) => data.some((value, i) => i % channels === c && value > 0))).toEqual([false, false, true]);
  const { status, stderr } = lambent(
    'render',
    inScratch('chair.gltf'),
    '-o',
    inScratch('none.png'),
    '--variant',
    'Red',
  );
  expect(status).toBe(1);
  expect(stderr).toContain('no variant "Red". Choose from "Forest", "Deep sea".');
});

test('glass-window.gltf gives 0.92 to 0.96 lux, live and baked', () => {
  expect(
    lambent('bake', 'lightmap', fixture('glass-window.gltf'), '-o', inScratch('lit.glb'), '--size', 64).status,
  ).toBe(0);
  for (const scene of [fixture('glass-window.gltf'), inScratch('lit.glb')]) {
    const { data, channels } = rendered(scene, '--model', 'lambert');
    const lux = (Math.PI * data[40 * channels]) / 0.5;
    expect(lux).toBeGreaterThan(0.92);
    expect(lux).toBeLessThan(0.96);
  }
});

test('a baked file holds its IES files', async () => {
  const { json, text } = withLuminaires();
  writeFileSync(inScratch('lamp.gltf'), JSON.stringify(json));
  writeFileSync(inScratch('lamp.ies'), text);
  expect(lambent('bake', 'lightmap', inScratch('lamp.gltf'), '-o', inScratch('lamp.glb'), '--size', 16).status).toBe(0);
  const before = await loadGltf(inScratch('lamp.gltf'));
  rmSync(inScratch('lamp.ies'));
  expect((await loadGltf(inScratch('lamp.glb'))).lights).toMatchObject(before.lights);
});
