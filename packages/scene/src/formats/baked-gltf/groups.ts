// Decides which nodes a baked node becomes, and which primitives each of those draws.

import type { Document, GLTF, Node, Primitive } from '@gltf-transform/core';
import type { Mesh } from '@lambent/math';
import { entryOf } from '../../entry';
import { type MeshLayout, trianglesByPage } from '../../geometry/cut';
import { listIndices } from '../gltf/geometry';
import { readInstances } from '../gltf/instances';
import { BACK_UV_ATTRIBUTE, OFFSET_ATTRIBUTE } from '../lightmap';
import type { AtlasPlace } from './atlas';
import { cutPrimitive } from './cuts';
import type { NodePrimitive } from './primitives';
import { type PrimitiveCopy, uvFloatsOf } from './vertices';

export type BakedMeshes = ReadonlyMap<Mesh, MeshLayout | undefined>;

/** Copies of a primitive that become one primitive. Those with no `place` have no texels. */
export interface CopyGroup {
  drawn: NodePrimitive;
  copies: PrimitiveCopy[];
  place?: AtlasPlace;
  /** Whether it needs new vertices. */
  rewritten: boolean;
}

/** What one node draws. If it keeps instances, it has their old numbers, and their offsets by attribute. */
export interface NodePlan {
  groups: CopyGroup[];
  kept?: { chosen: Uint32Array; offsets: Map<string, Float32Array> };
}

/** A node, its mesh, and the scene's meshes for each primitive that has any. */
export interface PlacedNode {
  document: Document;
  source: Node;
  node: GLTF.INode;
  mesh: GLTF.IMesh;
  placed: Map<Primitive, Mesh[]>;
}

/** Where a bake has kept a primitive's own UVs, it has kept those of its backs. */
const hasBacks = ({ definition }: NodePrimitive, layout?: MeshLayout): boolean =>
  layout ? layout.backUvs !== undefined : BACK_UV_ATTRIBUTE in definition.attributes;

/** A standard texture has one set of UVs, so there each side that has its own becomes a primitive of its own. */
export function withSidesApart(group: CopyGroup, { doubleSided }: GLTF.IMaterial = {}): CopyGroup[] {
  if (!group.copies[0].layout?.backUvs)
    return [{ ...group, place: group.place && { ...group.place, twoSided: undefined } }];
  const side = (turned: boolean): CopyGroup => ({
    ...group,
    copies: group.copies.map(({ layout, ...copy }) => ({
      ...copy,
      turned,
      layout: (turned ? layout?.backUvs : layout)?.subarray(),
    })),
  });
  return doubleSided ? [side(false), side(true)] : [side(false)];
}

/** Groups some instances of a primitive, by their pages and by the sides that have UVs. */
function groupCopies(
  document: Document,
  drawn: NodePrimitive,
  meshes: readonly Mesh[],
  chosen: Iterable<number>,
  baked: BakedMeshes,
): CopyGroup[] {
  const groups = new Map<string, CopyGroup>();
  for (const instance of chosen) {
    const [hasTexels, layout] = [baked.has(meshes[instance]), baked.get(meshes[instance])];
    const cut = layout?.cuts && cutPrimitive(document, drawn.primitive, layout.cuts);
    for (const [page, triangles] of trianglesByPage(layout)) {
      // A copy that is cut or parted has triangles of its own.
      const kind = `${page} ${cut || triangles ? -1 - instance : +hasTexels + uvFloatsOf({ instance, layout })}`;
      const place = hasTexels
        ? { page, offset: layout?.offset, twoSided: hasBacks(drawn, layout) || undefined }
        : undefined;
      const rewritten = Boolean(drawn.instances || layout?.length);
      entryOf(groups, kind, () => ({ drawn: { ...drawn, ...cut }, copies: [], place, rewritten })).copies.push({
        instance,
        layout,
        triangles,
      });
    }
  }
  return [...groups.values()];
}

/** The instances that can share a node, as all their primitives have the same charts and pages. */
function alikeInstances(count: number, meshes: readonly Mesh[][], baked: BakedMeshes): number[][] {
  const blocks = new Map<object | undefined, number>();
  const alike = new Map<string, number[]>();
  for (let instance = 0; instance < count; instance++) {
    const kinds = meshes.map((copies) => {
      const layout = baked.get(copies[instance]);
      return [
        baked.has(copies[instance]),
        entryOf(blocks, layout?.offset ? layout.buffer : layout, () => blocks.size),
        layout?.pages?.[0],
      ];
    });
    entryOf(alike, String(kinds), () => []).push(instance);
  }
  return [...alike.values()];
}

/** The first plan is the node's own, and the others are for new children. */
export function planNode(
  { document, source, node, mesh, placed }: PlacedNode,
  baked: BakedMeshes,
  keepsInstances: boolean,
): NodePlan[] {
  const instances = readInstances(source);
  const primitives = source.getMesh()?.listPrimitives() ?? [];
  const groupsOf = (i: number, chosen: Iterable<number>, merged?: typeof instances): CopyGroup[] => {
    const drawn = { node, mesh, definition: mesh.primitives[i], primitive: primitives[i], instances: merged };
    return groupCopies(document, drawn, placed.get(primitives[i]) ?? [], chosen, baked);
  };
  if (!instances) return [{ groups: primitives.flatMap((_, i) => groupsOf(i, [0])) }];
  // three.js cannot draw instances that morph.
  if (!keepsInstances || primitives.some((primitive) => primitive.listTargets().length > 0)) {
    // An accessor may not be empty, so what draws nothing cannot be merged.
    const draws = (primitive: Primitive): unknown =>
      primitive.getAttribute('POSITION') && listIndices(primitive).length > 0;
    return [
      {
        groups: primitives.flatMap((own, i) =>
          draws(own) ? groupsOf(i, Array(instances.count).keys(), instances) : [],
        ),
      },
    ];
  }
  return alikeInstances(instances.count, [...placed.values()], baked).map((chosen) => {
    const offsets = new Map<string, Float32Array>();
    const groups = primitives.flatMap((primitive, i) =>
      groupsOf(i, chosen.slice(0, 1)).map((group) => {
        if (!group.place?.offset) return group;
        const [offsetAttribute, copies] = [OFFSET_ATTRIBUTE + offsets.size, placed.get(primitive) as Mesh[]];
        offsets.set(
          offsetAttribute,
          Float32Array.from(chosen.flatMap((instance) => baked.get(copies[instance])?.offset ?? [])),
        );
        return { ...group, place: { ...group.place, offset: undefined, offsetAttribute } };
      }),
    );
    return { groups, kept: { chosen: Uint32Array.from(chosen), offsets } };
  });
}
