import {
  identity,
  isMirrored,
  type Lightmap,
  type Mesh,
  normalMatrix,
  type ReadonlyMat4,
  resolveMaterial,
  type Vec3,
} from '@lambent/math';
import { checkGeometry, directIrradiance, hasLayer, isDoubleSided } from '@lambent/math/internal';
import { MESH_FLAGS } from '../layout';
import * as RECORDS from '../records';
import type { Arena } from '../runtime/arena';
import { placeMaterial } from './materials';
import type { Textures } from './textures';

function placeLightmap(arena: Arena, lightmap: Lightmap): number {
  const { data, uvSet = 1, offset: [u, v] = [0, 0], holdsLights, holdsSky } = lightmap;
  const grid = (purpose: string, copy: () => number): number =>
    arena.once(data, () => arena.record(RECORDS.Grid, { ...lightmap, data: copy() }), purpose);
  const bytes = (values?: Uint8Array): number => (values ? arena.once(values, () => arena.copy(values)) : 0);
  return arena.record(RECORDS.Lightmap, {
    irradiance: grid('irradiance', () => arena.copyRgb(data)),
    direct: holdsLights && grid('direct', () => arena.copyFloats(directIrradiance(lightmap))),
    direction: bytes(lightmap.direction),
    shadowMask: bytes(lightmap.shadowMask),
    reflections: bytes(lightmap.reflections),
    uvSet,
    offset: [u, v, 0],
    holdsLights,
    holdsSky,
  });
}

function placeGeometry(arena: Arena, { geometry, name }: Mesh, index: number): number {
  checkGeometry(geometry, name, index);
  const { indices, uvs = [] } = geometry;
  // The copies of a baked mesh differ in one UV set, and share the rest.
  const floats = (values?: Float32Array): number =>
    values ? arena.once(values, () => arena.copyFloats(values), 'attribute') : 0;
  return arena.record(RECORDS.Geometry, {
    positions: floats(geometry.positions),
    indices: arena.once(indices, () =>
      arena.copy(indices instanceof Uint32Array ? indices : Uint32Array.from(indices)),
    ),
    normals: floats(geometry.normals),
    tangents: floats(geometry.tangents),
    colors: floats(geometry.colors),
    backUvs: floats(geometry.backUvs),
    uvSets: arena.copy(Uint32Array.from(uvs, floats)),
    uvSetCount: uvs.length,
    triangleCount: indices.length / 3,
  });
}

function flagsOf(mesh: Mesh, matrix: ReadonlyMat4, extraFlags: number): number {
  const { alphaMode } = mesh.material;
  const doubleSided = isDoubleSided(mesh.material);
  const casting = mesh.castShadows;
  // Both faces of a solid are needed to measure the way through it.
  const frontOnly = casting === 'on' && !doubleSided && !(extraFlags & MESH_FLAGS.SOLID);
  return (
    extraFlags |
    (isMirrored(matrix) ? MESH_FLAGS.MIRRORED : 0) |
    (doubleSided ? 0 : MESH_FLAGS.SINGLE_SIDED) |
    (alphaMode === 'mask' ? MESH_FLAGS.MASKED : 0) |
    (alphaMode === 'blend' ? MESH_FLAGS.BLENDED : 0) |
    (hasLayer(mesh.material, 'transmission') ? MESH_FLAGS.GLASS : 0) |
    (casting === 'off' ? MESH_FLAGS.NO_SHADOW : 0) |
    (frontOnly ? MESH_FLAGS.FRONT_SHADOW_ONLY : 0) |
    (mesh.receiveShadows === false ? 0 : MESH_FLAGS.RECEIVES_SHADOW)
  );
}

/** The columns of a 3×3 part over its largest entry, and then that entry. Directions so survive any scale in 32 bits. */
function unitColumns(matrix: ArrayLike<number>, stride: number): [Vec3, Vec3, Vec3, number] {
  const columns = [0, stride, 2 * stride].map((i): Vec3 => [matrix[i], matrix[i + 1], matrix[i + 2]]);
  const largest = Math.max(...columns.flat().map(Math.abs)) || 1;
  const [x, y, z] = columns.map(([x, y, z]): Vec3 => [x / largest, y / largest, z / largest]);
  return [x, y, z, largest];
}

/** Stores a mesh, with its geometry and material unless an earlier mesh shares them. */
export function placeMesh(arena: Arena, textures: Textures, mesh: Mesh, index: number, extraFlags = 0): number {
  const { matrix = identity(), lightmap } = mesh;
  const [axisX, axisY, axisZ, axisScale] = unitColumns(matrix, 4);
  const [normalX, normalY, normalZ] = unitColumns(normalMatrix(matrix), 3);
  return arena.record(RECORDS.Mesh, {
    axisX,
    axisY,
    axisZ,
    normalX,
    normalY,
    normalZ,
    axisScale,
    geometry: arena.once(mesh.geometry, () => placeGeometry(arena, mesh, index)),
    material: arena.once(mesh.material, () => placeMaterial(arena, textures, resolveMaterial(mesh.material, index))),
    lightmap: lightmap && arena.once(lightmap, () => placeLightmap(arena, lightmap)),
    index,
    layers: (mesh.layers ?? 1) | 0,
    flags: flagsOf(mesh, matrix, extraFlags),
  });
}
