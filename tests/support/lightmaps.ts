import { bakeLightmap, bakeOcclusion } from '@lambent/bake';
import { createTracer, loadKernels } from '@lambent/kernels-as';
import { addScaled, cross, dot, identity, isMirrored, scale, subtract, transformPoint } from '@lambent/math';
import { sampleBilinear } from '@lambent/math/internal';
import { loadGltfToBake } from '@lambent/scene/baked-gltf';
import { validateBytes } from 'gltf-validator';
import { expect } from 'vitest';

const kernels = await loadKernels();

/** Returns the filtered irradiance of a baked scene at the point of a surface that has this normal. */
export function irradianceProbe({ meshes }, gap = 1e-3) {
  const tracer = createTracer(kernels, meshes);
  return (position, normal) => {
    const hit = tracer.intersect({
      origins: new Float32Array(addScaled(position, normal, gap)),
      directions: new Float32Array(scale(normal, -1)),
    });
    const { geometry, lightmap, matrix = identity() } = meshes[hit.mesh[0]];
    const corners = geometry.indices.subarray(3 * hit.triangle[0]);
    const [a, b, c] = [0, 1, 2].map((i) => transformPoint(matrix, geometry.positions.subarray(3 * corners[i])));
    const back = dot(cross(subtract(b, a), subtract(c, a)), normal) < 0 !== isMirrored(matrix);
    const uvs = (back && geometry.backUvs) || geometry.uvs[lightmap.uvSet ?? 1];
    const weights = [1 - hit.u[0] - hit.v[0], hit.u[0], hit.v[0]];
    const [u, v] = [0, 1].map((c) =>
      weights.reduce((sum, weight, i) => sum + weight * uvs[2 * corners[i] + c], lightmap.offset?.[c] ?? 0),
    );
    const { width, height, data } = lightmap;
    return sampleBilinear(data, width, height, [u, v], 'clamp', 'clamp', [0, 0, 0]);
  };
}

/** A geometry that faces the other way. */
export function insideOut(geometry) {
  return { ...geometry, indices: geometry.indices.toReversed(), normals: geometry.normals.map((value) => -value) };
}

export async function expectValidGlb(bytes) {
  const { issues } = await validateBytes(new Uint8Array(bytes), { maxIssues: 0 });
  expect(issues.messages.filter(({ severity }) => severity === 0).slice(0, 5)).toEqual([]);
}

/** A small bake of a file, as a GLB that the validator has passed. `target` is `lightmap`, `unlit` or `occlusion`. */
export async function bakedGlb(source, target = 'lightmap', { ambient = [0, 0, 0], ...options } = {}) {
  const { scene, moving, encode } = await loadGltfToBake(source, { onWarning: () => {} });
  scene.ambient = ambient;
  const settings = { size: 32, samples: 4, threads: 1, moving, ...options };
  const baked = await (target === 'occlusion'
    ? bakeOcclusion(scene, settings)
    : bakeLightmap(scene, { ...settings, unlit: target === 'unlit' }));
  const glb = encode(baked.meshes, { [target]: baked.image ?? baked[target], scene: baked.scene });
  await expectValidGlb(glb);
  return glb;
}

export const jsonOf = (glb) => JSON.parse(Buffer.from(glb).subarray(20, 20 + Buffer.from(glb).readUInt32LE(12)));
