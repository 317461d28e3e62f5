// A primitive whose triangles a bake has cut. Its old vertices keep their numbers.

import type { Accessor, Document, Primitive, PrimitiveTarget } from '@gltf-transform/core';
import { entryOf } from '../../entry';
import { type Blend, type Cuts, cutIndices, withBlends } from '../../geometry/cut';
import { elementsOf, readFloats } from '../gltf/accessors';
import { countVertices, listIndices, TRIANGLES } from '../gltf/geometry';

/** These name something, or belong with an attribute that does, so a new vertex has those of the nearest old one. */
const NOT_BLENDED = /^(JOINTS|WEIGHTS|_FEATURE_ID|_BATCHID)/;
const FLOAT = 5126;

function cutAccessor(
  document: Document,
  semantic: string,
  source: Accessor,
  count: number,
  blends: Blend[],
  morph: boolean,
): Accessor {
  const accessor = document.createAccessor(source.getName()).setType(source.getType());
  const { array, size, stride } = elementsOf(source);
  const isWhole = semantic[0] === '_' && source.getComponentType() !== FLOAT && !source.getNormalized();
  if (!isWhole && !NOT_BLENDED.test(semantic)) {
    const direction = !morph && ['NORMAL', 'TANGENT'].includes(semantic);
    return accessor.setArray(
      new Float32Array(withBlends(readFloats(source).subarray(0, size * count), size, blends, direction)),
    );
  }
  const values = new (array.constructor as Float32ArrayConstructor)(size * (count + blends.length)).map((_, i) => {
    const vertex = Math.floor(i / size);
    return array[stride * (vertex < count ? vertex : blends[vertex - count][0][0]) + (i % size)];
  });
  return accessor.setArray(values).setNormalized(source.getNormalized());
}

/** Returns a function that turns edges, as pairs of old vertices, into the parts that they were cut into. */
function edgeCutter(count: number, blends: Blend[]): (edges: Uint32Array) => Uint32Array {
  const along = new Map<string, [share: number, vertex: number][]>();
  for (const [i, blend] of blends.entries()) {
    if (blend.length !== 2) continue;
    for (const [[from], [to, share]] of [blend, blend.toReversed()])
      entryOf(along, `${from} ${to}`, () => []).push([share, count + i]);
  }
  return (edges) => {
    const parts: number[] = [];
    for (let i = 0; i + 1 < edges.length; i += 2) {
      const between = along.get(`${edges[i]} ${edges[i + 1]}`)?.sort((a, b) => a[0] - b[0]) ?? [];
      parts.push(edges[i], ...between.flatMap(([, vertex]) => [vertex, vertex]), edges[i + 1]);
    }
    return Uint32Array.from(parts);
  };
}

export function cutPrimitive(
  document: Document,
  source: Primitive,
  cuts: Cuts,
): { primitive: Primitive; cutEdges: (edges: Uint32Array) => Uint32Array } {
  const count = countVertices(source);
  const { indices, blends } = cutIndices(listIndices(source), count, cuts);
  const fill = <Owner extends Primitive | PrimitiveTarget>(owner: Owner, from: Owner, morph: boolean): Owner => {
    for (const semantic of from.listSemantics())
      owner.setAttribute(
        semantic,
        cutAccessor(document, semantic, from.getAttribute(semantic) as Accessor, count, blends, morph),
      );
    return owner;
  };
  const primitive = fill(document.createPrimitive(), source, false).setMode(TRIANGLES);
  for (const target of source.listTargets()) primitive.addTarget(fill(document.createPrimitiveTarget(), target, true));
  primitive.setIndices(document.createAccessor().setArray(new Uint32Array(indices)));
  return { primitive, cutEdges: edgeCutter(count, blends) };
}
