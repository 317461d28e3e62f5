// New lights and skies, placed where they can be seen and as strong as the light that is there already.

import {
  type Camera,
  degrees,
  type Light,
  type LightType,
  lookFrame,
  luminance,
  normalize,
  perChannel,
  profileTotals,
  radians,
  sampleCube,
  scale,
  type Vec3,
} from '@lambent/math';
import { estimateExposure } from '@lambent/scene';
import type { Luminaire } from './open-files';
import { NO_SKY, type Project, rounded, type Sky, sceneOf } from './project';

export const LIGHT_NAMES: Record<LightType, string> = {
  point: 'Lamp',
  spot: 'Spot',
  directional: 'Sun',
  rect: 'Panel',
  disk: 'Disk',
};

/** The light of a new lamp, and of a new sky, as shares of that on a well-lit surface. */
const LAMP_SHARE = 0.7;
const SKY_SHARE = 0.3;

/** The lights that are added round a product take these degrees from the camera in turn: a key light, a fill and two rims. */
const AZIMUTHS = [-40, 50, 150, -130];

/** The radiance of a well-lit white surface. It is 1 where there is no light. */
const whiteOf = (project: Project, camera: Camera): number => 2 ** -estimateExposure(sceneOf(project), camera);

/** The unit direction from a subject to the next light round it. */
function nextSide({ model, lights }: Project, camera: Camera): Vec3 {
  const count = Math.max(lights.length - model.source.scene.lights.length, 0);
  const angle = radians(azimuthOf(camera) + AZIMUTHS[count % AZIMUTHS.length] + 3 * count);
  return normalize([Math.sin(angle), 0.6, Math.cos(angle)]);
}

function freeName(base: string, lights: readonly Light[]): string {
  const names = new Set(lights.map(({ name }) => name));
  let number = 1;
  while (names.has(`${base} ${number}`)) number++;
  return `${base} ${number}`;
}

/** Rounds a point to about a thousandth of a length. */
export const tidy = (point: Vec3, size = 1): Vec3 =>
  perChannel((c) => +point[c].toFixed(Math.min(Math.max(3 - Math.floor(Math.log10(size)), 0), 20)));

export function newLight(type: LightType, project: Project, camera: Camera): Light {
  const towards = nextSide(project, camera);
  const inwards = tidy(scale(towards, -1));
  const lux = Math.PI * LAMP_SHARE * whiteOf(project, camera);
  const name = freeName(LIGHT_NAMES[type], project.lights);
  if (type === 'directional') return { type, name, direction: inwards, intensity: rounded(lux), sourceRadius: 0.01 };
  const taken = project.lights.flatMap((light) =>
    light.type !== 'directional' && light.position ? [light.position] : [],
  );
  const { position, reach, room } = project.model.survey((survey) => {
    const found = survey.findRoom(camera, taken);
    return { ...(found ?? survey.findBeside(camera, towards)), room: !!found };
  });
  const placed = {
    type,
    name,
    position: tidy(position, reach),
    direction: room || type === 'point' ? [0, -1, 0] : inwards,
  } satisfies Light;
  const side = rounded(0.4 * reach, 2);
  if (type === 'rect') return { ...placed, size: [side, side], intensity: rounded(lux * (reach / side) ** 2) };
  const cone = type === 'spot' && { innerConeAngle: 0.4, outerConeAngle: 0.6 };
  return { ...placed, ...cone, intensity: rounded(lux * reach ** 2) };
}

const peakOf = ({ profile }: Pick<Light, 'profile'>): number => (profile && profileTotals(profile).peakCandela) || 1;

/** The light keeps its brightest candela. A bare lamp has no aim to keep, so it shines down, as a luminaire does. */
export function withProfile(light: Light, luminaire?: Luminaire): Light {
  const { type, profile, direction, intensity = 1 } = light;
  return {
    ...light,
    profile: luminaire?.profile,
    direction: type === 'point' && !profile ? [0, -1, 0] : direction,
    intensity: rounded((intensity * peakOf(light)) / peakOf(luminaire ?? {})),
  };
}

/** The project under a new sky. A user's own panorama keeps its true strength, unless that is too faint to show. */
export function withSky(project: Project, sky: Sky, camera: Camera, isOwn: boolean): Project {
  const level = sky.map ? luminance(sampleCube(sky.map.irradiance, [0, 1, 0])) : 1;
  const wanted = project.lights.length > 0 ? (SKY_SHARE * whiteOf({ ...project, sky: NO_SKY }, camera)) / level : 1;
  const strength = level > 0 ? Math.min(Math.max(rounded(wanted, 2), +isOwn), 1e9) : 1;
  return { ...project, sky: { ...sky, strength } };
}

/** Where a camera stands, in degrees from +Z towards +X. The studio is turned by as much, to put its backdrop behind. */
export function azimuthOf({ direction }: Camera): number {
  const { right } = lookFrame(direction);
  return Math.round(degrees(Math.atan2(-right[2], right[0])));
}
