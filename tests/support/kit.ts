// A small level that has each thing that a baked file must carry: copies, instances, two lit sides and mixed light.

import { bakeLightmap } from '@lambent/bake';
import { box, quad } from '@lambent/scene';
import { loadGltfToBake } from '@lambent/scene/baked-gltf';
import { bytesOf } from './gltf';
import { primitiveOf, roomGltf } from './room';

export const kitGltf = () =>
  roomGltf((json, helpers) => {
    const matte = (color) => ({
      pbrMetallicRoughness: { baseColorFactor: [...color, 1], metallicFactor: 0, roughnessFactor: 0.6 },
    });
    json.materials.push(matte([0.2, 0.4, 0.8]), { ...matte([0.7, 0.7, 0.3]), doubleSided: true });
    json.meshes.push(
      ...[box(0.5), quad(1.5, 1)].map((shape, i) => ({ primitives: [primitiveOf(helpers, shape, 2 + i)] })),
    );
    const attributes = { TRANSLATION: helpers.accessor([-2, 0.25, 2, -0.5, 0.25, 2, -0.4, 0.25, 0, 2, 0.25, 2], 3) };
    const added = [
      ...[-2, -0.5, 2].map((x) => ({ mesh: 1, translation: [x, 0.5, -2] })),
      { name: 'Cubes', mesh: 2, extensions: { EXT_mesh_gpu_instancing: { attributes } } },
      { mesh: 3, translation: [2, 0.6, 0.8], rotation: [0, 1, 0, 0] },
    ];
    for (const node of added) json.scenes[0].nodes.push(json.nodes.push(node) - 1);
    return { extensionsUsed: [...json.extensionsUsed, 'EXT_mesh_gpu_instancing'] };
  });

/** It has a sky, and a lamp that is on no node and casts no shadow. */
export async function bakedKit(options = {}, atlas = {}) {
  const { scene, encode } = await loadGltfToBake(bytesOf(kitGltf()));
  scene.ambient = [0.1, 0.15, 0.2];
  scene.lights.push({
    type: 'spot',
    position: [0, 3, 2],
    direction: [0.2, -1, 0],
    intensity: 6,
    color: [0.2, 1, 0.2],
    bake: 'mixed',
    castShadows: false,
  });
  const baked = await bakeLightmap(scene, { size: 128, samples: 16, ...options });
  return encode(baked.meshes, { lightmap: baked.pages, scene: baked.scene, ...atlas });
}

export const KIT_VIEW = { from: [1, 5, 6], to: [0, 0, 0.3], fovY: 0.7 };
