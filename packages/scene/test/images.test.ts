import { readFileSync, writeFileSync } from 'node:fs';
import { srgbToLinear } from '@lambent/math';
import { decodeExr, encodeExr } from '@lambent/scene/exr';
import { decodeHdr, encodeHdr } from '@lambent/scene/hdr';
import { loadCookie, loadTexture } from '@lambent/scene/image';
import { fromHalfRgba, toHalfRgba } from '@lambent/scene/internal';
import { loadPanorama } from '@lambent/scene/panorama';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { between } from '../../../tests/support/arbitraries';
import { expectClose } from '../../../tests/support/close';
import { fixture, scratchFolder, shared } from '../../../tests/support/files';
import { hasOiiotool, oiiotool, readStep, readTiff } from '../../../tests/support/oiiotool';
import { compass, paintPanorama } from '../../../tests/support/panoramas';
import { corpusFiles } from './support/corpus';

const inScratch = scratchFolder();
const rgbOf = ({ data, channels }) => data.filter((_, i) => i % channels < 3);
const hdr = (size, ...bytes) =>
  Buffer.concat([Buffer.from(`#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n${size}\n`), Buffer.from(bytes.flat())]);
const SAMPLE = paintPanorama(64, (direction, i) =>
  compass(direction).map((value) => (i % 64 < 20 ? 0.25 : value * 2 ** ((i % 37) - 19))),
);

test.each([
  ['-Y 2 +X 3', [1, 2, 3, 4, 5, 6]],
  ['+Y 2 +X 3', [4, 5, 6, 1, 2, 3]],
  ['-Y 2 -X 3', [3, 2, 1, 6, 5, 4]],
  ['+X 3 -Y 2', [1, 3, 5, 2, 4, 6]],
  ['-X 3 +Y 2', [6, 4, 2, 5, 3, 1]],
])('an HDR of %s comes out top row first', (size, expected) => {
  const { width, data } = decodeHdr(
    hdr(
      size,
      [1, 2, 3, 4, 5, 6].flatMap((red) => [red, 0, 0, 136]),
    ),
  );
  expect([width, ...data.filter((_, i) => i % 3 === 0)]).toEqual([3, ...expected]);
});

test("HDR's older runs repeat the pixel before", () => {
  expect([...decodeHdr(hdr('-Y 1 +X 4', [128, 64, 0, 129], [1, 1, 1, 3])).data]).toEqual(
    Array(4).fill([1, 0.5, 0]).flat(),
  );
});

test.each([
  // The first column of the published matrix from Rec. 2020 to Rec. 709.
  ['PRIMARIES= 0.708 0.292 0.170 0.797 0.131 0.046 0.3127 0.3290', [128, 0, 0], [1.6605, -0.1246, -0.0182]],
  ['PRIMARIES=0 0 0 0 0 0 0 0', [128, 64, 0], [1, 0.5, 0]],
  ['\tPRIMARIES= 0.708 0.292 0.170 0.797 0.131 0.046 0.3127 0.3290', [128, 64, 0], [1, 0.5, 0]],
  ['FORMAT=32-bit_rle_xyze', [128, 128, 128], [1, 1, 1]],
  // Lindbloom's Bradford matrix from E to D65, then the sRGB standard's.
  ['FORMAT=32-bit_rle_xyze', [128, 0, 0], [3.1463, -0.9953, 0.0636]],
])('an HDR with %j reads %j as %j', (line, mantissas, expected) => {
  const bytes = Buffer.concat([Buffer.from(`#?RADIANCE\n${line}\n\n-Y 1 +X 1\n`), Buffer.of(...mantissas, 129)]);
  expectClose(decodeHdr(bytes).data, expected, 0, 1e-3);
});

test('half floats are within half a step, subnormals included', () => {
  expect([...toHalfRgba(Float32Array.of(1, 65504, 2 ** -24), 1)]).toEqual([0x3c00, 0x7bff, 1, 0x3c00]);
  fc.assert(
    fc.property(between(-26, 15.99), (exponent) => {
      const value = Float32Array.of(2 ** exponent, 0, 0);
      expectClose(fromHalfRgba(toHalfRgba(value, 1), 1), value, 2 ** -11, 2 ** -25);
    }),
  );
});

