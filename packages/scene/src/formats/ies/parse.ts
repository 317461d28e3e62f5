// Parses the text of an IES LM-63 file, of any edition from 1986 to 2019.

import { type CurvePoint, evaluateCurve } from '@lambent/math';
import { InputError } from '../../io/errors';
import { checkFileSize } from '../../io/file-kind';

/** The size of the largest IES file that is read. */
export const MAX_IES_BYTES: number = 2 ** 25;
/** The most vertical, horizontal or tilt angles that an IES file may list. */
export const MAX_IES_ANGLES = 4096;

/** A luminaire's measurements, in the file's own angles. */
export interface Photometry {
  type: 'A' | 'B' | 'C';
  /** The keywords, such as MANUFAC, without their brackets. */
  keywords: Record<string, string>;
  /** The measured angles, in degrees and in rising order. */
  vertical: number[];
  horizontal: number[];
  /** For each horizontal angle, a value at each vertical angle. Every factor in the file has been applied. */
  candela: Float64Array;
  watts: number;
}

function readKeywords(header: string): Record<string, string> {
  const keywords = new Map<string, string>();
  let last = '';
  for (const [, name, text] of header.matchAll(/^[ \t]*\[(\w+)\](.*)/gm)) {
    if (name.toUpperCase() !== 'MORE') last = name.toUpperCase();
    keywords.set(last, `${keywords.get(last) ?? ''} ${text.trim()}`.trim());
  }
  return Object.fromEntries(keywords);
}

/** Numbers are split by any white space or commas, wherever the lines break. */
function numberReader(text: string): { take(what: string, count: number): number[]; hasMore(): boolean } {
  const words = text.matchAll(/[^\s,]+/g);
  return {
    take: (what, count) =>
      Array.from({ length: count }, () => {
        const word: string | undefined = words.next().value?.[0].replace('\x1a', '');
        if (!word) throw new InputError(`it ends before all of its ${what}. Download or export it again.`);
        if (/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(word) && Math.abs(Number(word)) < 1e30) return Number(word);
        throw new InputError(`it has "${word.slice(0, 40)}" among its ${what}, where a number is needed.`);
      }),
    hasMore: () => /^[+-]?\.?\d/.test(words.next().value?.[0] ?? ''),
  };
}

function checkCount(what: string, count: number, least: number): number {
  if (Number.isInteger(count) && count >= least && count <= MAX_IES_ANGLES) return count;
  throw new InputError(
    `it claims ${count} ${what}, where ${least} to ${MAX_IES_ANGLES} are allowed. Decimals need points, not commas.`,
  );
}

function checkAngles(what: string, angles: number[], least: number, most: number): number[] {
  const wrong = angles.find((angle, i) => angle < least || angle > most || angle <= angles[i - 1]);
  if (wrong === undefined) return angles;
  throw new InputError(
    `its ${what} must rise from no less than ${least} to no more than ${most}, but one is ${wrong}.`,
  );
}

/** Parses the text of an IES LM-63 file, of any edition. It throws an InputError that names the fault. */
export function parseIes(source: string | Uint8Array, onWarning: (message: string) => void = console.warn): Photometry {
  checkFileSize(source.length, { maxBytes: MAX_IES_BYTES });
  const text = typeof source === 'string' ? source : new TextDecoder().decode(source);
  const tilt = /^[ \t]*TILT[ \t]*=[ \t]*(\S*).*/im.exec(text);
  if (!tilt) throw new InputError('it has no TILT= line, so it is not an IES LM-63 file saved as plain text.');
  const header = text.slice(0, tilt.index);
  const { take, hasMore } = numberReader(text.slice(tilt.index + tilt[0].length));

  // The light is taken to hang as it was measured, which is a tilt of 0.
  let tiltFactor = 1;
  if (tilt[1].toUpperCase() === 'INCLUDE') {
    const count = checkCount('tilt angles', take('tilt data', 2)[1], 1);
    const [angles, factors] = [take('tilt angles', count), take('tilt factors', count)];
    tiltFactor = evaluateCurve(
      angles.map((angle, i): CurvePoint => [angle, factors[i]]),
      0,
    );
  } else if (tilt[1].toUpperCase() !== 'NONE') {
    onWarning(
      `Its tilt factors are in another file, "${tilt[1].slice(0, 80)}", which is not read. They are taken as 1.`,
    );
  }

  // Candela are stored as measured, so the lamps' lumens, which are −1 for absolute photometry, change nothing.
  const [, , multiplier, rows, columns, typeCode, , , , , ballast, lampFactor, watts] = take('header numbers', 13);
  const type = ({ 1: 'C', 2: 'B', 3: 'A' } as const)[typeCode];
  checkCount('vertical angles', rows, 2);
  checkCount('horizontal angles', columns, 1);
  if (!type) throw new InputError(`its photometric type is ${typeCode}, but must be 1 (C), 2 (B) or 3 (A).`);
  const vertical = checkAngles(
    'vertical angles',
    take('vertical angles', rows),
    type === 'C' ? 0 : -90,
    type === 'C' ? 180 : 90,
  );
  const turning = take('horizontal angles', columns);
  // LM-63-1995 allows a half turn to be listed from 270 through 0 to 90.
  const wraps = type === 'C' && turning[0] === 270 && turning[columns - 1] === 90;
  const horizontal = checkAngles(
    'horizontal angles',
    wraps ? turning.map((angle) => (angle >= 270 ? angle - 360 : angle)) : turning,
    -180,
    360,
  );

  // From 1995 the ballast-lamp factor is reserved, and from 2019 its place says how the file was made.
  const hasLampFactor = !/^\s*IES(NA)?\s*:|^\s*IESNA95/i.test(header) && lampFactor > 0;
  const factor = multiplier * tiltFactor * (ballast || 1) * (hasLampFactor ? lampFactor : 1);
  if (!(factor > 0 && factor < 1e8))
    throw new InputError(`its factors multiply candela by ${factor}, which leaves no usable light.`);
  // Meters read a little below zero in the dark.
  const candela = Float64Array.from(take('candela values', rows * columns), (value) => Math.max(value, 0) * factor);
  if (hasMore()) {
    throw new InputError(
      `it has more than the ${rows * columns} candela values that its header calls for. Decimals need points, not commas.`,
    );
  }
  return { type, keywords: readKeywords(header), vertical, horizontal, candela, watts };
}
