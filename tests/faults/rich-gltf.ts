import { dataUri, gltf, png } from '../support/gltf';

const PIXELS = await png(2, 2, [255, 0, 0, 255, 128, 128, 255, 255, 0, 255, 0, 128, 9, 9, 9, 0]);

/** A small file with a little of everything that the loader reads. */
export const richGltf = () =>
  gltf(({ view, accessor, triangle }) => {
    const map = (more = {}) => ({ index: 0, texCoord: 0, ...more });
    const surface = {
      NORMAL: accessor([0, 0, 1, 0, 0, 1, 0, 0, 1], 3),
      TEXCOORD_0: accessor([0, 0, 1, 0, 0, 1], 2),
      COLOR_0: accessor(new Uint8Array(12).fill(200), 4, { normalized: true }),
    };
    const sparse = {
      count: 1,
      indices: { bufferView: view(Uint8Array.of(1)), componentType: 5121 },
      values: { bufferView: view(Float32Array.of(0.2, 0, 0)) },
    };
    const skinned = {
      JOINTS_0: accessor(new Uint8Array(12), 4),
      WEIGHTS_0: accessor([1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0], 4),
    };
    const lightNode = (light, translation) => ({ translation, extensions: { KHR_lights_punctual: { light } } });
    return {
      extensionsUsed: [
        'KHR_lights_punctual',
        'KHR_texture_transform',
        'KHR_materials_emissive_strength',
        'EXT_mesh_gpu_instancing',
      ],
      extensions: {
        KHR_lights_punctual: {
          lights: [
            { type: 'directional', intensity: 2, color: [1, 0.9, 0.8] },
            { type: 'spot', intensity: 5, range: 9, spot: { innerConeAngle: 0.3, outerConeAngle: 0.7 } },
            { type: 'point', intensity: 1 },
          ],
        },
      },
      images: [{ uri: dataUri(PIXELS) }, { bufferView: view(Uint8Array.from(PIXELS)), mimeType: 'image/png' }],
      samplers: [{ magFilter: 9729, minFilter: 9987, wrapS: 33071, wrapT: 10497 }],
      textures: [{ source: 0, sampler: 0 }, { source: 1 }],
      materials: [
        {
          pbrMetallicRoughness: {
            baseColorFactor: [1, 0.8, 0.6, 1],
            metallicFactor: 0.2,
            roughnessFactor: 0.5,
            baseColorTexture: map({
              extensions: { KHR_texture_transform: { offset: [0.1, 0], scale: [2, 2], rotation: 0.3 } },
            }),
          },
          normalTexture: map({ index: 1, scale: 1 }),
          occlusionTexture: map({ strength: 0.5 }),
          alphaMode: 'MASK',
          alphaCutoff: 0.2,
          doubleSided: true,
        },
        {
          emissiveFactor: [1, 1, 0],
          alphaMode: 'BLEND',
          extensions: { KHR_materials_emissive_strength: { emissiveStrength: 2 } },
        },
      ],
      meshes: [
        {
          ...triangle(surface, {
            material: 0,
            indices: accessor(Uint16Array.of(0, 1, 2), 1),
            targets: [{ POSITION: accessor(Array(9).fill(0), 3, { sparse }) }],
          }),
          weights: [0.5],
        },
        triangle({}, { material: 1, mode: 5 }),
        triangle(skinned),
      ],
      cameras: [{ type: 'perspective', perspective: { yfov: 0.9, znear: 0.1, zfar: 50, aspectRatio: 1 } }],
      skins: [{ joints: [1], inverseBindMatrices: accessor([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -1, 1], 16) }],
      animations: [
        {
          samplers: [{ input: accessor([0], 1), output: accessor([0, 0, 0], 3) }],
          channels: [{ sampler: 0, target: { node: 0, path: 'translation' } }],
        },
      ],
      nodes: [
        { mesh: 0, children: [1], translation: [-0.5, -0.5, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] },
        {
          mesh: 1,
          matrix: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -0.5, 1],
          extensions: {
            EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: accessor([0.5, 0, 0, -0.5, 0.5, -0.1], 3) } },
          },
        },
        { mesh: 2, skin: 0 },
        { camera: 0, translation: [0, 0, 2] },
        lightNode(0, [0, 0, 0]),
        lightNode(1, [0, 0, 2]),
        lightNode(2, [0, 0.5, 1]),
      ],
      scene: 0,
      scenes: [{ nodes: [0, 2, 3, 4, 5, 6] }],
    };
  });
