import {
  checkChoice,
  checkGeometry,
  checkVector,
  type Geometry,
  identity,
  isMirrored,
  kDielectricSpec,
  label,
  type Mesh,
  normalMatrix,
  type ReadonlyMat,
  type ResolvedMaterial,
  resolveMaterial,
  SHADING_MODELS,
  SHADOW_CASTING,
  type Vec3,
} from '@lambent/math';
import type { Kernels } from '../kernels';
import { MESH_FLAGS } from '../layout';
import type { Arena } from '../runtime/arena';
import { placeTexture } from './textures';

function placeMaterial(kernels: Kernels, arena: Arena, material: ResolvedMaterial): number {
  const { specular, lightmap } = material;
  return arena.record('Material', {
    baseColor: [...material.baseColor, material.opacity],
    specular: specular ?? kDielectricSpec,
    emissive: material.model === 'unlit' ? undefined : material.emissive,
    model: SHADING_MODELS.indexOf(material.model),
    metallic: specular ? 0 : material.metallic,
    roughness: material.roughness,
    normalScale: material.normalScale,
    occlusionStrength: material.occlusionStrength,
    alphaCutoff: material.alphaCutoff,
    baseColorMap: placeTexture(kernels, arena, material.baseColorMap, 'srgb'),
    metallicRoughnessMap: placeTexture(kernels, arena, material.metallicRoughnessMap, 'linear'),
    specularGlossinessMap: placeTexture(kernels, arena, specular && material.specularGlossinessMap, 'srgb'),
    normalMap: placeTexture(kernels, arena, material.normalMap, 'linear'),
    occlusionMap: placeTexture(kernels, arena, material.occlusionMap, 'linear'),
    emissiveMap: placeTexture(kernels, arena, material.emissiveMap, 'srgb'),
    lightmap:
      lightmap &&
      arena.once(lightmap.data, () => arena.record('Grid', { ...lightmap, data: arena.copyRgb(lightmap.data) })),
    lightmapUvSet: lightmap?.uvSet ?? 1,
    holdsLights: lightmap?.holdsLights,
    holdsSky: lightmap?.holdsSky,
  });
}

function placeGeometry(arena: Arena, geometry: Geometry, meshName: string | undefined): number {
  checkGeometry(geometry, meshName);
  const { indices, uvs = [] } = geometry;
  return arena.record('Geometry', {
    positions: arena.copyFloats(geometry.positions),
    indices: arena.copy(indices instanceof Uint32Array ? indices : Uint32Array.from(indices)),
    normals: arena.copyFloats(geometry.normals),
    tangents: arena.copyFloats(geometry.tangents),
    colors: arena.copyFloats(geometry.colors),
    uvSets: arena.copy(Uint32Array.from(uvs, (uv) => arena.copyFloats(uv))),
    uvSetCount: uvs.length,
    triangleCount: indices.length / 3,
  });
}

function flagsOf(mesh: Mesh, { doubleSided, alphaMode }: ResolvedMaterial, matrix: ReadonlyMat): number {
  const casting = checkChoice(
    `${label('mesh', mesh.name)}: castShadows`,
    mesh.castShadows ?? 'two-sided',
    SHADOW_CASTING,
  );
  return (
    (isMirrored(matrix) ? MESH_FLAGS.MIRRORED : 0) |
    (doubleSided ? 0 : MESH_FLAGS.SINGLE_SIDED) |
    (alphaMode === 'mask' ? MESH_FLAGS.MASKED : 0) |
    (alphaMode === 'blend' ? MESH_FLAGS.BLENDED : 0) |
    (casting === 'off' ? MESH_FLAGS.NO_SHADOW : 0) |
    (casting === 'on' && !doubleSided ? MESH_FLAGS.FRONT_SHADOW_ONLY : 0) |
    (mesh.receiveShadows === false ? 0 : MESH_FLAGS.RECEIVES_SHADOW)
  );
}

/** The columns of a 3×3 part, scaled so that the largest entry is 1: directions then survive any scale in 32 bits. */
function unitColumns(matrix: ReadonlyMat, stride: number): Vec3[] {
  const columns = [0, stride, 2 * stride].map((i): Vec3 => [matrix[i], matrix[i + 1], matrix[i + 2]]);
  const largest = Math.max(...columns.flat().map(Math.abs)) || 1;
  return columns.map(([x, y, z]) => [x / largest, y / largest, z / largest]);
}

export function matrixOf(mesh: Mesh): ReadonlyMat {
  return checkVector(`${label('mesh', mesh.name)}: matrix`, mesh.matrix ?? identity(), 16);
}

/** Stores a mesh, with its geometry and material unless an earlier mesh shares them. */
export function placeMesh(kernels: Kernels, arena: Arena, mesh: Mesh, index: number): number {
  const material = resolveMaterial(mesh.material);
  const matrix = matrixOf(mesh);
  const [axisX, axisY, axisZ] = unitColumns(matrix, 4);
  const [normalX, normalY, normalZ] = unitColumns(normalMatrix(matrix), 3);
  return arena.record('Mesh', {
    axisX,
    axisY,
    axisZ,
    normalX,
    normalY,
    normalZ,
    geometry: arena.once(mesh.geometry, () => placeGeometry(arena, mesh.geometry, mesh.name)),
    material: arena.once(mesh.material, () => placeMaterial(kernels, arena, material)),
    index,
    flags: flagsOf(mesh, material, matrix),
  });
}
