import type { Mat4, ReadonlyMat4 } from '../algebra/mat4';
import { checkChoice, checkMask, checkObject, checkPositive, checkVector, label, refusal } from './check';
import { checkLightmap, type Lightmap } from './lightmap';
import type { Material } from './material';

/** Triangles in model space, counter-clockwise seen from the front. Meshes may share one. */
export interface Geometry {
  /** x, y, z for each vertex. */
  positions: Float32Array;
  /** Three vertex numbers for each triangle. */
  indices: Uint32Array;
  /** x, y, z for each vertex. Without them, triangles are shaded flat. */
  normals?: Float32Array;
  /** x, y, z and handedness for each vertex. Without them, a normal map follows each triangle's UVs. */
  tangents?: Float32Array;
  /** UV sets, each with u, v for each vertex. v = 0 is the top of an image. */
  uvs?: Float32Array[];
  /** u, v for each vertex, at which the backs of its triangles read a lightmap. Without them, both sides read alike. */
  backUvs?: Float32Array;
  /** Linear r, g, b, a for each vertex. They multiply base colour and opacity. */
  colors?: Float32Array;
}

/** The values of a mesh's `castShadows`. */
export const SHADOW_CASTING = ['two-sided', 'on', 'off'] as const;
/** Which sides cast a shadow. `on` is Unity's: a single-sided surface casts one only where its front faces the light. */
export type ShadowCasting = (typeof SHADOW_CASTING)[number];

/** The values of a mesh's `bake`. */
export const MESH_BAKE_MODES = ['static', 'moving', 'caster'] as const;
/** A `static` mesh gets texels. Probes light the other two: a `caster` is in the bake, and a `moving` mesh is not. */
export type MeshBakeMode = (typeof MESH_BAKE_MODES)[number];

/** What a morph target adds to each vertex, as x, y and z. */
export interface MorphTarget {
  positions?: Float32Array;
  normals?: Float32Array;
  tangents?: Float32Array;
}

/** A geometry in its bind pose, with what can bend it. Meshes may share one. */
export interface Rig {
  geometry: Geometry;
  /** Each set has the numbers of four joints for each vertex, and the weights of those. */
  influences?: { joints: Float32Array; weights: Float32Array }[];
  targets?: MorphTarget[];
}

/** A rig in one pose. Morph targets are added first, and then the joints move the result. */
export interface Deformation {
  rig: Rig;
  /** For each joint, the matrix from the bind pose to the mesh's own space. */
  joints?: Mat4[];
  /** The weight of each target. One that is left out is 0. */
  weights?: number[];
}

/** A geometry with its material, placed in the world. */
export interface Mesh {
  /** What messages call it. */
  name?: string;
  geometry: Geometry;
  material: Material;
  /** World from model. The default is the identity. */
  matrix?: ReadonlyMat4;
  /** False leaves it out of every picture and bake. The default is true. */
  visible?: boolean;
  /** A mask of 32 bits, at least one of which is set. See a light's `layers`. The default is 1. */
  layers?: number;
  /** A pose of its skin and morph targets, which is drawn in place of `geometry`. */
  deformation?: Deformation;
  /** The default is `two-sided`, so that no wall lets light through from behind. */
  castShadows?: ShadowCasting;
  /** The default is true. */
  receiveShadows?: boolean;
  /** The baked light on this mesh. Copies of one geometry and material each have their own texels. */
  lightmap?: Lightmap;
  /** How a bake treats it. The default is `static`. */
  bake?: MeshBakeMode;
  /** A factor on the density of its texels in a bake. The default is 1. */
  texelScale?: number;
}

function checkArrays(prefix: string, geometry: Geometry): void {
  const { positions, indices, uvs = [] } = checkObject(`${prefix} geometry`, geometry);
  if (positions?.length === undefined) throw refusal(`${prefix} geometry.positions`, positions, 'a Float32Array');
  if (indices?.length === undefined) throw refusal(`${prefix} geometry.indices`, indices, 'a Uint32Array');
  if (!Array.isArray(uvs)) throw refusal(`${prefix} geometry.uvs`, uvs, 'a list of UV sets, as in [uvs]');
}

/** Throws a RangeError unless a mesh has its parts. `checkGeometry` and `resolveMaterial` look inside those. */
export function checkMesh(mesh: Mesh, index?: number): void {
  const name = label('mesh', mesh?.name, index);
  const { geometry, material, matrix, castShadows, lightmap, bake, texelScale } = checkObject(name, mesh);
  checkArrays(`${name}:`, geometry);
  checkObject(`${name}: material`, material);
  if (matrix) checkVector(`${name}: matrix`, matrix, 16);
  checkChoice(`${name}: castShadows`, castShadows ?? 'two-sided', SHADOW_CASTING);
  if (!checkMask(`${name}: layers`, mesh.layers ?? 1)) throw refusal(`${name}: layers`, 0, 'a mask with a bit set');
  if (bake !== undefined) checkChoice(`${name}: bake`, bake, MESH_BAKE_MODES);
  if (texelScale !== undefined) checkPositive(`${name}: texelScale`, texelScale);
  if (lightmap) checkLightmap(`${name}: lightmap`, lightmap);
}

/** `checkVector` sees every kind of array, which makes it slow on long ones. So it is only asked to name a fault. */
function checkAttribute(name: string, values: Float32Array, size: number): void {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += Math.abs(values[i]);
  if (!(values instanceof Float32Array && values.length === size && sum < Infinity)) checkVector(name, values, size);
}

/** Throws a RangeError unless the arrays agree in length, every number is finite and every index is a vertex. */
export function checkGeometry(geometry: Geometry, meshName?: string, meshIndex?: number): void {
  const prefix = `${label('mesh', meshName, meshIndex)}:`;
  checkArrays(prefix, geometry);
  const { positions, indices, normals, tangents, colors, backUvs, uvs = [] } = geometry;
  const vertexCount = Math.ceil(positions.length / 3);
  checkAttribute(`${prefix} positions`, positions, vertexCount * 3);
  if (normals) checkAttribute(`${prefix} normals`, normals, vertexCount * 3);
  if (tangents) checkAttribute(`${prefix} tangents`, tangents, vertexCount * 4);
  if (colors) checkAttribute(`${prefix} colors`, colors, vertexCount * 4);
  if (backUvs) checkAttribute(`${prefix} backUvs`, backUvs, vertexCount * 2);
  for (const [set, uv] of uvs.entries()) checkAttribute(`${prefix} uvs[${set}]`, uv, vertexCount * 2);
  if (indices.length % 3 !== 0)
    throw new RangeError(`${prefix} ${indices.length} indices do not make whole triangles.`);
  for (let i = 0; i < indices.length; i++) {
    if (!(indices[i] >= 0 && indices[i] < vertexCount)) {
      throw new RangeError(`${prefix} index ${indices[i]} is out of range, as there are ${vertexCount} vertices.`);
    }
  }
}

/** In a scene that is loaded or traced, counting instances: as many as fit WebAssembly's 4 GB while a BVH is built. */
export const MAX_TRIANGLES = 16_000_000;
