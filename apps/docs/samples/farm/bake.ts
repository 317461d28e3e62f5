import { writeFile } from 'node:fs/promises';
import { bakeLightmap } from '@lambent/bake';
import { connectFarm } from '@lambent/farm';
import { loadGltfToBake } from '@lambent/scene/baked-gltf';

const model = await loadGltfToBake('room.glb');
const farm = await connectFarm(process.env.LAMBENT_FARM ?? 'redis://localhost');
try {
  const { meshes, pages, scene } = await bakeLightmap(model.scene, { size: 64, moving: model.moving, farm });
  await writeFile('lit.glb', model.encode(meshes, { lightmap: pages, scene }));
} finally {
  await farm.close();
}
