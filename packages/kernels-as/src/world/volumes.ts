import { add, cross, type Geometry, length, type Mesh, perChannel, subtract, type Vec3 } from '@lambent/math';
import { hasLayer } from '@lambent/math/internal';
import { MESH_FLAGS } from '../layout';

/** A surface whose holes come to more than this share of its area has no inside. A half ball's come to a half. */
const MAX_OPEN_SHARE = 0.25;

/** The faces of a closed surface cancel out, whether or not they share their vertices. */
function isClosed({ positions, indices }: Geometry): boolean {
  const corner = (at: number): Vec3 => perChannel((c) => positions[3 * indices[at] + c]);
  const sum: Vec3 = [0, 0, 0];
  let area = 0;
  for (let at = 0; at < indices.length; at += 3) {
    const first = corner(at);
    const normal = cross(subtract(corner(at + 1), first), subtract(corner(at + 2), first));
    add(sum, normal, sum);
    area += length(normal);
  }
  return length(sum) <= MAX_OPEN_SHARE * area;
}

/** Returns what gives a mesh with a volume its flag. glTF asks that one be closed, but panes are often single sheets. */
export function volumeFlagger(): (mesh: Mesh) => number {
  const closed = new Map<Geometry, boolean>();
  return ({ geometry, material }) => {
    if (!material.thickness || !hasLayer(material, 'volume')) return 0;
    if (!closed.has(geometry)) closed.set(geometry, isClosed(geometry));
    return closed.get(geometry) ? MESH_FLAGS.SOLID : MESH_FLAGS.SHEET;
  };
}
