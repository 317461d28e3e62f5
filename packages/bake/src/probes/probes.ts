// Bakes the irradiance volume and the reflection probes, from a finished lightmap.

import {
  createPanoramaJob,
  createVolumeJob,
  type LitWorld,
  type ProbeSurvey,
  preparePrefilterJob,
} from '@lambent/kernels-as/internal';
import {
  add,
  clamp,
  distance,
  luminance,
  MAX_REFLECTION_PROBES,
  type Probes,
  type ReflectionProbe,
  subtract,
} from '@lambent/math';
import { probeRadiance, spiralDirection, VOLUME_PROBE } from '@lambent/math/internal';
import { type Bounds, boundsOf, type Scene } from '@lambent/scene';
import { foregroundOf } from '@lambent/scene/internal';
import type { BakeSession } from '../baking/session';
import { prefilterLevels } from '../environment';
import { checkedLight } from '../range';
import { fitBox } from './box';
import { layOutVolume, placeOf } from './grid';
import { BURIED, findRooms, type Room } from './rooms';

/** A volume has a probe for this many texels of the atlas, within these bounds. */
const TEXELS_PER_PROBE = 128;
const VOLUME_PROBES = [512, 65536] as const;

/** A reflection probe for this many texels along the atlas's side, and at least this many. */
const TEXELS_PER_ROOM = 48;
const LEAST_ROOMS = 4;

/** A material that may be smoother than this shows the texels of a small probe. */
const GLOSSY = 0.3;

/** The weight of a probe that is inside a solid. */
const BURIED_WEIGHT = 1e-3;

/** A room whose probe sees less of the sky than this has a roof, and so shows no sun. */
const ROOFED = 0.2;

/** An open side of a room's box is this many of the scene's diagonals away. */
const FAR_DIAGONALS = 100;

/** A probe's gain is found from this many taps, which a lobe of this roughness joins up. */
const GAIN_TAPS = 32;
const GAIN_ROUGHNESS = 0.4;
const MAX_GAIN = 4;

interface Settings {
  bounces: number;
  seed: number;
}

function cubeSize({ meshes }: Scene, atlasSize: number): number {
  const glossy = meshes.some(
    ({ material: { roughness = 1, metallicRoughnessMap, clearcoat } }) =>
      roughness < GLOSSY || metallicRoughnessMap || clearcoat,
  );
  const side = 2 ** Math.round(Math.log2(atlasSize / 16));
  return glossy ? clamp(2 * side, 64, 128) : clamp(side, 32, 64);
}

/** What the volume must reach: all that is lit, and what moves, as it stands. */
function reachOf({ meshes }: Scene, { origin }: BakeSession): Bounds {
  const { min, max } = boundsOf(foregroundOf(meshes));
  return { min: subtract(min, origin), max: subtract(max, origin) };
}

async function capture(
  bake: BakeSession,
  lit: LitWorld,
  { at, openness, ...box }: Room,
  settings: Settings & { size: number },
  share: number,
): Promise<ReflectionProbe> {
  const { size } = settings;
  const space = { position: add(bake.origin, at), ...box };
  const view = createPanoramaJob(lit, space, { ...settings, indoors: openness < ROOFED, width: 3 * size });
  await bake.runJob(view, share);
  checkedLight(view.panorama.data);
  const levels = prefilterLevels({ size });
  const job = await bake.runRows(preparePrefilterJob(lit.kernels, { panorama: view.panorama, cubes: levels }));
  await bake.runJob(job, 0);
  // The roughest level is the cosine lobe's.
  return { ...space, levels: job.cubes, irradiance: job.cubes[levels.length - 1] };
}

/** Gives each probe of the volume its weight, its reflection probe, and the gain that makes that as bright as it is. */
function* joinUp(
  { volume, reflections }: Probes,
  surveys: readonly ProbeSurvey[],
  owners: Int32Array,
): Generator<void, void> {
  const taps = Array.from({ length: GAIN_TAPS }, (_, i) => spiralDirection(i, GAIN_TAPS));
  for (const [probe, owner] of owners.entries()) {
    if (probe % 256 === 0) yield;
    const record = volume.data.subarray(VOLUME_PROBE.floats * probe);
    const position = add(volume.position, placeOf(volume, probe));
    const shown = taps.map((tap) => luminance(probeRadiance(reflections[owner], position, tap, GAIN_ROUGHNESS)));
    const mean = shown.reduce((a, b) => a + b) / GAIN_TAPS;
    record[VOLUME_PROBE.weight] = surveys[probe].buried < BURIED ? 1 : BURIED_WEIGHT;
    record[VOLUME_PROBE.reflection] = owner;
    record[VOLUME_PROBE.gain] = mean > 0 ? Math.min(luminance(record.subarray(VOLUME_PROBE.sh)) / mean, MAX_GAIN) : 1;
  }
}

/** The world must have kept all the light on its texels, that of mixed lights too. `share` is this stage's of the bake's progress. */
export async function bakeProbes(
  bake: BakeSession,
  scene: Scene,
  settings: Settings & Pick<Probes, 'holdsSky'>,
  share: number,
): Promise<Probes> {
  const { samples, atlas, origin, world, meshes } = bake;
  const [{ detail }, { lit }] = [atlas, world];
  const size = bake.size * Math.sqrt(atlas.pages.length);
  const reach = reachOf(scene, bake);
  const volume = layOutVolume(detail.boxes, reach, origin, clamp((size * size) / TEXELS_PER_PROBE, ...VOLUME_PROBES));
  const job = createVolumeJob(lit, volume, { ...settings, samples });
  await bake.runJob(job, share / 2);
  checkedLight(volume.data);

  const far = FAR_DIAGONALS * distance(reach.min, reach.max);
  const { rooms, owners } = await bake.runRows(
    findRooms(volume, job.surveys, {
      subject: detail.bounds,
      most: clamp(Math.floor(size / TEXELS_PER_ROOM), LEAST_ROOMS, MAX_REFLECTION_PROBES),
      boxAt: (at) => fitBox(world, meshes, at, far),
    }),
  );
  const probes: Probes = { volume, reflections: [], holdsSky: settings.holdsSky };
  const sized = { ...settings, size: cubeSize(scene, size) };
  for (const room of rooms) probes.reflections.push(await capture(bake, lit, room, sized, share / 2 / rooms.length));
  await bake.runRows(joinUp(probes, job.surveys, owners));
  return probes;
}
