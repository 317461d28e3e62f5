import { writeFile } from 'node:fs/promises';
import { loadEnvironment, render, toDisplay } from '@lambent/bake';
import { loadGltf } from '@lambent/scene/gltf';
import { encodePng } from '@lambent/scene/png';

const scene = await loadGltf('room.glb');
scene.environment = await loadEnvironment('sky.hdr');
const radiance = await render(scene, { width: 640, signal: AbortSignal.timeout(60_000) });
await writeFile('room.png', encodePng(toDisplay(radiance)));
