// Types for what the build supplies or bundles.

declare module '#platform' {
  export const platform: import('./io/platform/platform').Platform;
}

declare module '*.wasm' {
  const bytes: Uint8Array;
  export default bytes;
}

declare module 'draco3dgltf/draco_decoder_gltf_nodejs.js' {
  export default function createDecoder(options: { wasmBinary: Uint8Array }): Promise<unknown>;
}
