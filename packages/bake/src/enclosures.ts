import type { World } from '@lambent/kernels-as';
import { findBackdrops, findShell, mayBeShell, PieceCache, withBoxes } from '@lambent/scene/enclosures';

/** A world's meshes, with no shadow from a backdrop, and the shell of each light that is shut in one. */
export function openEnclosures({ meshes, lights }: Pick<World, 'meshes' | 'lights'>): Pick<World, 'meshes' | 'shells'> {
  // Whatever is self-lit may be a shell too.
  if (!meshes.some(mayBeShell)) return { meshes };
  const boxed = withBoxes(meshes);
  const backdrops = findBackdrops(boxed);
  const inside = boxed.filter(({ source }) => !backdrops.has(source));
  const positions = lights.map(({ type, position = [0, 0, 0] }) => (type === 'directional' ? undefined : position));
  const lamps = positions.filter((position) => position !== undefined);
  const cache = new PieceCache();
  return {
    meshes: meshes.map((mesh) => (backdrops.has(mesh) ? { ...mesh, castShadows: 'off' } : mesh)),
    shells: positions.map((position, i) =>
      position && lights[i].castShadows !== false ? findShell(position, inside, lamps, cache) : undefined,
    ),
  };
}
