// Importing this file starts the Basis transcoder, so it is imported only for a model that needs it.

import type { Image } from '@lambent/math';
import createTranscoder from 'three/examples/jsm/libs/basis/basis_transcoder.js';
import wasmBinary from 'three/examples/jsm/libs/basis/basis_transcoder.wasm';
import { InputError } from '../../io/errors';

/** The transcoder's number for plain 8-bit RGBA. */
const RGBA32 = 13;

const transcoder = createTranscoder({ wasmBinary }).then((module) => {
  module.initializeBasis();
  return module;
});

/** Decodes the largest level of a KTX2 file of ETC1S or UASTC blocks. */
export async function decodeBasis(bytes: Uint8Array): Promise<Image> {
  const file = new (await transcoder).KTX2File(bytes);
  try {
    if (!file.isValid() || file.isHDR()) {
      throw new InputError('it is KTX2, but does not hold Basis Universal data. Encode it as ETC1S or UASTC.');
    }
    const [width, height] = [file.getWidth(), file.getHeight()];
    const data = new Uint8Array(4 * width * height);
    if (!file.startTranscoding() || !file.transcodeImage(data, 0, 0, 0, RGBA32, 0, -1, -1)) {
      throw new InputError('its Basis Universal data is damaged. Encode it again.');
    }
    return { width, height, data };
  } finally {
    file.close();
    file.delete();
  }
}
