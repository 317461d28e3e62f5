// Types for what the build supplies or bundles.

declare module '#platform' {
  export const platform: import('./io/platform/platform').Platform;
  export const deflate: import('./io/platform/platform').Deflate;
}

declare module '*.wasm' {
  const bytes: Uint8Array;
  export default bytes;
}

declare module 'draco3dgltf/draco_decoder_gltf_nodejs.js' {
  export default function createDecoder(options: { wasmBinary: Uint8Array }): Promise<unknown>;
}

declare module 'three/examples/jsm/libs/basis/basis_transcoder.js' {
  /** The first three arguments of each image are its level, its layer and its face. */
  export interface Ktx2File {
    isValid(): boolean;
    isHDR(): boolean;
    getWidth(): number;
    getHeight(): number;
    startTranscoding(): number;
    transcodeImage(out: Uint8Array, ...imageFormatAndChannels: number[]): number;
    close(): void;
    delete(): void;
  }
  export default function createTranscoder(options: {
    wasmBinary: Uint8Array;
  }): Promise<{ initializeBasis(): void; KTX2File: new (bytes: Uint8Array) => Ktx2File }>;
}
