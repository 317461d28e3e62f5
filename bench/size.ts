// The least program that draws a shadowed, lit ball with each renderer.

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

function kilobytes(contents: string): number {
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: inRepository('bench') },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    logLevel: 'error',
  }).outputFiles;
  check(
    text.includes('#version 300 es') && !/\bimport\(/.test(text),
    'a bundle lacks its shaders, or loads more code later',
  );
  return gzipSync(text, { level: 9 }).length / 1000;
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
