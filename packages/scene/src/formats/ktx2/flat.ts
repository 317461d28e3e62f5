import {
  createDefaultContainer,
  type KTX2Container,
  read,
  VK_FORMAT_R32_SFLOAT,
  VK_FORMAT_R32G32_SFLOAT,
  VK_FORMAT_R32G32B32_SFLOAT,
  VK_FORMAT_R32G32B32A32_SFLOAT,
  write,
} from 'ktx-parse';
import { InputError } from '../../io/errors';
import type { FloatImage } from '../../scene/images';
import { describeFloats, metadataOf } from './container';

const FLOAT_FORMATS = [
  VK_FORMAT_R32_SFLOAT,
  VK_FORMAT_R32G32_SFLOAT,
  VK_FORMAT_R32G32B32_SFLOAT,
  VK_FORMAT_R32G32B32A32_SFLOAT,
] as const;

/** Encodes 32-bit floats exactly, as an uncompressed 2D texture with one level. */
export function encodeKtx2(
  { width, height, channels, data }: FloatImage,
  metadata: Record<string, string> = {},
): Uint8Array {
  const levelData = new Uint8Array(data.slice().buffer);
  const container: KTX2Container = {
    ...createDefaultContainer(),
    vkFormat: FLOAT_FORMATS[channels - 1],
    pixelWidth: width,
    pixelHeight: height,
    levelCount: 1,
    levels: [{ levelData, uncompressedByteLength: levelData.length }],
    keyValue: metadata,
  };
  describeFloats(container, channels, 32);
  return write(container);
}

/** Decodes what `encodeKtx2` wrote. */
export function decodeKtx2(bytes: Uint8Array): FloatImage & { metadata: Record<string, string> } {
  const container = read(new Uint8Array(bytes));
  const { pixelWidth: width, pixelHeight: height, levels } = container;
  const channels = (FLOAT_FORMATS as readonly number[]).indexOf(container.vkFormat) + 1;
  if (
    channels === 0 ||
    container.supercompressionScheme !== 0 ||
    levels[0]?.levelData.length !== width * height * channels * 4
  ) {
    throw new InputError('it is not a flat, uncompressed texture of 32-bit floats.');
  }
  const data = new Float32Array(levels[0].levelData.slice().buffer);
  return { width, height, channels: channels as FloatImage['channels'], data, metadata: metadataOf(container) };
}