describe('a panorama', async () => {
  const pixels = { raw: { width: 64, height: 32, channels: 3 } };
  const noise = Buffer.from(SAMPLE.data.map((_, i) => Math.abs(Math.sin(i) * 1e6) % 256));
  const FILES = {
    hdr: encodeHdr(SAMPLE),
    exr: encodeExr(SAMPLE),
    png: await sharp(noise, pixels).png().toBuffer(),
    jpg: await sharp(noise, pixels).jpeg().toBuffer(),
  };

  test.each(Object.keys(FILES))('in a truncated .%s is an error', async (format) => {
    const bytes = FILES[format];
    expect((await loadPanorama(bytes)).width).toBe(64);
    for (const share of [0.002, 0.02, 0.3, 0.5, 0.9, 0.98]) {
      await expect(loadPanorama(bytes.subarray(0, bytes.length * share))).rejects.toThrow(/^panorama: it/);
    }
  });

  test('in a PNG is decoded from sRGB', async () => {
    expectClose(
      (await loadPanorama(FILES.png)).data,
      [...noise].map((byte) => srgbToLinear(byte / 255)),
      1e-6,
    );
  });

  test('of the wrong shape, or of a size that is only claimed, is refused', async () => {
    await expect(loadPanorama(encodeHdr({ ...SAMPLE, width: 32, height: 64 }))).rejects.toThrow(
      '32×64, so it is no panorama',
    );
    await expect(loadPanorama(hdr('-Y 90000 +X 180000'))).rejects.toThrow('limit is 16384');
  });

  test('with values that no light has is repaired, with a warning', async () => {
    const warnings = [];
    const image = { width: 2, height: 1, channels: 3, data: Float32Array.of(NaN, Infinity, -1, 1, 2, 3) };
    const read = await loadPanorama(encodeExr(image), { onWarning: (message) => warnings.push(message) });
    expect([...rgbOf(read), warnings.length]).toEqual([0, 65504, 0, 1, 2, 3, 1]);
  });
});

describe.runIf(hasOiiotool)('beside oiiotool', () => {
  function readOutside(path) {
    oiiotool([readStep(path, inScratch('plain.tif'))]);
    return readTiff(inScratch('plain.tif'));
  }
  const expectSame = (ours, theirs) => {
    expect(ours.length).toBe(theirs.length);
    expect(ours.findIndex((value, i) => !Object.is(value, theirs[i]) && value !== theirs[i])).toBe(-1);
  };

  test('it reads our EXR exactly, and our HDR as we do', async () => {
    writeFileSync(inScratch('ours.exr'), encodeExr(SAMPLE));
    expectSame(SAMPLE.data, await readOutside(inScratch('ours.exr')));
    writeFileSync(inScratch('ours.hdr'), encodeHdr(SAMPLE));
    const theirs = await readOutside(inScratch('ours.hdr'));
    expectSame(decodeHdr(encodeHdr(SAMPLE)).data, theirs);
    for (let i = 0; i < theirs.length; i += 3) {
      const pixel = SAMPLE.data.subarray(i, i + 3);
      expectClose(theirs.subarray(i, i + 3), pixel, 0, Math.max(...pixel) / 250);
    }
  });

  test.each(corpusFiles('env'))('we read %s as it does', async (name) => {
    const path = shared('corpus/env', name);
    expectSame(rgbOf((name.endsWith('.hdr') ? decodeHdr : decodeExr)(readFileSync(path))), await readOutside(path));
  });
});

describe('loadTexture and loadCookie', () => {
  const red = () => sharp({ create: { width: 2, height: 1, channels: 3, background: '#ff6600' } });

  test.each(['png', 'webp', 'avif', 'jpeg'])('read a %s', async (format) => {
    const bytes = await red().toFormat(format, { quality: 100, lossless: true }).toBuffer();
    const { image, wrapU } = await loadTexture(bytes, { wrapU: 'mirror' });
    expect([image.width, wrapU]).toEqual([2, 'mirror']);
    expectClose(image.data.slice(0, 4), [255, 102, 0, 255], 0, 2);
    expectClose((await loadCookie(bytes)).data.slice(0, 3), [1, 0.13287, 0], 0, 0.02);
  });

  test('six images make a cube, and what is no image is named', async () => {
    expect(await loadCookie(Array(6).fill(await red().png().toBuffer()))).toMatchObject({ faces: 6, channels: 3 });
    await expect(loadTexture(fixture('sky-dome.gltf'))).rejects.toThrow('sky-dome.gltf: it is not PNG, JPEG');
  });

  test.each(['png', 'exr', 'ktx2', 'json'])('a coloured cookie that was stored as %s stays linear', async (format) => {
    const { data, channels } = await loadCookie(fixture(`../stored/cookie-v2.${format}`));
    expectClose([channels, ...data], [3, 1, 0.5, 0.25, 0, 0.125, 0.75], 0, 1e-5);
  });
});
