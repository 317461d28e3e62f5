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

/** Four balls with these layers, smooth and rough, of non-metal and half metal, under a uniform sky of radiance 2. */
export function layeredFurnace(layers) {
  const geometry = sphere(0.45, 24);
  const meshes = [0, 1, 2, 3].map((i) => ({
    geometry,
    material: { ...layers, roughness: i & 1 ? 0.7 : 0, metallic: (i >> 1) / 2 },
    matrix: compose([(i & 1) - 0.5, (i >> 1) - 0.5, 0]),
  }));
  const cube = (size) => ({ size, data: new Float32Array(18 * size * size).fill(2) });
  return frontScene(meshes, { environment: { levels: [cube(2), cube(1)], irradiance: cube(1) } });
}
