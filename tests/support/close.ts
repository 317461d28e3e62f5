import { expect } from 'vitest';

const flatten = (value) => (typeof value === 'number' ? [value] : Array.from(value).flatMap(flatten));

/** Every number is within `absolute + relative · |expected|`. NaN is never close. */
export function expectClose(actual, expected, relative = 1e-9, absolute = 1e-12, context = '') {
  const [got, want] = [flatten(actual), flatten(expected)];
  expect(got.length, context).toBe(want.length);
  const index = want.findIndex((value, i) => !(Math.abs(got[i] - value) <= absolute + relative * Math.abs(value)));
  if (index >= 0) expect.fail(`${context} [${index}] is ${got[index]}, but should be ${want[index]}`);
}
