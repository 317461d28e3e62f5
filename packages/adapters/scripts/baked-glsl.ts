// Makes the module `virtual:baked-glsl` from the renderer's own shaders, so that every engine reads a bake as Lambent does.

import { readFileSync } from 'node:fs';
import type { Options } from 'tsup';
import { chunkConstants, passConstants } from '../../renderer-webgl/src/glsl/constants';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

const PASSES = '../renderer-webgl/src/glsl/passes';
const FILES = [
  'src/shader/textures.glsl',
  `${PASSES}/lightmap.glsl`,
  `${PASSES}/probes.glsl`,
  'src/shader/entries.glsl',
];

function bakedGlsl(): string {
  const constants = new Map(
    [...(chunkConstants() + passConstants()).matchAll(/^#define (\w+) (.+)$/gm)].map(([, name, value]) => [
      name,
      value,
    ]),
  );
  const unturned = readFileSync(`${PASSES}/environment.glsl`, 'utf8').match(/^vec3 unturned[^}]+\}\n/m)?.[0];
  return [unturned, ...FILES.map((path) => readFileSync(path, 'utf8'))]
    .join('')
    .replace(/\/\/.*/g, '')
    .replace(/^\w+ \w+(\[\d+\])?;/gm, 'global $&')
    .replace(/\b[A-Z_]{4,}\b/g, (name) => constants.get(name) ?? name)
    .replace(/^\s+/gm, '');
}

export const bakedGlslModule: Plugin = {
  name: 'baked-glsl',
  setup(build) {
    build.onResolve({ filter: /^virtual:baked-glsl$/ }, ({ path }) => ({ path, namespace: 'baked-glsl' }));
    build.onLoad({ filter: /.*/, namespace: 'baked-glsl' }, () => ({ contents: bakedGlsl(), loader: 'text' }));
  },
};
