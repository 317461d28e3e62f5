// Lookup tables as files. Every format carries the same description under the key `lambent`.

import { type AttenuationTable, type Cookie, type LightProfile, type LtcTable, profileTotals } from '@lambent/math';
import { checkChoice, checkProfile } from '@lambent/math/internal';
import { InputError } from '../../io/errors';
import type { FloatImage } from '../../scene/images';
import { decodeExr, encodeExr } from '../exr';
import { decodeKtx2, encodeKtx2 } from '../ktx2';
import { decodeLinearPng, encodeLinearPng } from '../png';
import { type DfgTarget, TABLE_FORMATS, type TableFormat } from './formats';

export const VERSION = 1;
/** A coloured cookie has this version, so that a reader of grey ones does not take its red for all of it. */
const COLOR_VERSION = 2;

interface Description {
  kind: 'attenuation' | 'cookie' | 'ies' | 'dfg' | 'ltc';
  version: number;
  inverseSquare?: boolean;
  /** A cube cookie's six faces are stacked from top to bottom. */
  faces?: 1 | 6;
  channels?: 3;
  firstAngle?: number;
  lastAngle?: number;
  /** The factor on each texel, as a PNG cannot hold candela above 1. */
  scale?: number;
  target?: DfgTarget;
}

/** Babylon.js cannot upload an EXR of one channel, and three.js reads no KTX2 of three floats. */
function forEngines(image: FloatImage, format: TableFormat): FloatImage {
  const { channels, data } = image;
  if (format === 'exr' && channels === 1) {
    return { ...image, channels: 3, data: new Float32Array(3 * data.length).map((_, i) => data[Math.floor(i / 3)]) };
  }
  if (format === 'ktx2' && channels === 3) {
    const rgba = new Float32Array((data.length / 3) * 4).map((_, i) => (i % 4 === 3 ? 1 : data[i - (i >> 2)]));
    return { ...image, channels: 4, data: rgba };
  }
  return image;
}

export function encode(image: FloatImage, description: Description, format: TableFormat): Uint8Array {
  if (checkChoice('format', format, TABLE_FORMATS) !== 'json') {
    const encoder = format === 'png' ? encodeLinearPng : format === 'exr' ? encodeExr : encodeKtx2;
    return encoder(forEngines(image, format), { lambent: JSON.stringify(description) });
  }
  // Nine digits bring a 32-bit float back exactly.
  const data = Array.from(image.data, (value) => +value.toPrecision(9));
  return new TextEncoder().encode(
    `${JSON.stringify({ lambent: description, width: image.width, height: image.height, channels: image.channels, data })}\n`,
  );
}

function decodeAnyFormat(bytes: Uint8Array): { image: FloatImage; description?: Description } {
  const decoder = { 137: decodeLinearPng, 118: decodeExr, 171: decodeKtx2 }[bytes[0]];
  if (decoder) {
    const image = decoder(bytes);
    return { image, description: image.metadata.lambent && JSON.parse(image.metadata.lambent) };
  }
  const { lambent, width, height, channels = 1, data = [] } = JSON.parse(new TextDecoder().decode(bytes));
  return { image: { width, height, channels, data: Float32Array.from(data) }, description: lambent };
}

function decode(bytes: Uint8Array, kind: Description['kind']): Omit<FloatImage, 'channels'> & Description {
  let decoded: ReturnType<typeof decodeAnyFormat>;
  try {
    decoded = decodeAnyFormat(bytes);
  } catch (cause) {
    throw new InputError(`This is not a whole PNG, EXR, KTX2 or JSON table: ${(cause as Error).message}`, { cause });
  }
  const { image, description } = decoded;
  if (description?.kind !== kind) throw new InputError(`This file was not written by "lambent bake ${kind}".`);
  const latest = kind === 'cookie' ? COLOR_VERSION : VERSION;
  if (description.version > latest) {
    throw new InputError(
      `This table has format version ${description.version}, and this Lambent reads ${latest}. Upgrade it.`,
    );
  }
  const kept = kind === 'cookie' && description.channels === 3 ? 3 : 1;
  const data = image.data.filter((_, i) => i % image.channels < kept);
  if (data.length !== kept * image.width * image.height || !data.every((value) => value >= 0 && value < Infinity)) {
    throw new InputError(`This table does not hold ${image.width}×${image.height} finite values of at least 0.`);
  }
  return { ...description, width: image.width, height: image.height, data };
}

/** Encodes a falloff table as a file of one row, which `decodeAttenuation` reads. */
export function encodeAttenuation({ data, inverseSquare }: AttenuationTable, format: TableFormat): Uint8Array {
  return encode(
    { width: data.length, height: 1, channels: 1, data },
    { kind: 'attenuation', version: VERSION, inverseSquare },
    format,
  );
}

/** Encodes a cookie as a file, which `decodeCookie` reads. A cube's faces are stacked from top to bottom. */
export function encodeCookie({ width, height, faces, channels = 1, data }: Cookie, format: TableFormat): Uint8Array {
  return encode(
    { width, height: height * faces, channels, data },
    { kind: 'cookie', version: VERSION, faces, ...(channels === 3 && { version: COLOR_VERSION, channels }) },
    format,
  );
}

/** Reads a baked table in any of its formats. The result is a light's `falloff`. */
export function decodeAttenuation(bytes: Uint8Array): AttenuationTable {
  const { data, inverseSquare = false } = decode(bytes, 'attenuation');
  return { data, inverseSquare };
}

/** Reads a baked cookie in any of its formats. The result is a light's `cookie`. */
export function decodeCookie(bytes: Uint8Array): Cookie {
  const { width, height, data, channels, faces = 1 } = decode(bytes, 'cookie');
  return { width, height: height / faces, faces, ...(channels === 3 && { channels }), data };
}

/**
 * Encodes an IES profile as a file, which `decodeProfile` reads. A PNG is scaled to the peak, and records the scale.
 */
export function encodeProfile(profile: LightProfile, format: TableFormat): Uint8Array {
  const { width, height, firstAngle, lastAngle } = profile;
  const scale = (format === 'png' && profileTotals(profile).peakCandela) || 1;
  const data = profile.data.map((candela) => candela / scale);
  return encode(
    { width, height, channels: 1, data },
    { kind: 'ies', version: VERSION, firstAngle, lastAngle, scale },
    format,
  );
}

/** Reads a baked IES profile in any of its formats. The result is a light's `profile`. */
export function decodeProfile(bytes: Uint8Array): LightProfile {
  const { width, height, data, firstAngle = 0, lastAngle = Math.PI, scale = 1 } = decode(bytes, 'ies');
  const profile = { width, height, firstAngle, lastAngle, data: data.map((value) => value * scale) };
  checkProfile('The profile', profile);
  return profile;
}

/** Encodes a table of linearly transformed cosines as RGBA. Some of its values are negative, which a PNG cannot hold. */
export function encodeLtc({ size, data }: LtcTable, format: Exclude<TableFormat, 'png'>): Uint8Array {
  return encode({ width: size, height: size, channels: 4, data }, { kind: 'ltc', version: VERSION }, format);
}
