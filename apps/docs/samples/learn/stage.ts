// What the samples of the Learn pages start from. They import it last, so that it stays out of what a page shows.

import { createRenderer } from '@lambent/renderer-webgl';
import { loadGltf } from '@lambent/scene/gltf';

export const scene = await loadGltf('room.glb');
export const mesh = scene.meshes[1];
export const renderer = await createRenderer(document.body.appendChild(document.createElement('canvas')));
