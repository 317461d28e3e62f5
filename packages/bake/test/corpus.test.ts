import { readFileSync } from 'node:fs';
import { render, studioLighting, toDisplay } from '@lambent/bake';
import { dot } from '@lambent/math';
import { countTriangles, needsLighting } from '@lambent/scene';
import { loadGltf } from '@lambent/scene/gltf';
import { describe, expect, test } from 'vitest';
import { corpusModels, hasShared, shared } from '../../../tests/support/files';

describe.runIf(hasShared)('the corpus', { tags: ['long'] }, () => {
  test.each(corpusModels())('%s has its listed triangles, and renders', async (name) => {
    const scene = await loadGltf(shared('corpus/gltf', name), { onWarning: () => {} });
    const row = readFileSync(shared('corpus/README.md'), 'utf8')
      .split('\n')
      .find((line) => line.includes(`gltf/${name.replaceAll('\\', '/')}`));
    expect(countTriangles(scene)).toBe(Number(row.split('|')[3].replaceAll(',', '')));
    const image = await render(
      { ...scene, ...(needsLighting(scene) && (await studioLighting())) },
      { width: 96, samples: 1, transparent: true },
    );
    expect(image.data.every((value) => value >= 0 && value < Infinity)).toBe(true);
    expect(toDisplay(image).data.filter((value, i) => i % 4 < 3 && value > 40).length).toBeGreaterThan(96);
  });

  test("generated tangents equal those that NormalTangentMirrorTest's exporter wrote", async () => {
    const path = shared('corpus/gltf/NormalTangentMirrorTest.glb');
    const stripped = Buffer.from(readFileSync(path, 'latin1').replace('"TANGENT"', '"_IGNORE"'), 'latin1');
    const [supplied, generated] = await Promise.all(
      [path, stripped].map(async (source) => (await loadGltf(source)).meshes[0].geometry),
    );
    const agreeing = supplied.indices.filter((vertex, corner) => {
      const [a, b] = [
        supplied.tangents.subarray(vertex * 4),
        generated.tangents.subarray(generated.indices[corner] * 4),
      ];
      return dot(a, b) > 0.99 && a[3] === b[3];
    });
    expect(agreeing.length / supplied.indices.length).toBeGreaterThan(0.99);
  });
});
