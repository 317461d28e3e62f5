import { readFileSync } from 'node:fs';
import { effectiveRange, incidentLight, profileTotals, radians, resolveLight, sampleProfile } from '@lambent/math';
import { TABLE_FORMATS } from '@lambent/scene';
import { loadIes, parseIes, plotProfile, toProfile } from '@lambent/scene/ies';
import { decodeProfile, encodeProfile } from '@lambent/scene/table';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { hasShared, shared } from '../../../tests/support/files';
import { angles, iesText } from '../../../tests/support/ies';
import { corpusFiles } from './support/corpus';

const profileOf = (...args) => toProfile(parseIes(iesText(...args)));
const towards = (polar, plane) => [
  Math.sin(radians(polar)) * Math.cos(radians(plane)),
  Math.sin(radians(polar)) * Math.sin(radians(plane)),
  Math.cos(radians(polar)),
];
const roundAt = (profile, planes, polar = 45) => planes.map((plane) => sampleProfile(profile, towards(polar, plane)));

test('an isotropic profile gives 4π times its candela, and a cosine one π times', () => {
  expectClose(profileTotals(profileOf([0, 180], [0], () => 100)).lumens, 400 * Math.PI, 1e-6);
  expectClose(
    profileTotals(profileOf(angles(0, 90, 1), [0, 360], (v) => 100 * Math.cos(radians(v)))).lumens,
    100 * Math.PI,
    1e-4,
  );
});

test('planes at 0° and 90° are mirrored into four quadrants, and there is exactly no light above 90°', () => {
  const profile = profileOf([0, 90], [0, 90], (_, h) => 10 + h);
  expectClose(roundAt(profile, [0, 30, 90, 150, 180, 210, 270, 330]), [10, 40, 100, 40, 10, 40, 100, 40], 1e-5);
  expect(roundAt(profile, [0, 90, 200], 90.01)).toEqual([0, 0, 0]);
  expectClose(roundAt(profile, [0], 89.99), [10], 1e-5);
});

test.each([
  ['one plane', [0], [0, 0, 0, 0]],
  ['0 to 180', [0, 180], [30, 120, 150, 60]],
  ['90 to 270', [90, 270], [150, 120, 210, 240]],
  ['0 to 360', [0, 180, 360], [30, 120, 210, 300]],
  ['a turn that stops short', [0, 90, 180, 270], [30, 120, 210, 180]],
  ['270 through 0 to 90', [270, 0, 90], [30, 60, 90, 180]],
])('the symmetry of %s', (_, planes, expected) => {
  expectClose(
    roundAt(
      profileOf([0, 180], planes, (_, h) => h),
      [30, 120, 210, 300],
    ),
    expected,
    1e-5,
  );
});

test('an uplight is dark below the horizon, and nothing is extrapolated', () => {
  const profile = profileOf([90, 135, 180], [0], (v) => v - 90);
  expectClose(
    [0, 89, 100, 180].map((polar) => sampleProfile(profile, towards(polar, 0))),
    [0, 0, 10, 90],
    1e-5,
  );
});

test('types A and B turn about different axes', () => {
  const [v, h] = [radians(40), radians(-25)];
  const directions = {
    2: [Math.sin(h), Math.cos(h) * Math.sin(v), Math.cos(h) * Math.cos(v)],
    3: [Math.cos(v) * Math.sin(h), Math.sin(v), Math.cos(v) * Math.cos(h)],
  };
  for (const type of [2, 3]) {
    const candela = (vertical, horizontal) => 1000 + 5 * vertical + horizontal;
    expectClose(sampleProfile(profileOf([-90, 90], [-90, 90], candela, { type }), directions[type]), 1175, 1e-4);
    expectClose(sampleProfile(profileOf([-90, 90], [0, 90], candela, { type }), directions[type]), 1225, 1e-4);
    expect(sampleProfile(profileOf([-30, 30], [-90, 90], candela, { type }), directions[type])).toBe(0);
  }
});

test.each([
  ['the multiplier', { multiplier: 2.5 }, 250],
  ['the ballast factor', { factors: '0.9 1' }, 90],
  ["1991's ballast-lamp factor", { first: 'IESNA91', factors: '0.9 0.5' }, 45],
  ["1986's, with no first line", { first: 'A luminaire', factors: '1 0.5' }, 50],
  ["nothing for 2019's file generation type", { first: 'IES:LM-63-2019', factors: '1 1.11' }, 100],
  ['the tilt factor at 0°', { tilt: 'INCLUDE\n1\n3\n0 45 90\n0.8 0.9 1' }, 80],
])('candela are multiplied by %s', (_, options, expected) => {
  expectClose(profileOf([0, 180], [0], () => 100, options).data[0], expected, 1e-6);
});

