// The layouts of OpenEXR that other programs write.

import { readFileSync } from 'node:fs';
import { decodeExr, encodeExr } from '@lambent/scene/exr';
import { loadPanorama } from '@lambent/scene/panorama';
import { beforeAll, describe, expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { fixture, scratchFolder } from '../../../tests/support/files';
import { hasOiiotool, oiiotool, readStep, readTiff, writeStep } from '../../../tests/support/oiiotool';

const at = scratchFolder();
const rgbOf = ({ data }) => data.filter((_, i) => i % 4 < 3);
const pixelOf = (color, metadata) =>
  encodeExr({ width: 1, height: 1, channels: 3, data: Float32Array.from(color) }, metadata);

test.each(['extra-layer-dwaa', 'float-depth-piz', 'blender-layers', 'aces-primaries'])(
  '%s.exr fades from (0.8, 0.4, 0.2) to (0.1, 0.2, 0.3)',
  async (name) => {
    const image = await loadPanorama(fixture(`${name}.exr`));
    const fade = (y) => [0.8 - (0.7 * y) / 63, 0.4 - (0.2 * y) / 63, 0.2 + (0.1 * y) / 63];
    const expected = Array.from({ length: 128 * 64 }, (_, pixel) => fade(pixel >> 7));
    expectClose(rgbOf(image), expected, name.includes('dwaa') ? 0.01 : 0.001);
  },
);

// oiiotool cannot write these. OpenEXR 3.1's library wrote them, from the ramp below. The subsampled ones have green
// at every second column, blue at every third column of every second row, and a further channel of floats.
test.each([
  'luminance-chroma-piz',
  'luminance-chroma-b44',
  'luminance-chroma-dwaa',
  'subsampled-zips',
  'subsampled-pxr24',
])('%s.exr gives back its ramp', (name) => {
  const { width, height, data } = decodeExr(readFileSync(fixture(`${name}.exr`)));
  expect([width, height]).toEqual([36, 34]);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      // Past the last sample there is nothing to interpolate towards.
      const tolerance = x > 33 || y > 32 ? 0.016 : 0.004;
      const ramp = [0.8 - 0.01 * x, 0.4 + 0.005 * y, 0.2 + 0.005 * (x + y), 1];
      expectClose(data.subarray(4 * (y * width + x)).slice(0, 4), ramp, 0, tolerance, `(${x}, ${y})`);
    }
  }
});

test('a colour space may be named, and one that is not linear is refused', () => {
  // The first columns of the published matrices to Rec. 709.
  expectClose(
    rgbOf(decodeExr(pixelOf([1, 0, 0], { colorInteropID: 'lin_ap1_scene' }))),
    [1.705, -0.1303, -0.024],
    0,
    2e-4,
  );
  expectClose(
    rgbOf(decodeExr(pixelOf([1, 0, 0], { colorInteropID: 'lin_rec2020_scene' }))),
    [1.6605, -0.1246, -0.0182],
    0,
    2e-4,
  );
  expect([...rgbOf(decodeExr(pixelOf([Infinity, 1, 2], { colorInteropID: 'lin_ap1_scene' })))]).toEqual([
    Infinity,
    1,
    2,
  ]);
  expect([...rgbOf(decodeExr(pixelOf([1, 2, 3], { colorInteropID: 'data' })))]).toEqual([1, 2, 3]);
  expect(() => decodeExr(pixelOf([1, 0, 0], { colorInteropID: 'srgb_rec709_scene' }))).toThrow('"srgb_rec709_scene"');
});

test('a compression that is not read is named', () => {
  const bytes = Buffer.from(pixelOf([1, 2, 3]));
  bytes[bytes.indexOf('compression\0compression\0') + 28] = 10;
  expect(() => decodeExr(bytes)).toThrow('its compression is HTJ2K256');
});

test("of Blender's two views, the picture is the one that is listed first", () => {
  expect([...decodeExr(readFileSync(fixture('stereo.exr'))).data]).toEqual([1, 2, 3, 1]);
});

test('deep data is refused by name', () => {
  expect(() => decodeExr(readFileSync(fixture('deep.exr')))).toThrow('it holds deep data');
});

