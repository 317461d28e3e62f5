import type { Light, Mesh, ReadonlyVec } from '@lambent/math';
import { entryOf } from '../../entry';
import { findBackdrops } from './backdrops';
import { type BoxedMesh, withBoxes } from './boxed';
import { PieceCache } from './pieces';
import { findShell, type Shell } from './shells';

type PlacedLight = Pick<Light, 'type' | 'position'>;

const positionOf = ({ type, position = [0, 0, 0] }: PlacedLight): ReadonlyVec | undefined =>
  type === 'directional' ? undefined : position;

/** The surfaces of a still scene that must not block light: its backdrops, and the shell round each light. */
export class Enclosures {
  /** Every mesh that has triangles, with its box. */
  readonly meshes: BoxedMesh[];
  readonly backdrops: Set<Mesh>;
  private readonly foreground: BoxedMesh[];
  private readonly lightPositions: ReadonlyVec[];
  private readonly pieces = new PieceCache();
  private readonly shells = new Map<PlacedLight, Shell | undefined>();

  constructor(meshes: readonly Mesh[], lights: readonly PlacedLight[]) {
    this.meshes = withBoxes(meshes);
    this.backdrops = findBackdrops(this.meshes);
    this.foreground = this.meshes.filter(({ source }) => !this.backdrops.has(source));
    this.lightPositions = lights.map(positionOf).filter((position) => position !== undefined);
  }

  /** The shell that shuts a light in, if it has one. It is searched for when it is first asked for. */
  shellOf(light: PlacedLight): Shell | undefined {
    return entryOf(this.shells, light, () => {
      const position = positionOf(light);
      return position && findShell(position, this.foreground, this.lightPositions, this.pieces);
    });
  }
}
