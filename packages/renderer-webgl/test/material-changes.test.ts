// The renderer must notice a change to every row of math's material table.

import { compose, MATERIAL_MAPS, MATERIAL_PROPERTIES, resolveTexture } from '@lambent/math';
import { paintImage } from '@lambent/scene';
import { expect, test } from 'vitest';
import { useGpu } from '../../../tests/support/gpu';
import { frontScene, wall } from '../../../tests/support/scenes';

const gpu = useGpu('swiftshader');

const image = (blue) => paintImage(16, 16, (u, v) => [u * u, 0.2 + 0.7 * v, blue, 0.5 + u / 2]);

/** What else a material needs for a property to show in these pictures. */
const SHOWN_WITH = {
  model: {},
  baseColor: {},
  opacity: { alphaMode: 'blend' },
  metallic: {},
  roughness: {},
  specular: {},
  emissive: {},
  normalScale: { normalMap: { image: image(1) } },
  occlusionStrength: { occlusionMap: { image: image(1) } },
  alphaMode: { opacity: 0.25 },
  alphaCutoff: { alphaMode: 'mask', opacity: 0.4 },
  doubleSided: {},
};

function otherValue({ type, default: value, choices, min = 0 }) {
  return { number: min + 0.3, color: [0.2, 0.4, 0.6], flag: !value, choice: choices?.find((each) => each !== value) }[
    type
  ];
}

/**
 * Makes each edit in place, at its path in the material. For each, it tells whether the material was uploaded again,
 * whether the picture changed, and whether it is the picture of a material that was made that way from the start.
 */
function applyEdits(material, edits) {
  // The wall leaves the last column of pixels to a square that faces away.
  const front = wall({ baseColor: [0.8, 0.5, 0.3], ...material }, 0, { matrix: compose([-0.5, 0, 0]) });
  front.geometry.uvs.push(front.geometry.uvs[0].map((value) => 1 - value));
  const facingAway = { ...front, matrix: [-0.25, 0, 0, 0, 0, 0.25, 0, 0, 0, 0, -1, 0, 0.75, 0.75, 1, 1] };
  const scene = frontScene([front, facingAway], { ambient: [1, 0.5, 0.25] });
  return gpu.run(
    async ([scene, edits]) => {
      globalThis.opened ??= await lambent.open({ width: 4, path: 'vertex-lit' });
      const { gl, renderer } = opened;
      const draw = async (shown) => {
        const calls = lambent.callsTo(gl, 'bufferData', () => renderer.render(shown));
        const uploads = calls.filter(([target]) => target === gl.UNIFORM_BUFFER).length;
        return { uploads, picture: (await renderer.readLinear()).data.join() };
      };
      const results = [];
      await draw(scene);
      for (const [path, value] of edits) {
        const before = await draw(scene);
        path.slice(0, -1).reduce((owner, key) => owner[key], scene.meshes[0].material)[path.at(-1)] = value;
        const after = await draw(scene);
        const fresh = await draw(structuredClone(scene));
        results.push({
          path: path.join('.'),
          uploaded: after.uploads > before.uploads,
          shown: after.picture !== before.picture,
          asIfNew: after.picture === fresh.picture,
        });
      }
      return results;
    },
    [scene, edits],
  );
}

const noticed = (edits, rest) =>
  edits.map(([path]) => ({ path: path.join('.'), uploaded: true, asIfNew: true, ...rest }));

test.each(Object.entries(MATERIAL_PROPERTIES))(
  'setting %s, editing it and removing it are noticed',
  async (name, row) => {
    const edits = [[[name], otherValue(row)], ...(row.type === 'color' ? [[[name, 2], 0.9]] : []), [[name], undefined]];
    expect(await applyEdits(SHOWN_WITH[name], edits)).toMatchObject(
      noticed(edits, SHOWN_WITH[name] && { shown: true }),
    );
  },
);

test.each(Object.entries(MATERIAL_MAPS))(
  'adding %s, changing its image and removing it are noticed',
  async (name, row) => {
    const material = {
      emissive: [1, 1, 1],
      metallic: 0.5,
      ...(row.requires && { [row.requires]: otherValue(MATERIAL_PROPERTIES[row.requires]) }),
    };
    const edits = [
      [[name], { image: image(1) }],
      [[name, 'image'], paintImage(16, 16, () => [0.2, 0.3, 0.9])],
      [[name, 'image', 'data'], image(0.7).data],
      [
        [name, 'transform'],
        [0, 1, 1, 0, 0, 0],
      ],
      [[name], undefined],
    ];
    // The parity of layers, in the root's tests, shows that each of their maps changes the picture.
    expect(await applyEdits(material, edits)).toMatchObject(noticed(edits, row.layer ? {} : { shown: true }));
  },
);

test('a change to each field of a texture is noticed', async () => {
  const values = {
    image: image(0.5),
    uvSet: 1,
    transform: [1.7, 0, 0, 1.7, 0.1, 0],
    wrapU: 'mirror',
    wrapV: 'clamp',
    magFilter: 'nearest',
    minFilter: 'nearest',
    mipFilter: 'none',
  };
  const baseColorMap = { image: image(1) };
  const edits = Object.keys(resolveTexture(baseColorMap)).map((field) => [['baseColorMap', field], values[field]]);
  expect(await applyEdits({ baseColorMap }, edits)).toMatchObject(noticed(edits));
});
