import { type Cookie, type Image, type ReadonlyVec, saturate, srgbToLinear } from '@lambent/math';
import { checkImage } from '@lambent/math/internal';

/** An image of linear 32-bit values, top row first, with the channels of each pixel together. */
export interface FloatImage {
  width: number;
  height: number;
  channels: 1 | 2 | 3 | 4;
  data: Float32Array;
}

/**
 * Makes an image from a function of each pixel's centre. It returns stored values from 0 to 1, alpha being optional.
 */
export function paintImage(width: number, height: number, paint: (u: number, v: number) => ReadonlyVec): Image {
  const data = new Uint8Array(width * height * 4);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const color = paint(((pixel % width) + 0.5) / width, (Math.floor(pixel / width) + 0.5) / height);
    for (let c = 0; c < 4; c++) data[pixel * 4 + c] = Math.round(255 * saturate(color[c] ?? 1));
  }
  return { width, height, data };
}

/**
 * A cookie from one image or, for a point light, from six cube faces in OpenGL's order.
 * It uses alpha if any pixel is less than opaque, and else the sRGB colour.
 */
export function cookieFromImages(...faces: Image[]): Cookie {
  if (faces.length !== 1 && faces.length !== 6)
    throw new RangeError(`A cookie takes 1 image or 6, not ${faces.length}.`);
  const [{ width, height }] = faces.map((face, index) => checkImage(`cookieFromImages: image ${index}`, face));
  if (faces.some((face) => face.width !== width || face.height !== height)) {
    throw new RangeError("A cookie's six faces must all be the same size.");
  }
  const hasAlpha = faces.some((face) => face.data.some((value, i) => i % 4 === 3 && value < 255));
  const isGrey = ({ data }: Image): boolean => data.every((value, i) => i % 4 > 1 || value === data[i + 1]);
  const channels = hasAlpha || faces.every(isGrey) ? 1 : 3;
  const linear = Array.from({ length: 256 }, (_, byte) => srgbToLinear(byte / 255));
  const data = new Float32Array(channels * width * height * faces.length).map((_, i) => {
    const texel = Math.floor(i / channels);
    const [bytes, at] = [faces[Math.floor(texel / (width * height))].data, (texel % (width * height)) * 4];
    return hasAlpha ? bytes[at + 3] / 255 : linear[bytes[at + (i % channels)]];
  });
  return { width, height, faces: faces.length, ...(channels === 3 && { channels }), data };
}
