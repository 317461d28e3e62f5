import { zlibSync } from 'fflate';
import { withoutExif } from './exif';
import { type Deflate, fetchBytes, type ImageCodec, type Platform } from './platform';

let reader: WebGL2RenderingContext | null = null;

/** Pixels are read back through WebGL because a 2D canvas premultiplies, which loses colour where alpha is low. */
function readPixels(bitmap: ImageBitmap): Uint8Array {
  if (!reader || reader.isContextLost()) reader = new OffscreenCanvas(1, 1).getContext('webgl2');
  const gl = reader;
  if (!gl) throw new Error('decoding textures in a browser needs WebGL2, which is not available.');
  const limit = gl.getParameter(gl.MAX_TEXTURE_SIZE);
  if (Math.max(bitmap.width, bitmap.height) > limit)
    throw new Error(`it is above this device's limit of ${limit} pixels a side.`);
  const texture = gl.createTexture();
  const framebuffer = gl.createFramebuffer();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  const data = new Uint8Array(bitmap.width * bitmap.height * 4);
  gl.readPixels(0, 0, bitmap.width, bitmap.height, gl.RGBA, gl.UNSIGNED_BYTE, data);
  gl.deleteFramebuffer(framebuffer);
  gl.deleteTexture(texture);
  return data;
}

export const deflate: Deflate = (bytes) => zlibSync(bytes, { level: 1 });

export const platform: Platform = {
  locate: (source) => new URL(source, globalThis.document?.baseURI ?? location.href),
  read: fetchBytes,
  // The browser's own same-origin policy decides.
  checkAccess: () => Promise.resolve(),
};

export const imageCodec: ImageCodec = {
  async decodeImage(bytes) {
    const blob = new Blob(withoutExif(bytes as Uint8Array<ArrayBuffer>));
    const bitmap = await createImageBitmap(blob, { premultiplyAlpha: 'none', colorSpaceConversion: 'none' });
    try {
      return { width: bitmap.width, height: bitmap.height, data: readPixels(bitmap) };
    } finally {
      bitmap.close();
    }
  },

  async encodeImage({ width, height, data }, format, quality) {
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
    const blob = await canvas.convertToBlob({ type: `image/${format}`, quality: quality / 100 });
    // A canvas answers with a PNG for a format that it lacks.
    if (blob.type !== `image/${format}`) throw new Error(`This browser cannot write ${format}. Choose another format.`);
    return new Uint8Array(await blob.arrayBuffer());
  },
};
