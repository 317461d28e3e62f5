import type { Primitive } from '@gltf-transform/core';
import type { Geometry, Rig } from '@lambent/math';
import { checkGeometry } from '@lambent/math/internal';
import { countVertices, readAttribute, readGeometry } from './geometry';
import { withTangents } from './tangents';

/** glTF lets a target move UVs and colours too. A rig cannot, so they keep the weights that they are loaded with. */
function morphExtras(primitive: Primitive, geometry: Geometry, weights: number[], vertices?: Uint32Array): void {
  const arrays = [
    ...(geometry.uvs ?? []).map((uv, set) => [`TEXCOORD_${set}`, uv, 2] as const),
    ['COLOR_0', geometry.colors, 4] as const,
  ];
  for (const [index, target] of primitive.listTargets().entries()) {
    for (const [semantic, values, size] of weights[index] ? arrays : []) {
      const own = target.getAttribute(semantic)?.getElementSize() ?? 0;
      for (const [i, offset] of (values && readAttribute(target, semantic, own, vertices)?.entries()) ?? [])
        (values as Float32Array)[Math.floor(i / own) * size + (i % own)] += offset * weights[index];
    }
  }
}

/** Whether a target moves more than positions, normals and tangents. */
export function morphsExtras(primitive: Primitive): boolean {
  return primitive
    .listTargets()
    .some((target) => target.listSemantics().some((name) => /^(TEXCOORD|COLOR)_/.test(name)));
}

export interface RigOptions {
  name?: string;
  skinned: boolean;
  /** The UV set to make tangents for, if the material needs them. */
  tangentSet: number | false;
  weights: number[];
}

/** A primitive in its bind pose. It has `influences` only if it is skinned, and `targets` only if it has some. */
export async function readRig(primitive: Primitive, { name, skinned, tangentSet, weights }: RigOptions): Promise<Rig> {
  const { geometry: stored, vertices: used } = readGeometry(primitive);
  morphExtras(primitive, stored, weights, used);
  checkGeometry(stored, name);
  const { geometry, sources } = await withTangents(stored, tangentSet);
  const vertices =
    sources?.map((source) => used?.[source] ?? source) ??
    used ??
    // An attribute may be longer than the positions are.
    (skinned || primitive.listTargets().length > 0
      ? new Uint32Array(countVertices(primitive)).map((_, i) => i)
      : undefined);
  const rig: Rig = { geometry };
  for (let set = 0; skinned; set++) {
    const [joints, shares] = ['JOINTS', 'WEIGHTS'].map((name) =>
      readAttribute(primitive, `${name}_${set}`, 4, vertices),
    );
    if (!joints || !shares) break;
    rig.influences = [...(rig.influences ?? []), { joints, weights: shares }];
  }
  if (primitive.listTargets().length === 0) return rig;
  const targets = primitive.listTargets().map((target) => ({
    positions: readAttribute(target, 'POSITION', 3, vertices),
    normals: readAttribute(target, 'NORMAL', 3, vertices),
    tangents: stored.tangents && readAttribute(target, 'TANGENT', 3, vertices),
  }));
  return { ...rig, targets };
}
