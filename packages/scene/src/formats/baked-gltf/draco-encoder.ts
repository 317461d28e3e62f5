import wasmBinary from 'draco3dgltf/draco_encoder.wasm';
import createEncoder, { type DracoEncoder } from 'draco3dgltf/draco_encoder_gltf_nodejs.js';

/** Importing this file starts the encoder, so it is imported only for a model that needs it. */
export const dracoEncoder: Promise<DracoEncoder> = createEncoder({ wasmBinary });
