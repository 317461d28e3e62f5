import {
  clamp,
  environmentIrradiance,
  identity,
  incidentLight,
  luminance,
  resolveLight,
  transformPoint,
} from '@lambent/math';
import type { Scene } from './scene';

const MAX_READINGS = 256;
const MAX_LIGHT_READINGS = 65536;

/** This share of the readings is kept below white. */
const METERED_SHARE = 0.8;

/**
 * The stops of exposure at which a well-lit white surface reads about 1. It meters the light at a few vertices
 * and knows nothing of shadows, so it is a starting point for a real-time view.
 */
export function estimateExposure({ meshes, lights, ambient, environment }: Scene): number {
  const resolved = lights.map(resolveLight);
  const sky = luminance(ambient) + (environment ? luminance(environmentIrradiance(environment, [0, 1, 0])) : 0);
  const count = meshes.length && Math.min(MAX_READINGS, Math.ceil(MAX_LIGHT_READINGS / (lights.length + 1)));
  const readings = Float64Array.from({ length: count }, (_, i) => {
    const { geometry, material, matrix = identity() } = meshes[Math.floor((i * meshes.length) / count)];
    // Steps of the golden ratio visit a mesh's vertices evenly.
    const at = 3 * Math.floor(((i * 0.618034) % 1) * (geometry.positions.length / 3));
    const position = transformPoint(matrix, geometry.positions.subarray(at, at + 3));
    const { lightmap } = material;
    const uvs = lightmap?.holdsLights && geometry.uvs?.[lightmap.uvSet ?? 1];
    if (uvs) {
      const [x, y] = [lightmap.width, lightmap.height].map((side, c) =>
        clamp(Math.floor(uvs[(2 * at) / 3 + c] * side), 0, side - 1),
      );
      return luminance(lightmap.data.subarray(3 * (y * lightmap.width + x))) / Math.PI;
    }
    const lux = resolved.map(
      (light) => luminance(light.color) * light.intensity * incidentLight(light, position).attenuation,
    );
    // A surface faces the brightest light at best, and takes a quarter of the rest, as a sphere does.
    const brightest = lux.reduce((a, b) => Math.max(a, b), 0);
    return sky + (brightest + (lux.reduce((a, b) => a + b, 0) - brightest) / 4) / Math.PI;
  })
    .filter((reading) => reading > 0)
    .sort();
  return 0 - Math.log2(readings[Math.floor(readings.length * METERED_SHARE)] ?? 1);
}
