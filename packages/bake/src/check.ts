import { type Geometry, type Material, resolveLight, resolveMaterial } from '@lambent/math';
import { checkGeometry, checkMesh } from '@lambent/math/internal';
import type { Scene } from '@lambent/scene';
import { checkScene } from '@lambent/scene/internal';

/** Checks each part of a scene before a job sorts or leaves out any, so that a message gives the part's own index. */
export function checkParts(scene: Scene): void {
  const { meshes, lights } = checkScene(scene);
  const seen = new Set<Geometry | Material>();
  for (const [index, mesh] of meshes.entries()) {
    checkMesh(mesh, index);
    if (!seen.has(mesh.geometry)) checkGeometry(mesh.geometry, mesh.name, index);
    if (!seen.has(mesh.material)) resolveMaterial(mesh.material, index);
    seen.add(mesh.geometry).add(mesh.material);
  }
  lights.forEach(resolveLight);
}
