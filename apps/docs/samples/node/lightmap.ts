import { writeFile } from 'node:fs/promises';
import { bakeLightmap } from '@lambent/bake';
import { loadGltfToBake } from '@lambent/scene/baked-gltf';

const model = await loadGltfToBake('room.glb');
const { meshes, pages, scene } = await bakeLightmap(model.scene, { size: 256, moving: model.moving });
await writeFile('lit.glb', model.encode(meshes, { lightmap: pages, scene }));
