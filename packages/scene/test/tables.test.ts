import { readFileSync } from 'node:fs';
import { cookieFromImages, paintImage, TABLE_FORMATS } from '@lambent/scene';
import { encodeExr } from '@lambent/scene/exr';
import { decodeAttenuation, decodeCookie, encodeAttenuation, encodeCookie, parseCurve } from '@lambent/scene/table';
import { read } from 'ktx-parse';
import sharp from 'sharp';
import { FloatType } from 'three';
import { EXRLoader } from 'three/examples/jsm/loaders/EXRLoader.js';
import { expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';

const TABLE = { data: Float32Array.of(1, 0.75, 0.123456, 0), inverseSquare: true };
const CUBE = { width: 2, height: 1, faces: 6, data: new Float32Array(12).map((_, i) => i / 12) };

test.each(TABLE_FORMATS)('tables come back from %s', (format) => {
  const precision = format === 'png' ? 0.5 / 65535 : 0;
  const [table, cookie] = [
    decodeAttenuation(encodeAttenuation(TABLE, format)),
    decodeCookie(encodeCookie(CUBE, format)),
  ];
  expectClose([table.data, cookie.data], [TABLE.data, CUBE.data], 1e-7, precision);
  expect({ ...table, ...cookie }).toMatchObject({ inverseSquare: true, width: 2, height: 1, faces: 6 });
  expect(() => decodeCookie(encodeAttenuation(TABLE, format))).toThrow('lambent bake cookie');
  expect(() => decodeAttenuation(encodeAttenuation(TABLE, format).slice(0, -6))).toThrow(/not a whole/);
});

test.each(TABLE_FORMATS)('a version 1 table stored as %s still opens', (format) => {
  const stored = (name) => readFileSync(new URL(`../../../tests/stored/${name}-v1.${format}`, import.meta.url));
  const table = decodeAttenuation(stored('attenuation'));
  expectClose(table.data, [1, 15 / 16, 3 / 4, 7 / 16, 0], 0, 1e-5);
  expect(table.inverseSquare).toBe(true);
  expect([...decodeCookie(stored('cookie')).data]).toEqual([0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 0, 0, 0]);
});

test('a later format version is refused', () => {
  const later = new TextDecoder().decode(encodeAttenuation(TABLE, 'json')).replace('"version":1', '"version":2');
  expect(() => decodeAttenuation(new TextEncoder().encode(later))).toThrow('format version 2');
});

test('libvips reads the PNG as 16-bit grey, and values above 1 are refused, not clipped', async () => {
  const raw = await sharp(encodeAttenuation(TABLE, 'png')).toColourspace('grey16').raw({ depth: 'ushort' }).toBuffer();
  expect([0, 2, 4, 6].map((at) => raw.readUInt16LE(at))).toEqual([65535, 49151, 8091, 0]);
  expect(() => encodeAttenuation({ ...TABLE, data: Float32Array.of(2, 0) }, 'png')).toThrow('Use EXR');
});

test('the KTX2 describes one 32-bit float', () => {
  const { vkFormat, typeSize, dataFormatDescriptor } = read(encodeAttenuation(TABLE, 'ktx2'));
  expect([vkFormat, typeSize]).toEqual([100, 4]);
  expect(dataFormatDescriptor[0]).toMatchObject({
    transferFunction: 1,
    bytesPlane: [4, 0, 0, 0, 0, 0, 0, 0],
    samples: [{ bitLength: 31, channelType: 0xc0 }],
  });
});

test('three.js reads our EXR exactly, over several blocks and beyond half floats', () => {
  const [width, height] = [7, 37];
  const data = new Float32Array(width * height * 4).map((_, i) => (i > 500 ? 200000 : Math.sin(i) * 10 ** (i % 9)));
  const loaded = new EXRLoader().setDataType(FloatType).parse(encodeExr({ width, height, channels: 4, data }).buffer);
  const rows = (values) =>
    Array.from({ length: height }, (_, y) => [...values.subarray(y * width * 4, (y + 1) * width * 4)]);
  expect(rows(loaded.data).reverse()).toEqual(rows(data));
});

test('a cookie uses alpha if it has any, else its colour, in one channel if that is grey', () => {
  expectClose(cookieFromImages(paintImage(2, 1, (u) => [1, 0, 0, u < 0.5 ? 0.2 : 1])).data, [0.2, 1], 1e-6);
  expectClose(cookieFromImages(paintImage(1, 1, () => [0, 1, 0])).data, [0, 1, 0], 1e-6);
  expectClose(cookieFromImages(paintImage(1, 1, () => [0.4, 0.4, 0.4])).data, [0.13287], 1e-4);
});

test.each([
  ['plain', '0,1\n0.5,0.25\n1,0'],
  ['a BOM, a header and CRLF', '\ufeffdistance,value\r\n0,1\r\n0.5,0.25\r\n1,0\r\n'],
  ['semicolons and decimal commas', 'Abstand;Wert\n0;1\n0,5;0,25\n1;0\n'],
  ['quoted decimal commas', '"0","1"\n"0,5","0,25"\n"1","0"'],
  ['tabs, percentages and old Mac line ends', '0%\t100%\r50 %\t25,0%\r100%\t0%'],
  ['spaces and comments', '# lamp 2\n0  1\n.5  2.5E-1\n1  0\n'],
  ['spaces and decimal commas', '0,0 1,0\n0,5 0,25\n1,0 0,0\n'],
  ["a title, blank rows and Excel's hint", 'sep=;\nLamp 3, March 2026;;\n;;\nd;v;\n0;1;\n\n0,5;0,25;\n1;0;\n;;\n'],
  ['an empty first column', ',x,y\n,0,1\n,0.5,0.25\n,1,0'],
  ['named columns in another order', 'n,value,distance,note\n1,1,0,"near, bright"\n2,0.25,0.5,\n3,0,1,end'],
  ['descending rows', '1,0\n0.5,0.25\n0,1'],
  ['JSON pairs', '[[0, 1], [0.5, 0.25], [1, 0]]'],
  [
    'JSON objects',
    '\ufeff{"name": "lamp", "points": [{"value": 1, "distance": 0}, {"distance": 0.5, "value": "0.25"}, {"distance": 1, "value": 0}]}',
  ],
])('a curve with %s', (_, text) => {
  expect(parseCurve(new TextEncoder().encode(text))).toEqual([
    [0, 1],
    [0.5, 0.25],
    [1, 0],
  ]);
});

test.each([
  ['', 'two rows'],
  ['0,1\n0.5,oops\n1,0', 'line 2 has "oops"'],
  ['0,l\n0.5,0.5\n1,0', 'line 1 has "l"'],
  ['O,1\n0.5,0.5\n1,0', 'line 1 has "O"'],
  ['0,1\n5,0.5\n10,0', "Divide them by the light's range"],
  ['0,1\n1,-0.5', 'line 2 has a value of -0.5'],
  ['0,1\n0,5,0,25\n1,0', 'semicolons'],
  ['0,1,0.3\n1,0,0.2', 'Name those two columns'],
  ['[[0, 1], [1, 0]', 'not valid JSON'],
  ['[1, 0.5, 0]', 'list of points'],
  ['[[0, 1], [0.5, null], [1, 0]]', 'point 2'],
  ['[[null, null], [0.5, 1], [1, 0]]', 'point 1'],
])('the curve %j is refused', (text, cause) => {
  expect(() => parseCurve(text)).toThrow(cause);
});

test.each(['#DIV/0!', '#N/A', '#NAME?', '#WERT!', '####'])('a distance of %s is an error, not a comment', (cell) => {
  expect(() => parseCurve(`distance,value\n0,1\n${cell},0.5\n1,0\n`)).toThrow(`line 3 has "${cell}"`);
});

test('an ImageBitmap as a cookie is refused with the remedy', () => {
  class ImageBitmap {
    width = 2;
    height = 2;
  }
  const call = () => cookieFromImages(new ImageBitmap());
  expect(call).toThrow(RangeError);
  expect(call).toThrow(/image 0 is an ImageBitmap.*getImageData/);
});
