// The headers of a file's parts, as "OpenEXR File Layout" describes them.

import { InputError } from '../../io/errors';
import type { Chromaticities, Chromaticity } from '../chromaticities';
import { Cursor, damaged } from './cursor';

export const MAGIC = 20000630;
const [TILED_FLAG, DEEP_FLAG, MULTI_PART_FLAG] = [0x200, 0x800, 0x1000];
const MAX_CHANNELS = 4096;

/** The types of a sample, in the order of their numbers in a file. */
export const PIXEL_TYPES = ['uint', 'half', 'float'] as const;
export type PixelType = (typeof PIXEL_TYPES)[number];

export interface Channel {
  name: string;
  type: PixelType;
  /** Equal steps look equal, which changes the curve that lossy compression applies. */
  pLinear: boolean;
  xSampling: number;
  ySampling: number;
}

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Part {
  channels: Channel[];
  compression: number;
  /** The pixels that are stored. */
  dataWindow: Rectangle;
  /** The picture's extent, which may hold more or less than is stored. */
  displayWindow: Rectangle;
  tile?: { width: number; height: number };
  deep: boolean;
  chromaticities?: Chromaticities;
  adoptedNeutral?: Chromaticity;
  /** The views of a stereo image. The first is the default. */
  views: string[];
  /** Every attribute of type string. */
  strings: Record<string, string>;
  /** Where its table of chunk offsets starts. */
  tableOffset: number;
  /** The number that each of its chunks starts with, in a multi-part file. */
  partNumber?: number;
}

type Attributes = Map<string, { type: string; value: Uint8Array }>;

function readAttributes(file: Cursor): Attributes {
  const attributes: Attributes = new Map();
  for (let name = file.name(); name; name = file.name())
    attributes.set(name, { type: file.name(), value: file.bytes(file.int32()) });
  return attributes;
}

function readChannels(list: Cursor): Channel[] {
  const channels: Channel[] = [];
  for (let name = list.name(); name; name = list.name()) {
    const [type, pLinear] = [PIXEL_TYPES[list.int32()], list.bytes(4)[0] > 0];
    const [xSampling, ySampling] = [list.int32(), list.int32()];
    if (!type || xSampling < 1 || ySampling < 1) throw damaged('its list of channels makes no sense');
    if (channels.push({ name, type, pLinear, xSampling, ySampling }) > MAX_CHANNELS)
      throw new InputError(`it has more than the limit of ${MAX_CHANNELS} channels. Save the colour layer alone.`);
  }
  return channels;
}

function readWindow(box: Cursor): Rectangle {
  const [x, y] = [box.int32(), box.int32()];
  return { x, y, width: box.int32() - x + 1, height: box.int32() - y + 1 };
}

function readStrings(list: Cursor): string[] {
  const strings: string[] = [];
  while (list.remaining > 0) strings.push(list.text(list.int32()));
  return strings;
}

const readXy = (from: Cursor): Chromaticity => [from.float32(), from.float32()];

function toPart(attributes: Attributes, flags: number): Omit<Part, 'tableOffset'> & { chunkCount: number } {
  const optional = <Value>(name: string, type: string, read: (value: Cursor) => Value): Value | undefined => {
    const found = attributes.get(name);
    return found?.type === type ? read(new Cursor(found.value, `its ${name} attribute`)) : undefined;
  };
  const required = <Value>(name: string, type: string, read: (value: Cursor) => Value): Value => {
    const value = optional(name, type, read);
    if (value === undefined) throw damaged(`it has no ${name} attribute`);
    return value;
  };
  const strings = Object.fromEntries(
    [...attributes.keys()].flatMap((name) => optional(name, 'string', (value) => [[name, value.text()]]) ?? []),
  );
  const multiPart = (flags & MULTI_PART_FLAG) > 0;
  const tiled = multiPart ? strings.type === 'tiledimage' : (flags & TILED_FLAG) > 0;
  return {
    channels: required('channels', 'chlist', readChannels),
    compression: required('compression', 'compression', (value) => value.uint8()),
    dataWindow: required('dataWindow', 'box2i', readWindow),
    displayWindow: required('displayWindow', 'box2i', readWindow),
    tile: tiled
      ? required('tiles', 'tiledesc', (size) => ({ width: size.uint32(), height: size.uint32() }))
      : undefined,
    deep: multiPart ? /^deep/.test(strings.type) : (flags & DEEP_FLAG) > 0,
    chromaticities: optional('chromaticities', 'chromaticities', (xy) => [
      readXy(xy),
      readXy(xy),
      readXy(xy),
      readXy(xy),
    ]),
    adoptedNeutral: optional('adoptedNeutral', 'v2f', readXy),
    views: optional('multiView', 'stringvector', readStrings) ?? [],
    strings,
    chunkCount: multiPart ? required('chunkCount', 'int', (value) => value.uint32()) : 0,
  };
}

export function readParts(bytes: Uint8Array): Part[] {
  const file = new Cursor(bytes, 'its header');
  if (file.int32() !== MAGIC) throw new InputError('it is not an OpenEXR image.');
  const flags = file.int32();
  if ((flags & 0xff) !== 2) throw new InputError(`it has OpenEXR file version ${flags & 0xff}, and Lambent reads 2.`);
  const headers = [toPart(readAttributes(file), flags)];
  if (!(flags & MULTI_PART_FLAG)) return [{ ...headers[0], tableOffset: file.at }];
  for (let next = readAttributes(file); next.size > 0; next = readAttributes(file)) headers.push(toPart(next, flags));
  const { colorInteropID } = headers[0].strings;
  let tableEnd = file.at;
  return headers.map((header, partNumber) => {
    const tableOffset = tableEnd;
    tableEnd += 8 * header.chunkCount;
    // A part with no colour space of its own has the first part's.
    const strings = colorInteropID ? { colorInteropID, ...header.strings } : header.strings;
    return { ...header, strings, partNumber, tableOffset };
  });
}
