// Parsers for flag values. Commander puts the flag's name and the value before each message.

import { MAX_THREADS } from '@lambent/bake';
import { MAX_IMAGE_PIXELS, MAX_IMAGE_SIZE } from '@lambent/kernels-as';
import { perChannel, srgbToLinear, type Vec3 } from '@lambent/math';
import colorString from 'color-string';
import { InvalidArgumentError, Option } from 'commander';

const toNumber = (text: string): number => (/^\s*[+-]?[\d.]+(e[+-]?\d+)?\s*$/i.test(text) ? Number(text) : NaN);

export function numberBetween(min: number, max: number): (text: string) => number {
  return (text) => {
    if (toNumber(text) >= min && toNumber(text) <= max) return toNumber(text);
    throw new InvalidArgumentError(`Give a number from ${min} to ${max}, with a point for decimals.`);
  };
}

export function integerBetween(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = toNumber(text);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

/** Parses WxH, or one number for a square. */
export function imageSize(text: string): { width: number; height: number } {
  const [width, height = width, ...rest] = text.split(/[x×]/i).map(toNumber);
  const fits = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= MAX_IMAGE_SIZE;
  if (rest.length === 0 && fits(width) && fits(height) && width * height <= MAX_IMAGE_PIXELS) return { width, height };
  throw new InvalidArgumentError(
    `Give a size such as 1920x1080, with sides from 1 to ${MAX_IMAGE_SIZE} and at most ${MAX_IMAGE_PIXELS} pixels.`,
  );
}

export function threadsOption(): Option {
  return new Option('--threads <n>', 'worker threads (default: one for each core)').argParser(
    integerBetween(1, MAX_THREADS),
  );
}

export function powerOfTwoBetween(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = toNumber(text);
    if (value >= min && value <= max && Number.isInteger(Math.log2(value))) return value;
    throw new InvalidArgumentError(`Give a power of two from ${min} to ${max}.`);
  };
}

/** Collects the values of a flag that may be given many times. */
export const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Parses numbers with commas between them, such as a point. `example` shows how many. */
export function numberList(example: string): (text: string) => number[] {
  const count = example.split(',').length;
  return (text) => {
    const values = text.replaceAll('\u2212', '-').split(',').map(toNumber);
    if (values.length === count && values.every((value) => Math.abs(value) <= 1e12)) return values;
    throw new InvalidArgumentError(`Give ${count} numbers with commas between them, such as ${example}.`);
  };
}

/** Parses an opaque CSS colour to linear RGB. A shell takes # for a comment, so hex digits may come without it. */
export function linearColor(text: string): Vec3 {
  const typed = text.trim().toLowerCase();
  const rgba = colorString.get.rgb(typed) ?? colorString.get.rgb(`#${typed}`);
  if (rgba?.[3] === 1) return perChannel((c) => srgbToLinear(rgba[c] / 255));
  throw new InvalidArgumentError('Give an opaque colour, such as white, f4f1ea or "rgb(244 241 234)".');
}