describe.runIf(hasOiiotool)('written by oiiotool', () => {
  const SIZE = '67x45';
  /** Smooth enough for every method to shrink it, with flat patches, negative values and a wide range. */
  const picture = (size = SIZE) =>
    `--pattern fill:topleft=0.01,0.3,40,1:topright=9,0.1,0,0.5:bottomleft=-1,2,0.5,0:bottomright=0.2,0.2,3,1 ${size} 4 ` +
    `--noise:type=uniform:min=0:max=0.004 --fill:color=0.5,0.25,2,1 24x20+5+9`;
  const plain = (color) => `--pattern constant:color=${color} 4x2 3`;
  const layer = (color, prefix, names = 'RGB') =>
    `${plain(color)} --chnames ${[...names].map((name) => `${prefix}.${name}`)}`;
  const part = (image, name) => `${image} --attrib oiio:subimagename ${name}`;

  const append = (...layers) => layers.reduce((all, next) => `${all} ${next} --chappend`);

  const steps = [];
  beforeAll(() => oiiotool(steps));

  /** Asks for a file before the tests start. The result reads it. */
  function order(flags, output = '-o') {
    const path = at(`${steps.length}.exr`);
    steps.push(writeStep(path, flags, { output }));
    return { path, bytes: () => readFileSync(path) };
  }

  /** `mark` is in the header of a file that has the layout that was asked for. */
  function testAsOiiotool(name, flags, { output = '-o', channels = '--ch R,G,B', alpha = false, mark = '' } = {}) {
    const { path, bytes } = order(flags, output);
    steps.push(readStep(path, `${path}.tif`, channels), alpha ? readStep(path, `${path}.a.tif`, '--ch A,A,A') : []);
    test(name, async () => {
      expect(bytes().includes(mark)).toBe(true);
      const image = decodeExr(bytes());
      const [ours, theirs] = [rgbOf(image), await readTiff(`${path}.tif`)];
      // Rounding in the inverse DCT moves a few values by one step of a half on DWA's curve.
      expectClose(ours, theirs, ...(flags.includes('dwa') ? [0.005, 1e-6] : [0, 0]));
      expect(theirs.filter((value, i) => value !== ours[i]).length).toBeLessThan(theirs.length / 100);
      if (!alpha) return;
      const theirAlpha = (await readTiff(`${path}.a.tif`)).filter((_, i) => i % 3 === 0);
      expectClose(
        image.data.filter((_, i) => i % 4 === 3),
        theirAlpha,
        0,
        0,
      );
    });
  }

  for (const [code, method] of 'none rle zips zip piz pxr24 b44 b44a dwaa dwab'.split(' ').entries()) {
    const layers = 'R,G,B,A,Z=R,id=G,AO.R=B,AO.G=R,AO.B=G,diffuse.R=G,diffuse.G=B,diffuse.B=R,diffuse.A=R,Depth.Y=B';
    const types = '-d half -d G=float -d Z=float -d id=uint32 -d diffuse.B=float';
    testAsOiiotool(
      `${method}, with layers on either side of the colour, in mixed types`,
      `${picture('67x270')} --ch ${layers} ${types} --compression ${method}`,
      { alpha: true, mark: `compression\0\x01\0\0\0${String.fromCharCode(code)}` },
    );
    const passes = 'View.AO.R=B,View.AO.G=R,View.AO.B=G,View.Combined.R=R,View.Combined.G=G,View.Combined.B=B';
    testAsOiiotool(
      `${method}, in tiles, with the picture in a later layer`,
      `${picture()} --ch ${passes} -d half --tile 32 24 --compression ${method}`,
      { channels: '--ch View.Combined.R,View.Combined.G,View.Combined.B', mark: 'tiledesc' },
    );
  }

  testAsOiiotool(
    'piz, with over 2¹⁴ values in a block',
    '--pattern noise:type=uniform:min=0:max=9 500x33 3 --fill:color=1,1,1 250x33+0+0 --compression piz',
  );
  testAsOiiotool('decreasing Y', `${picture()} --attrib openexr:lineOrder decreasingY`, {
    mark: 'lineOrder\0\x01\0\0\0\x01',
  });
  testAsOiiotool('mip levels', `${picture()} --tile 16 16`, { output: '-otex', mark: '\x10\0\0\0\x10\0\0\0\x01' });
  testAsOiiotool('both windows offset', `${picture()} --origin +5-7 --fullpixels`);
  testAsOiiotool('a data window offset from the display window', `${picture()} --origin +5+7`);
  testAsOiiotool('a data window inside the display window', `${picture()} --crop 30x20+11+17 --tile 16 16`, {
    alpha: true,
  });
  testAsOiiotool('overscan', `${picture()} --fullsize 50x30+4+6`);
  testAsOiiotool('luminance and depth', `${picture()} --ch Y=R,Z=G -d half --compression dwaa`, {
    channels: '--ch Y,Y,Y',
  });
  testAsOiiotool('no blue', `${picture()} --ch R,G`, { channels: '--ch R,G,B=0' });
  testAsOiiotool(
    'the picture in a second part, after tiles',
    `${part(`${picture()} --ch Z=R`, 'depth')} ${part(picture(), 'sky')} --siappend --tile 16 16 --compression piz`,
    { channels: '--subimage 1 --ch R,G,B', mark: 'chunkCount' },
  );

  const [RIGHT, WRONG] = ['1,2,3', '7,7,7'];
  test.each([
    ['plain channels before a named beauty', order(append(layer(WRONG, 'beauty'), plain(RIGHT)))],
    [
      "Blender's combined pass",
      order(append(layer(WRONG, 'View.AO'), layer(RIGHT, 'View.Combined'), layer(WRONG, 'View.Crypto00', 'rgb'))),
    ],
    ["Blender's composite", order(append(layer(WRONG, 'A.Combined'), layer(RIGHT, 'Composite.Combined')))],
    [
      'the only colour, beside normals',
      order(append(layer(WRONG, 'N', 'XYZ'), layer(RIGHT, 'sky', ['red', 'green', 'blue']))),
    ],
    ['the first part', order(`${plain(RIGHT)} ${plain(WRONG)} --siappend`)],
    [
      'the part that is named as the beauty',
      order(`${part(plain(WRONG), 'albedo')} ${part(plain(RIGHT), 'rgba')} --siappend`),
    ],
  ])('the picture is %s', (_, { bytes }) => {
    expect([...decodeExr(bytes()).data.slice(0, 4)]).toEqual([1, 2, 3, 1]);
  });

  const stating = (color, chromaticities) =>
    order(`${plain(color)} --attrib:type=float[8] chromaticities ${chromaticities}`);
  test.each([
    [
      'passes alone',
      order(append(layer(WRONG, 'diffuse'), layer(WRONG, 'specular'))),
      'none is clearly the picture: "diffuse", "specular"',
    ],
    [
      'two view layers',
      order(append(layer(WRONG, 'Far.Combined'), layer(WRONG, 'Near.Combined'))),
      '"Far.Combined", "Near.Combined"',
    ],
    ['no colour', order(layer(WRONG, 'N', 'XYZ')), 'Its channels are "N.X", "N.Y", "N.Z"'],
    ['primaries in a line', stating(WRONG, '0.1,0.1,0.2,0.2,0.4,0.4,0.3,0.33'), 'make no colour space'],
  ])('a file of %s is refused by name', (_, { bytes }, cause) => {
    expect(() => decodeExr(bytes())).toThrow(cause);
  });

  // The first columns of the published matrices to sRGB, from XYZ and, with Bradford's adaptation, from ProPhoto RGB.
  const PROPHOTO = '0.7347,0.2653,0.1596,0.8404,0.0366,0.0001,0.3457,0.3585';
  test.each([
    ['Rec. 709', stating('1,0,0', '0.64,0.33,0.3,0.6,0.15,0.06,0.3127,0.329'), [1, 0, 0], 0],
    ['CIE XYZ', stating('1,0,0', '1,0,0,1,0,0,0.33333,0.33333'), [3.2406, -0.9689, 0.0557], 1e-3],
    ['ProPhoto red', stating('1,0,0', PROPHOTO), [2.0341, -0.2288, -0.0086], 1e-3],
    ['ProPhoto white', stating('1,1,1', PROPHOTO), [1, 1, 1], 1e-6],
  ])('chromaticities: %s', (_, { bytes }, expected, tolerance) => {
    expectClose(decodeExr(bytes()).data.slice(0, 3), expected, 0, tolerance);
  });
});
