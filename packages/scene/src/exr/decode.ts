import { EXRLoader, type ExrHeader } from 'three/examples/jsm/loaders/EXRLoader.js';
import { InputError } from '../errors';
import { checkImageSize, type FloatImage } from '../images';
import { ownBuffer } from '../source';

/** three.js's `FloatType`. */
const FLOAT_TYPE = 1015;

function checkHeader({ dataWindow: { xMin, xMax, yMin, yMax }, channels, tiles }: ExrHeader): void {
  if (
    !channels.every(
      ({ pixelType, xSampling, ySampling }) =>
        [0, 1, 2].includes(pixelType) && [xSampling, ySampling].every((step) => step >= 1 && step <= 4),
    )
  ) {
    throw new InputError('its list of channels is damaged. Download or export it again.');
  }
  checkImageSize(xMax - xMin + 1, yMax - yMin + 1);
  if (tiles) checkImageSize(tiles.xSize, tiles.ySize);
}

/** Decodes OpenEXR to RGBA. `metadata` holds its string attributes. */
export function decodeExr(bytes: Uint8Array): FloatImage & { metadata: Record<string, string> } {
  let parsed: ReturnType<EXRLoader['parse']>;
  try {
    parsed = Object.assign(new EXRLoader(), { checkHeader }).setDataType(FLOAT_TYPE).parse(ownBuffer(bytes).buffer);
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    const detail = (cause as Error).message.replace(/^(THREE\.)?EXRLoader[.\w]*: /, '');
    throw new InputError(`it is not a whole OpenEXR image (${detail}).`, { cause });
  }
  const { header, width, height, data } = parsed;
  // The loader puts the bottom row first.
  const rowLength = width * 4;
  for (let top = 0, bottom = (height - 1) * rowLength; top < bottom; top += rowLength, bottom -= rowLength) {
    const row = data.slice(top, top + rowLength);
    data.copyWithin(top, bottom, bottom + rowLength).set(row, bottom);
  }
  const strings = Object.entries(header).filter((entry): entry is [string, string] => typeof entry[1] === 'string');
  return { width, height, channels: 4, data, metadata: Object.fromEntries(strings) };
}
