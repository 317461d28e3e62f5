// Values in the forms that Unity's inspector shows and its .unity and .mat files hold.

import { axisAngle, compose, type Mat4, multiplyMatrices } from '../algebra/mat4';
import { radians } from '../algebra/scalar';
import type { ReadonlyVec, Vec2, Vec3, Vec4 } from '../algebra/vec3';
import { checkNumber, refusal, unknownChoice } from '../data/check';

/**
 * A colour as Unity shows or stores it, in sRGB: three or four channels from 0 to 1, or in whole numbers from 0 to 255,
 * or hexadecimal with or without its #.
 */
export type UnityColor = ReadonlyVec | { r: number; g: number; b: number; a?: number } | string;
/** A position or direction in Unity's left-handed world. */
export type UnityVector = ReadonlyVec | { x: number; y: number; z: number };
/** A size, a tiling or an offset. */
export type UnityPair = ReadonlyVec | { x: number; y: number };
/** A Transform's rotation: three Euler angles in degrees, or the four numbers of a quaternion. */
export type UnityRotation = ReadonlyVec | { x: number; y: number; z: number; w?: number };

/** Whole numbers up to these may be a colour brighter than 1 as well as a dark one out of 255. */
const AMBIGUOUS_BYTE = 4;
const AMBIGUOUS_HDR_BYTE = 32;

/** The numbers of a list or of an object with these fields, of which only the first three are needed. */
function readNumbers(name: string, value: unknown, fields: string, allowed: string): number[] {
  const keys = typeof value === 'object' && value ? Object.keys(value) : [];
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  const expected = isList ? keys : [...fields.slice(0, keys.length)];
  if (
    keys.length < Math.min(fields.length, 3) ||
    keys.length > fields.length ||
    !expected.every((key) => keys.includes(key))
  )
    throw refusal(name, value, allowed);
  return expected.map((key) => checkNumber(isList ? `${name}[${key}]` : `${name}.${key}`, (value as never)[key]));
}

export function readPair(name: string, value: UnityPair): Vec2 {
  return readNumbers(name, value, 'xy', '[x, y] or {x, y}') as Vec2;
}

export function readVector(name: string, value: UnityVector): Vec3 {
  return readNumbers(name, value, 'xyz', '[x, y, z] or {x, y, z}') as Vec3;
}

export function readRotation(name: string, value: UnityRotation): Mat4 {
  const numbers = readNumbers(name, value, 'xyzw', 'Euler angles in degrees {x, y, z} or a quaternion {x, y, z, w}');
  if (numbers.length === 3) {
    const turn = (axis: Vec3, angle: number): Mat4 => compose([0, 0, 0], axisAngle(axis, radians(angle)));
    // Unity turns about Z, then X, then Y.
    const [x, y, z] = numbers;
    return multiplyMatrices(turn([0, 1, 0], y), multiplyMatrices(turn([1, 0, 0], x), turn([0, 0, 1], z)));
  }
  const length = Math.hypot(...numbers);
  // Unity's console rounds a quaternion to as little as one decimal.
  if (Math.abs(length - 1) > 0.1) {
    throw new RangeError(`${name} has four numbers, but they are no quaternion: its length is ${length}, not 1.`);
  }
  return compose(
    [0, 0, 0],
    numbers.map((part) => part / length),
  );
}

function readHex(name: string, text: string): number[] {
  const pairs = text.match(/^#?((?:[\da-f]{2}){3,4})$/i)?.[1].match(/../g);
  if (pairs) return pairs.map((pair) => Number.parseInt(pair, 16) / 255);
  throw refusal(name, text, 'six or eight hexadecimal digits, such as "CC1919"');
}

function readChannels(name: string, value: Exclude<UnityColor, string>, hdr: boolean): number[] {
  const channels = readNumbers(name, value, 'rgba', '[r, g, b], {r, g, b, a} or hexadecimal text');
  const shown = `${name} is (${channels.join(', ')})`;
  if (channels.some((channel) => channel < 0)) throw new RangeError(`${shown}, but no channel may be below 0.`);
  if (channels.every((channel) => channel <= 1)) return channels;
  const [peak, alpha] = [Math.max(...channels.slice(0, 3)), channels[3]];
  const areBytes = channels.every((channel) => Number.isInteger(channel) && channel <= 255);
  // A .mat file holds floats and always has an alpha, so its channels are floats even if they are whole numbers.
  if (hdr && (!areBytes || ('a' in value && alpha !== 255))) return channels;
  if (!areBytes) throw new RangeError(`${shown}, but must be all from 0 to 1, or all whole numbers from 0 to 255.`);
  if (alpha === 1 || (peak > 0 && peak <= (hdr ? AMBIGUOUS_HDR_BYTE : AMBIGUOUS_BYTE))) {
    const remedy = hdr ? 'hexadecimal, or {r, g, b, a} as in a .mat file' : 'hexadecimal, or numbers from 0 to 1';
    throw new RangeError(`${shown}, which may be out of 1 or out of 255. Give ${remedy}.`);
  }
  return channels.map((channel) => channel / 255);
}

/** RGBA as Unity stores it, with 1 for full. Only an `hdr` colour may be above that. */
export function readColor(name: string, value: UnityColor, hdr = false): Vec4 {
  const [red, green, blue, alpha = 1] =
    typeof value === 'string' ? readHex(name, value) : readChannels(name, value, hdr);
  return [red, green, blue, alpha];
}

/** Each result with the ways to give it: names, in which case and spacing do not matter, and serialised values. */
export type Spellings<Result> = [result: Result, ...forms: (string | number | boolean)[]][];

export function readEnum<Result>(name: string, value: unknown, spellings: Spellings<Result>): Result {
  const plain = (form: unknown): unknown => (typeof form === 'string' ? form.toLowerCase().replace(/[ -]/g, '') : form);
  const found = spellings.find(([, ...forms]) => forms.some((form) => plain(form) === plain(value)));
  if (found) return found[0];
  throw unknownChoice(
    name,
    value,
    spellings.flatMap(([, ...forms]) => forms.map(String)),
  );
}