const CLEAN = iesText([0, 45, 90], [0, 90], (v, h) => 100.5 - v + h);
const withNumbers = (change) => CLEAN.replace(/(?<=NONE\n).*/s, change);
test.each([
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['a BOM', `\ufeff${CLEAN}`],
  ['commas', withNumbers((numbers) => numbers.replaceAll(' ', ', '))],
  ['a number a line', withNumbers((numbers) => numbers.replaceAll(' ', '\n'))],
  ['one long line', withNumbers((numbers) => numbers.replaceAll('\n', '\t'))],
  ["DOS's end mark", `${CLEAN.trim()}\x1a`],
  ['a word at the end', `${CLEAN}END\n`],
  ['a loose TILT line', CLEAN.replace('TILT=NONE', ' tilt = none')],
  ['Latin-1', Buffer.from(CLEAN.replace('Test', 'Télé 25°'), 'latin1')],
])('a file with %s reads as a clean one', (_, text) => {
  expect(parseIes(Buffer.from(text)).candela).toEqual(parseIes(CLEAN).candela);
});

test.each([
  [CLEAN.slice(0, -8), 'ends before all of its candela values'],
  [CLEAN.replace('TILT', 'TITLE'), 'no TILT= line'],
  [CLEAN.replace('100.5', 'n/a'), '"n/a" among its candela values'],
  [CLEAN.replaceAll('.5', ',5'), 'Decimals need points'],
  [CLEAN.replace('0 45 90', '0 90 45'), 'vertical angles must rise'],
  [CLEAN.replace(' 3 2 1 ', ' 3000000 2 1 '), 'claims 3000000 vertical angles'],
  [CLEAN.replace(' 3 2 1 ', ' 3 2 7 '), 'photometric type is 7'],
])('bad file %# is refused with its cause', async (text, cause) => {
  await expect(loadIes(Buffer.from(text))).rejects.toThrow(cause);
});

test('a light shines its nadir along −Z and its C0 plane along +X, in candela', () => {
  const profile = profileOf([0, 90], [0, 90, 180, 270, 360], (v, h) => (v ? 100 + (h % 360) : 400));
  const light = resolveLight({ type: 'point', profile, intensity: 2 });
  const at = (position) => incidentLight(light, position).attenuation;
  expectClose([at([0, 0, -2]), at([1, 0, -1e-9]), at([0, 1, -1e-9]), at([0, 0, 1])], [100, 100, 190, 0], 1e-5);
  expectClose(effectiveRange(light), Math.sqrt(800 / 0.01));
});

test.each(TABLE_FORMATS)('a profile keeps its candela through .%s, and the stored version 1 still opens', (format) => {
  const profile = toProfile(parseIes(CLEAN), 5);
  for (const bytes of [
    encodeProfile(profile, format),
    readFileSync(new URL(`../../../tests/stored/ies-v1.${format}`, import.meta.url)),
  ]) {
    const read = decodeProfile(bytes);
    expectClose([sampleProfile(read, towards(45, 90)), read.lastAngle], [145.5, Math.PI / 2], 1e-4);
  }
});

test("a plot's title stays text", () => {
  const svg = plotProfile(toProfile(parseIes(CLEAN)), '<script>&\x1b');
  expect(svg).toContain('&#60;script&#62;&#38; <');
  expect(svg).toContain('200 cd');
});

describe.runIf(hasShared)('the corpus', () => {
  test.each(corpusFiles('ies'))('%s loads, and keeps its peak', async (name) => {
    const profile = await loadIes(shared('corpus/ies', name));
    expect(profile.data.every((value) => value >= 0)).toBe(true);
    expectClose(
      profileTotals(profile).peakCandela,
      Math.max(...profile.photometry.candela),
      name.includes('type_b') ? 0.06 : 0.01,
    );
  });

  test("the Ushio lamp's total is near the one that its maker states", async () => {
    const profile = await loadIes(shared('corpus/ies/ushio_b1.ies'));
    expectClose(profileTotals(profile).lumens / 1.32, Number(profile.photometry.keywords._TOTALLUMINAIRELUMENS), 0.05);
  });
});
