// A standard texture cannot give each instance its own texels, so for occlusion and unlit colour a node's instances are merged
// into one mesh on that node. What was given for each goes into its vertices, and what animates or names the node still does.

import type { Accessor, GLTF, Primitive } from '@gltf-transform/core';
import {
  isMirrored,
  length,
  type Mat4,
  normalMatrix,
  saturate,
  transformDirection,
  transformPoint,
  type Vec3,
} from '@lambent/math';
import { readFloats } from '../gltf/accessors';
import type { Instances } from '../gltf/instances';
import { BACK_UV_ATTRIBUTE, type StoredLightmap } from '../lightmap';
import { addFloats, addGathered } from './attributes';
import type { GlbEditor } from './glb';
import type { PrimitiveCopy, VertexList } from './vertices';

export const INSTANCE_FEATURES = 'EXT_instance_features';
export const MESH_FEATURES = 'EXT_mesh_features';
export const FEATURE_ID = '_FEATURE_ID_';

export interface Features {
  featureIds?: { attribute?: number }[];
}

/** Some instances of a primitive, and their merged vertices. */
export interface MergedInstances {
  instances: Instances;
  copies: readonly PrimitiveCopy[];
  vertices: VertexList;
  /** The lightmap that the primitive has, and keeps. */
  lightmap?: StoredLightmap;
}

/** An attribute for the merged vertices, and then its change in each morph target that has one. */
type MorphedAttribute = [base: Float32Array, ...deltas: (Float32Array | undefined)[]];

/** The normal matrix, laid out for `transformDirection`. */
function normalTransform(matrix: Mat4): Mat4 {
  const m = normalMatrix(matrix);
  return [m[0], m[1], m[2], 0, m[3], m[4], m[5], 0, m[6], m[7], m[8], 0, 0, 0, 0, 1];
}

/** Moves positions, normals or tangents into the node's space, in place. */
function transformToNode(
  semantic: string,
  [base, ...deltas]: MorphedAttribute,
  { instances, copies, vertices: { firstVertices } }: MergedInstances,
): void {
  const size = semantic === 'TANGENT' ? 4 : 3;
  const moved: Vec3 = [0, 0, 0];
  const load = (values: Float32Array, at: number): Vec3 => {
    for (let c = 0; c < 3; c++) moved[c] = values[at + c];
    return moved;
  };
  for (const [i, { instance }] of copies.entries()) {
    const model = instances.matrixOf(instance);
    const matrix = semantic === 'NORMAL' ? normalTransform(model) : model;
    const flipsBitangent = semantic === 'TANGENT' && isMirrored(model);
    for (let vertex = firstVertices[i]; vertex < firstVertices[i + 1]; vertex++) {
      (semantic === 'POSITION' ? transformPoint : transformDirection)(matrix, load(base, size * vertex), moved);
      // A direction's morphs are scaled as it is, so that their sum points the same way.
      const divisor = semantic === 'POSITION' ? 1 : length(moved);
      if (!(divisor > 0)) continue;
      for (let c = 0; c < 3; c++) base[size * vertex + c] = moved[c] / divisor;
      if (flipsBitangent) base[size * vertex + 3] *= -1;
      for (const delta of deltas) {
        if (!delta) continue;
        transformDirection(matrix, load(delta, 3 * vertex), moved);
        for (let c = 0; c < 3; c++) delta[3 * vertex + c] = moved[c] / divisor;
      }
    }
  }
}

/** Multiplies vertex colours by those of their instances, in place. glTF allows none above 1. */
function tint(morphs: MorphedAttribute, { instances, copies, vertices: { firstVertices } }: MergedInstances): void {
  for (const values of morphs.filter((values) => values !== undefined)) {
    const size = values.length / firstVertices[copies.length];
    for (const [i, { instance }] of copies.entries()) {
      const color = instances.colorOf?.(instance) ?? [];
      for (let at = size * firstVertices[i]; at < size * firstVertices[i + 1]; at++)
        values[at] *= saturate(color[at % size]);
    }
  }
}

