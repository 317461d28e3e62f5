import { prefilter } from '@lambent/bake';
import { compose } from '@lambent/math';
import { sphere } from '@lambent/scene';
import { paintPanorama } from './panoramas';
import { frontScene } from './scenes';

/** White balls of ten roughnesses by ten metalnesses, under a uniform sky of radiance 2. */
export async function whiteFurnace() {
  const environment = await prefilter(
    paintPanorama(64, () => [2, 2, 2]),
    { size: 64 },
  );
  const geometry = sphere(0.095);
  const meshes = Array.from({ length: 100 }, (_, i) => ({
    geometry,
    material: { roughness: (i % 10) / 9, metallic: Math.floor(i / 10) / 9 },
    matrix: compose([(i % 10) / 5 - 0.9, Math.floor(i / 10) / 5 - 0.9, 0]),
  }));
  return frontScene(meshes, { environment });
}
