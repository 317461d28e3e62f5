// An image's orientation tag must not move its pixels from under a model's UVs, in Node or in a browser.

import { readFileSync } from 'node:fs';
import { loadGltf } from '@lambent/scene/gltf';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { expectClose } from '../support/close';
import { fixture } from '../support/files';
import { bytesOf, dataUri, editedFixture } from '../support/gltf';
import { useGpu } from '../support/gpu';

const gpu = useGpu('swiftshader');

async function imagesOf(bytes) {
  const inBrowser = await gpu.run(
    async (bytes) => (await lambent.loadGltf(bytes)).meshes[0].material.baseColorMap.image,
    new Uint8Array(bytes),
  );
  return [(await loadGltf(bytes)).meshes[0].material.baseColorMap.image, inBrowser];
}

test('exif-rotated.gltf has an image of 8 × 4', async () => {
  for (const image of await imagesOf(readFileSync(fixture('exif-rotated.gltf'))))
    expect(image).toMatchObject({ width: 8, height: 4 });
});

/** 32 × 16, with a different grey in each quarter. */
const QUARTERS = Uint8Array.from({ length: 32 * 16 }, (_, i) => 30 + 60 * (+(i % 32 >= 16) + 2 * +(i >= 32 * 8)));

/** The greys of the four corners as stored, and as each orientation tag would show them. */
const STORED = { size: [32, 16], corners: [30, 90, 150, 210] };
const TURNED = {
  2: { size: [32, 16], corners: [90, 30, 210, 150] },
  3: { size: [32, 16], corners: [210, 150, 90, 30] },
  6: { size: [16, 32], corners: [150, 30, 210, 90] },
};

// AVIF's rotation is no Exif tag but an essential part of the image, which every decoder must apply.
test.each(['jpeg', 'png', 'webp', 'avif'])('a tagged %s is the same in Node and in a browser', async (format) => {
  for (const [orientation, turned] of Object.entries(TURNED)) {
    const bytes = await sharp(QUARTERS, { raw: { width: 32, height: 16, channels: 1 } })
      .withMetadata({ orientation: Number(orientation) })
      .toFormat(format, format === 'png' ? {} : { quality: 100 })
      .toBuffer();
    const json = editedFixture('exif-rotated.gltf', ({ images }) => Object.assign(images[0], { uri: dataUri(bytes) }));
    const { size, corners } = format === 'avif' ? turned : STORED;
    for (const { width, height, data } of await imagesOf(bytesOf(json))) {
      expect([width, height]).toEqual(size);
      expectClose(
        [0, width - 1, width * (height - 1), width * height - 1].map((pixel) => data[4 * pixel]),
        corners,
        0,
        2,
      );
    }
  }
});
