// The least program that draws a shadowed, lit ball with each renderer.

import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { check, cost, type Figure, inRepository } from './harness';

const LAMBENT = `
import { createRenderer } from '@lambent/renderer-webgl';
import { createScene, plane, sphere } from '@lambent/scene';
const meshes = [plane(9), sphere(1)].map((geometry) => ({ geometry, material: { roughness: 0.5 } }));
const lights = [{ type: 'directional' }, { type: 'point', position: [0, 3, 0] }, { type: 'spot' }];
const camera = { type: 'perspective', position: [0, 1, 5], direction: [0, 0, -1], fovY: 1 };
(await createRenderer(document.querySelector('canvas'))).render(createScene({ meshes, lights }), camera);`;

const THREE = `
import { DirectionalLight, Mesh, MeshStandardMaterial, PerspectiveCamera, PlaneGeometry, PointLight, Scene, SphereGeometry, SpotLight, WebGLRenderer } from 'three';
const meshes = [new PlaneGeometry(9, 9), new SphereGeometry(1)].map((shape) => new Mesh(shape, new MeshStandardMaterial({ roughness: 0.5 })));
const parts = [...meshes, new DirectionalLight(), new PointLight(), new SpotLight()];
const renderer = new WebGLRenderer({ canvas: document.querySelector('canvas') });
renderer.shadowMap.enabled = true;
renderer.render(new Scene().add(...parts.map((part) => Object.assign(part, { castShadow: true, receiveShadow: true }))), new PerspectiveCamera());`;

/** The size of what a page loads at once. Chunks that are fetched on first use are left out. */
function kilobytes(contents: string): number {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents, resolveDir: inRepository('bench') },
    bundle: true,
    minify: true,
    format: 'esm',
    splitting: true,
    metafile: true,
    outdir: 'out',
    write: false,
    logLevel: 'error',
  });
  const loaded = new Set(['out/stdin.js']);
  for (const name of loaded)
    for (const { path, kind } of metafile.outputs[name].imports) if (kind === 'import-statement') loaded.add(path);
  const texts = outputFiles.filter(({ path }) => loaded.has(`out/${basename(path)}`)).map(({ text }) => text);
  check(texts.join('').includes('#version 300 es'), 'a bundle lacks its shaders');
  return texts.reduce((sum, text) => sum + gzipSync(text, { level: 9 }).length / 1000, 0);
}

export async function* measure(): AsyncIterable<Figure> {
  yield cost(
    'A lit scene with its renderer and kernels, minified and gzipped',
    'kB',
    kilobytes(LAMBENT),
    'three.js',
    kilobytes(THREE),
  );
}
