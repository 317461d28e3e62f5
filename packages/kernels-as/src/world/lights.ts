import {
  type AttenuationTable,
  type Cookie,
  FALLOFF_CURVES,
  LIGHT_TYPES,
  type Light,
  type LightProfile,
  perChannel,
  type ReadonlyVec,
  type ResolvedLight,
  shadingLtcTable,
  sourceSine,
  type Vec3,
} from '@lambent/math';
import { cookieChannel, lightTerms, newLightTerms, relativeLightPosition } from '@lambent/math/internal';
import { layoutOf } from '../layout';
import * as RECORDS from '../records';
import type { Arena } from '../runtime/arena';

export function placeTable(arena: Arena, table: AttenuationTable): number {
  return arena.once(table, () =>
    arena.record(RECORDS.Grid, { data: arena.copyFloats(table.data), width: table.data.length, height: 1 }),
  );
}

export function placeGrid(arena: Arena, grid: Cookie | LightProfile): number {
  const { width, height, data } = grid;
  return arena.once(grid, () => arena.record(RECORDS.Grid, { data: arena.copyFloats(data), width, height }));
}

const terms = /* @__PURE__ */ newLightTerms();
const position: Vec3 = [NaN, NaN, NaN];

/**
 * Writes a Light record, in a space whose zero is at `origin`. It names each field, because V8 puts a number on the
 * heap to read it by a key, and `shadeBatch` writes every light on every call.
 */
export function writeLight(arena: Arena, address: number, light: ResolvedLight, origin: ReadonlyVec): void {
  const { falloff, cookie, profile } = light;
  const tableAddress = typeof falloff === 'string' ? 0 : placeTable(arena, falloff);
  const cookieAddress = cookie ? placeGrid(arena, cookie) : 0;
  const profileAddress = profile ? placeGrid(arena, profile) : 0;
  const { bytes, words: field } = layoutOf(RECORDS.Light);
  const { floats, words } = arena.heap;
  const at = address / 4;
  lightTerms(light, terms);
  words.fill(0, at, at + bytes / 4);
  floats.set(relativeLightPosition(light, origin, position), at + field.position);
  floats.set(light.right, at + field.right);
  floats.set(light.up, at + field.up);
  floats.set(light.forward, at + field.forward);
  floats.set(terms.color, at + field.color);
  words[at + field.type] = LIGHT_TYPES.indexOf(light.type);
  words[at + field.falloff] = FALLOFF_CURVES.indexOf(terms.curve);
  words[at + field.table] = tableAddress;
  words[at + field.cookie] = cookieAddress;
  words[at + field.profile] = profileAddress;
  if (profile) {
    floats[at + field.profileStart] = profile.firstAngle;
    floats[at + field.profileScale] = 1 / (profile.lastAngle - profile.firstAngle);
  }
  floats[at + field.inverseRangeSq] = terms.inverseRangeSq;
  floats[at + field.minDistanceSq] = terms.minDistanceSq;
  floats[at + field.boundCos] = Math.cos(terms.boundAngle);
  floats[at + field.boundSin] = Math.sin(terms.boundAngle);
  floats[at + field.outerVersine] = terms.outerVersine;
  floats[at + field.coneSlope] = terms.coneSlope;
  floats[at + field.cookieScale] = terms.cookieScale;
  floats[at + field.shadowStrength] = light.shadowStrength;
  floats[at + field.radius] = light.sourceRadius && radiusOf(light);
  floats[at + field.halfWidth] = light.size[0] / 2;
  floats[at + field.halfHeight] = light.size[1] / 2;
  words[at + field.layers] = light.layers;
}

/** Gives an area light's record the table that it needs in real time. */
export function addLtcTable(arena: Arena, address: number): void {
  const table = shadingLtcTable();
  const grid = arena.once(table, () =>
    arena.record(RECORDS.Grid, { data: arena.copyFloats(table.data), width: table.size, height: table.size }),
  );
  arena.heap.words[address / 4 + layoutOf(RECORDS.Light).words.ltc] = grid;
}

/** The kernels have one attenuation for a point, so to them a coloured cookie makes a red, a green and a blue light. */
export function splitByCookie<Source extends Pick<Light, 'color' | 'cookie'>>(
  light: Source,
  cookies: Map<Cookie, Cookie[]>,
): Source[] {
  const { cookie, color = [1, 1, 1] } = light;
  if (cookie?.channels !== 3) return [light];
  if (!cookies.has(cookie))
    cookies.set(
      cookie,
      [0, 1, 2].map((c) => cookieChannel(cookie, c)),
    );
  return (cookies.get(cookie) as Cookie[]).map((own, c) => ({
    ...light,
    cookie: own,
    color: perChannel((k) => color[k] * +(k === c)),
  }));
}

/** A light of a scene, with the radius within which the shell round it casts no shadow. */
export interface WorldLight extends ResolvedLight {
  shell?: { radius: number };
}

/** A punctual light's radius. A distant one is taken to be one unit away. */
export function radiusOf(light: ResolvedLight): number {
  return light.type === 'directional' ? sourceSine(light, light.position) : light.sourceRadius;
}

/** Writes the lights of a scene, and returns their address. */
export function placeLights(arena: Arena, lights: readonly WorldLight[], origin: ReadonlyVec): number {
  const { bytes, words: field } = layoutOf(RECORDS.Light);
  const first = arena.allocate(bytes * lights.length);
  for (const [index, light] of lights.entries()) {
    const address = first + index * bytes;
    writeLight(arena, address, light.castShadows ? light : { ...light, shadowStrength: 0 }, origin);
    const { floats, words } = arena.heap;
    words[address / 4 + field.shadowMaskChannel] = light.shadowMaskChannel;
    floats[address / 4 + field.shellRadius] = light.shell?.radius ?? 0;
  }
  return first;
}
