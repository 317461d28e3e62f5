import { box, plane } from '@lambent/scene';
import { gltf } from './gltf';

export const primitiveOf = ({ accessor }, { positions, normals, indices }, material) => ({
  attributes: { POSITION: accessor(positions, 3, boundsOf(positions)), NORMAL: accessor(normals, 3) },
  indices: accessor(indices, 1),
  material,
});

/** A floor with a red crate, a sun and a lamp, as a glTF file. `more` may add to it. */
export const roomGltf = (more = () => ({})) =>
  gltf((helpers) => {
    const primitive = (shape, material) => primitiveOf(helpers, shape, material);
    const matte = (baseColorFactor) => ({
      pbrMetallicRoughness: { baseColorFactor, metallicFactor: 0, roughnessFactor: 1 },
    });
    const json = {
      extensionsUsed: ['KHR_lights_punctual'],
      extensions: {
        KHR_lights_punctual: {
          lights: [
            { type: 'directional', intensity: 2 },
            { type: 'point', intensity: 3 },
          ],
        },
      },
      materials: [matte([0.8, 0.8, 0.8, 1]), matte([0.8, 0.3, 0.2, 1])],
      meshes: [{ primitives: [primitive(plane(6), 0)] }, { primitives: [primitive(box(1), 1)] }],
      nodes: [
        { mesh: 0 },
        { mesh: 1, translation: [0.6, 0.5, 0] },
        { rotation: [-0.5, 0.5, 0, Math.SQRT1_2], extensions: { KHR_lights_punctual: { light: 0 } } },
        { translation: [-1, 2, 1], extensions: { KHR_lights_punctual: { light: 1 } } },
      ],
      scenes: [{ nodes: [0, 1, 2, 3] }],
    };
    return { ...json, ...more(json, helpers) };
  });

function boundsOf(positions) {
  const [min, max] = [Math.min, Math.max].map((pick) =>
    [0, 1, 2].map((c) => pick(...positions.filter((_, i) => i % 3 === c))),
  );
  return { min, max };
}
