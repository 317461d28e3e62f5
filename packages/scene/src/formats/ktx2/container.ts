import {
  KHR_DF_MODEL_RGBSDA,
  KHR_DF_SAMPLE_DATATYPE_FLOAT,
  KHR_DF_SAMPLE_DATATYPE_SIGNED,
  KHR_DF_TRANSFER_LINEAR,
  type KTX2Container,
} from 'ktx-parse';

const RGBA_CHANNEL_IDS = [0, 1, 2, 15];

/** Fills in the format descriptor, which ktx-parse leaves without samples (Khronos Data Format 1.3, section 5). */
export function describeFloats(container: KTX2Container, channels: number, bits: number): void {
  const [descriptor] = container.dataFormatDescriptor;
  descriptor.colorModel = KHR_DF_MODEL_RGBSDA;
  descriptor.transferFunction = KHR_DF_TRANSFER_LINEAR;
  descriptor.bytesPlane[0] = (channels * bits) / 8;
  // A float sample's bounds are the bits of −1 and 1 as 32-bit floats.
  const [sampleLower, sampleUpper] = new Int32Array(Float32Array.of(-1, 1).buffer);
  descriptor.samples = RGBA_CHANNEL_IDS.slice(0, channels).map((id, index) => ({
    bitOffset: index * bits,
    bitLength: bits - 1,
    channelType: id | KHR_DF_SAMPLE_DATATYPE_FLOAT | KHR_DF_SAMPLE_DATATYPE_SIGNED,
    samplePosition: [0, 0, 0, 0],
    sampleLower,
    sampleUpper,
  }));
  container.typeSize = bits / 8;
}

/** The values of a container's keys that are text. */
export function metadataOf({ keyValue }: KTX2Container): Record<string, string> {
  const toText = (value: string | Uint8Array): string =>
    typeof value === 'string' ? value : new TextDecoder().decode(value);
  return Object.fromEntries(Object.entries(keyValue).map(([key, value]) => [key, toText(value).replace(/\0+$/, '')]));
}
