import { type Deformation, deform, type Geometry, type Mesh } from '@lambent/math';
import { label } from '@lambent/math/internal';
import { entryOf } from '../entry';

/** Meshes as the CPU takes them: without those that are not visible, and with each deformation made into geometry. */
export function posedMeshes<List extends readonly Mesh[]>(meshes: List): List | Mesh[] {
  if (!meshes.some(({ visible, deformation }) => visible === false || deformation)) return meshes;
  const geometries = new Map<Deformation, Geometry>();
  return meshes.flatMap((mesh, index) => {
    const { visible, deformation, name } = mesh;
    if (visible === false) return [];
    if (!deformation) return mesh;
    const geometry = entryOf(geometries, deformation, () => deform(deformation, label('mesh', name, index)));
    return { ...mesh, geometry, deformation: undefined };
  });
}
