// Shares the probes of a volume out among rooms, each of which gets a reflection probe. The outdoors is one more room.

import type { ProbeSurvey } from '@lambent/kernels-as/internal';
import { add, distance, type IrradianceVolume, scale, subtract, type Vec3 } from '@lambent/math';
import { turnAboutY } from '@lambent/math/internal';
import type { Bounds } from '@lambent/scene';
import type { RoomBox } from './box';
import { neighboursOf, placeOf } from './grid';

export interface Room extends RoomBox {
  /** Where its probe is, from the volume's own position. */
  at: Vec3;
  /** The share of its view that is sky. */
  openness: number;
}

/** A probe is in a solid if this share of its rays meet an inside, and outdoors if this share meet nothing. */
export const BURIED = 0.25;
const OUTDOORS = 0.45;

/** A space with less than this share of the probes, or with fewer than this many, is a nook of the room beside it. */
const LEAST_SHARE = 0.002;
const LEAST_PROBES = 3;

/** At most this many places are tried for each room that is allowed. */
const TRIES = 4;

/** The probes that could be the middle of a room, best first: one in the open, those indoors, and the rest. */
function candidatesOf(volume: IrradianceVolume, surveys: readonly ProbeSurvey[], { min, max }: Bounds): number[] {
  const [middle, diagonal] = [scale(add(min, max), 0.5), distance(min, max)];
  // Indoors the best place has the most room round it, and is not at a window. Outdoors it must also be near the subject.
  const costs = surveys.map(({ nearness, openness }, probe) =>
    openness < OUTDOORS
      ? nearness / (1 - openness) ** 4
      : nearness * diagonal + (8 * distance(placeOf(volume, probe), middle)) / diagonal,
  );
  const all = [...surveys.keys()].sort((a, b) => costs[a] - costs[b]);
  const clear = all.filter((probe) => surveys[probe].buried < BURIED);
  const open = clear.filter((probe) => surveys[probe].openness >= OUTDOORS);
  const ordered = [
    ...open.slice(0, 1),
    ...clear.filter((probe) => surveys[probe].openness < OUTDOORS),
    ...open.slice(1),
  ];
  return ordered.length > 0 ? ordered : all.slice(0, 1);
}

function holds({ at, rotation, min, max }: Room, point: Vec3): boolean {
  return turnAboutY(subtract(point, at), -rotation).every((value, c) => value >= min[c] && value <= max[c]);
}

/** Gives each probe that has no room that of a neighbour, spreading from those that have one. */
function spread(owners: Int32Array, neighbours: (probe: number) => number[]): void {
  const queue = [...owners.keys()].filter((probe) => owners[probe] >= 0);
  for (const probe of queue) {
    for (const next of neighbours(probe).filter((other) => owners[other] < 0)) {
      owners[next] = owners[probe];
      queue.push(next);
    }
  }
}

/**
 * A room is the probes that can be reached from its middle without crossing a wall or leaving its box. `owners` has the
 * number of each probe's room. `subject` is the bounds of the scene's detail.
 */
export function* findRooms(
  volume: IrradianceVolume,
  surveys: readonly ProbeSurvey[],
  { subject, most, boxAt }: { subject: Bounds; most: number; boxAt: (at: Vec3) => RoomBox },
): Generator<void, { rooms: Room[]; owners: Int32Array }> {
  const owners = new Int32Array(surveys.length).fill(-1);
  const linked = (probe: number): number[] => neighboursOf(volume, probe, surveys[probe].links);
  const tried = new Set<number>();
  const rooms: Room[] = [];
  let tries = TRIES * most;
  for (const middle of candidatesOf(volume, surveys, subject)) {
    if (tried.has(middle)) continue;
    if (rooms.length === most || tries-- === 0) break;
    yield;
    const at = placeOf(volume, middle);
    const room = { at, ...boxAt(at), openness: surveys[middle].openness };
    const members = new Set([middle]);
    for (const probe of members) {
      tried.add(probe);
      for (const next of linked(probe)) {
        // The outdoors has no walls to its box, so it must be kept from coming in at a window.
        const fits = room.openness < OUTDOORS || surveys[next].openness >= OUTDOORS;
        if (fits && owners[next] < 0 && holds(room, placeOf(volume, next))) members.add(next);
      }
    }
    if (rooms.length > 0 && members.size < Math.max(LEAST_SHARE * surveys.length, LEAST_PROBES)) continue;
    for (const probe of members) owners[probe] = rooms.length;
    rooms.push(room);
  }
  spread(owners, linked);
  spread(owners, (probe) => neighboursOf(volume, probe));
  return { rooms, owners };
}
