import type { Material, Mesh } from '@lambent/math';
import { emitsLight } from '@lambent/math/internal';
import type { Kernels } from '../kernels';
import { layoutOf } from '../layout';
import * as RECORDS from '../records';
import type { Arena, RecordValues } from '../runtime/arena';
import type { Bvh } from './bvh';
import { placeTree } from './light-trees';
import type { Textures } from './textures';

/** Lists the patches of surface that emit. It loads their maps, and with them all textures that have been requested. */
export function placeEmitters(
  kernels: Kernels,
  arena: Arena,
  textures: Textures,
  meshes: readonly Mesh[],
  { leaves, leafCount }: Bvh,
): RecordValues<'Transport'> {
  const { buildPyramid, pyramidBytes, listEmitters } = kernels.call;
  for (const material of new Set(meshes.map((mesh) => mesh.material))) {
    if (emitsLight(material)) textures.request(material.emissiveMap, 'sharpest');
  }
  textures.load();
  return kernels.scoped((temporary) => {
    const placeGuide = ({ emissiveMap, baseColorMap, alphaMode = 'opaque' }: Material): number => {
      // A cut-out with no emissive map shines where it is opaque.
      const texture = emissiveMap ?? (alphaMode === 'opaque' ? undefined : baseColorMap);
      if (!texture) return 0;
      const { image } = texture;
      const guide = { map: textures.place(texture, 'srgb'), alpha: !emissiveMap };
      const placePyramid = (): number => {
        const pyramid = temporary.allocate(pyramidBytes(image.width, image.height));
        buildPyramid(temporary.record(RECORDS.EmissionGuide, { ...guide, pyramid }));
        return pyramid;
      };
      const pyramid = temporary.once(image, placePyramid, guide.alpha ? 'alpha' : 'luminance');
      return temporary.record(RECORDS.EmissionGuide, { ...guide, pyramid });
    };
    const guides = temporary.copy(
      Uint32Array.from(meshes, ({ material }) =>
        temporary.once(material, () => (emitsLight(material) ? placeGuide(material) : 0)),
      ),
    );
    const patchCount = listEmitters(leaves, leafCount, guides, 0, 0);
    const patches = arena.allocate(layoutOf(RECORDS.Patch).bytes * patchCount);
    const bounds = temporary.allocate(layoutOf(RECORDS.SourceBounds).bytes * patchCount);
    listEmitters(leaves, leafCount, guides, patches, bounds);
    return { patches, patchCount, emitterTree: placeTree(kernels, arena, bounds, patchCount) };
  });
}
