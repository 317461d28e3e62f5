import wasmBinary from 'draco3dgltf/draco_decoder_gltf.wasm';
import createDecoder from 'draco3dgltf/draco_decoder_gltf_nodejs.js';

/** Importing this file starts the decoder, so it is imported only for a model that needs it. */
export const dracoDecoder: Promise<unknown> = createDecoder({ wasmBinary });
