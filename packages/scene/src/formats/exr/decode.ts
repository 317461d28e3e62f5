// No library serves: exrs has no DWA, and three.js and hdrify misread or refuse named layers and mixed channel types.

import { runToEnd } from '../../io/slices';
import type { FloatImage } from '../../scene/images';
import { checkImageSize } from '../image-size';
import type { Block } from './block';
import { type Chunk, readChunks } from './chunks';
import { planColor } from './color';
import { decompress, findCompression } from './compression';
import { damaged } from './cursor';
import { type Channel, type Part, type Rectangle, readParts } from './header';
import { chooseLayer } from './layers';
import { copyPlane, fillArea, type Raster, upsample } from './raster';

/** A decoded OpenEXR picture, with the file's string attributes as `metadata`. */
export type ExrImage = FloatImage & { metadata: Record<string, string> };

function checkLayout({ dataWindow, displayWindow, channels, tile }: Part): void {
  for (const { width, height } of [dataWindow, displayWindow]) checkImageSize(width, height);
  const { x, y, width, height } = dataWindow;
  for (const { xSampling, ySampling } of channels) {
    if (
      x % xSampling ||
      width % xSampling ||
      y % ySampling ||
      height % ySampling ||
      (tile && xSampling * ySampling > 1)
    )
      throw damaged("a channel's sampling does not fit its window");
  }
}

function blockOf({ y, width, height }: Chunk, { channels }: Part, wanted: (Channel | undefined)[]): Block {
  return {
    top: y,
    height,
    channels: channels.map((channel) => ({
      channel,
      width: width / channel.xSampling,
      height: Math.ceil((y + height) / channel.ySampling) - Math.ceil(y / channel.ySampling),
      size: channel.type === 'half' ? 2 : 4,
      wanted: wanted.includes(channel),
    })),
  };
}

/** A subsampled channel is read whole into a raster of its own, as a pixel may lie between two blocks. */
function subsampledRaster({ xSampling, ySampling }: Channel, { dataWindow }: Part): Raster | undefined {
  if (xSampling * ySampling === 1) return undefined;
  const [width, height] = [dataWindow.width / xSampling, dataWindow.height / ySampling];
  return { x: 0, y: 0, width, height, data: new Float32Array(width * height), first: 0, step: 1 };
}

/** The picture's size, from the start of a file. It is unknown if the header runs on past these bytes. */
export function peekExrSize(start: Uint8Array): Rectangle | undefined {
  let parts: Part[];
  try {
    parts = readParts(start);
  } catch {
    return undefined;
  }
  const { part } = chooseLayer(parts);
  checkLayout(part);
  return part.displayWindow;
}

/** Does the work of `decodeExr`, and yields after each block. */
export function* decodeExrBlocks(bytes: Uint8Array): Generator<void, ExrImage> {
  const layer = chooseLayer(readParts(bytes));
  const { part } = layer;
  checkLayout(part);
  const [compression, color] = [findCompression(part.compression), planColor(layer)];
  // A file that is cut short is refused before any room is made for it.
  for (const _ of readChunks(bytes, part, compression.linesPerBlock));

  const { dataWindow, displayWindow } = part;
  const { width, height } = displayWindow;
  const data = new Float32Array(4 * width * height);
  const display = {
    x: displayWindow.x - dataWindow.x,
    y: displayWindow.y - dataWindow.y,
    width,
    height,
    data,
    step: 4,
  };
  const sources = [...color.sources, layer.channels.A];
  const reads = sources.flatMap((channel, first) =>
    channel
      ? {
          channel,
          index: part.channels.indexOf(channel),
          image: { ...display, first },
          subsampled: subsampledRaster(channel, part),
        }
      : [],
  );
  for (const chunk of readChunks(bytes, part, compression.linesPerBlock)) {
    const block = blockOf(chunk, part, sources);
    const planes = decompress(compression, chunk.bytes, block);
    for (const { channel, index, image, subsampled } of reads) {
      const plane = planes[index];
      const area = { ...block.channels[index], x: chunk.x, y: Math.ceil(chunk.y / channel.ySampling) };
      if (plane) copyPlane(plane, area, subsampled ?? image);
    }
    if (!layer.channels.A) fillArea(1, chunk, { ...display, first: 3 });
    yield;
  }
  for (let y = 0; y < height; y++) {
    const line = { x: 0, y: display.y + y, width: dataWindow.width, height: 1 };
    if (line.y < 0 || line.y >= dataWindow.height) continue;
    for (const { channel, image, subsampled } of reads) if (subsampled) upsample(subsampled, channel, line, image);
    color.finish(data.subarray(4 * width * y, 4 * width * (y + 1)));
    yield;
  }
  return { width, height, channels: 4, data, metadata: part.strings };
}

/**
 * Decodes the picture of an OpenEXR file to RGBA in linear Rec. 709. The result is the display window, and is zero
 * where that has no stored pixels. `metadata` holds the string attributes.
 */
export function decodeExr(bytes: Uint8Array): ExrImage {
  return runToEnd(decodeExrBlocks(bytes));
}
