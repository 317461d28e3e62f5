import type { World } from '@lambent/kernels-as/internal';
import { Enclosures, mayBeShell } from '@lambent/scene/internal';

/** A world's meshes, with no shadow from a backdrop, and the shell of each light that is shut in one. */
export function openEnclosures({ meshes, lights }: Pick<World, 'meshes' | 'lights'>): Pick<World, 'meshes' | 'shells'> {
  // Whatever is self-lit may be a shell too.
  if (!meshes.some(mayBeShell)) return { meshes };
  const enclosures = new Enclosures(meshes, lights);
  return {
    meshes: meshes.map((mesh) => (enclosures.backdrops.has(mesh) ? { ...mesh, castShadows: 'off' } : mesh)),
    shells: lights.map((light) => (light.castShadows === false ? undefined : enclosures.shellOf(light))),
  };
}