/** The accessors of an attribute of the merged vertices, for the primitive and then for each of its morph targets. */
export function addMergedAttribute(
  glb: GlbEditor,
  primitive: Primitive,
  semantic: string,
  merged: MergedInstances,
): (number | undefined)[] {
  const { sources, firstVertices } = merged.vertices;
  const [base, ...deltas] = [primitive, ...primitive.listTargets()].map((owner) => owner.getAttribute(semantic));
  const { instances, copies, lightmap } = merged;
  const isAtlas = [`TEXCOORD_${lightmap?.texCoord}`, BACK_UV_ATTRIBUTE].includes(semantic);
  const offsets = isAtlas && instances.lightmapOffsets(lightmap?.ours?.offsetAttribute);
  if (base && offsets) {
    const uvs = readFloats(base, 2, sources);
    for (const [i, { instance }] of copies.entries())
      for (let at = 2 * firstVertices[i]; at < 2 * firstVertices[i + 1]; at++)
        uvs[at] += offsets[2 * instance + (at & 1)];
    return [addFloats(glb, semantic, uvs, 'VEC2', sources.length)];
  }
  const isColor = semantic === 'COLOR_0' && instances.colorOf;
  if (!isColor && !['POSITION', 'NORMAL', 'TANGENT'].includes(semantic)) {
    return [base, ...deltas].map((accessor) => (accessor ? addGathered(glb, semantic, accessor, sources) : undefined));
  }
  const size = isColor || semantic === 'TANGENT' ? 4 : 3;
  const morphs: MorphedAttribute = [
    base ? readFloats(base, size, sources) : new Float32Array(size * sources.length).fill(1),
    ...deltas.map((delta) =>
      delta ? readFloats(delta, isColor && delta.getElementSize() === 4 ? 4 : 3, sources) : undefined,
    ),
  ];
  if (isColor) tint(morphs, merged);
  else transformToNode(semantic, morphs, merged);
  const typeOf = (values: Float32Array): GLTF.AccessorType => (values.length === 4 * sources.length ? 'VEC4' : 'VEC3');
  return morphs.map((values) => values && addFloats(glb, semantic, values, typeOf(values), sources.length));
}

/** Gives a merged primitive the instances' other attributes, and their feature IDs after its own. */
export function addInstanceData(
  glb: GlbEditor,
  definition: GLTF.IMeshPrimitive,
  node: GLTF.INode,
  { instances, copies, vertices: { sources, firstVertices } }: MergedInstances,
): void {
  const { attributes } = definition;
  const owners = new Uint32Array(sources.length);
  for (const [i, { instance }] of copies.entries()) owners.fill(instance, firstVertices[i], firstVertices[i + 1]);
  const countIds = (): number => Object.keys(attributes).filter((name) => name.startsWith(FEATURE_ID)).length;
  const ownIds = countIds();
  const add = (name: string, accessor?: Accessor): void => {
    // A vertex attribute may not be of 32-bit integers, as an instance's may.
    const values = accessor ? readFloats(accessor, undefined, owners) : new Float32Array(owners);
    attributes[name] = addFloats(glb, name, values, accessor?.getType() ?? 'SCALAR', owners.length);
  };
  for (const [name, accessor] of instances.others) {
    add(name.startsWith(FEATURE_ID) ? FEATURE_ID + (ownIds + Number(name.slice(FEATURE_ID.length))) : name, accessor);
  }

  const { featureIds = [] } = (node.extensions?.[INSTANCE_FEATURES] ?? {}) as Features;
  if (featureIds.length === 0) return;
  // A set that names no attribute is of the instances' own numbers.
  const numbers = countIds();
  if (featureIds.some(({ attribute }) => attribute === undefined)) add(FEATURE_ID + numbers);
  const moved = featureIds.map((set) => ({
    ...set,
    attribute: set.attribute === undefined ? numbers : ownIds + set.attribute,
  }));
  const own = definition.extensions?.[MESH_FEATURES] as Features | undefined;
  const features = { ...own, featureIds: [...(own?.featureIds ?? []), ...moved] };
  definition.extensions = { ...definition.extensions, [MESH_FEATURES]: features };
}
