// Types for what the build supplies or bundles.

declare module '#platform' {
  export const platform: import('./platform/platform').Platform;
}

declare module '*.wasm' {
  const bytes: Uint8Array;
  export default bytes;
}

declare module 'draco3dgltf/draco_decoder_gltf_nodejs.js' {
  export default function createDecoder(options: { wasmBinary: Uint8Array }): Promise<unknown>;
}

declare module 'three/examples/jsm/loaders/EXRLoader.js' {
  export interface ExrHeader {
    dataWindow: Record<'xMin' | 'xMax' | 'yMin' | 'yMax', number>;
    channels: { pixelType: number; xSampling: number; ySampling: number }[];
    tiles?: Record<'xSize' | 'ySize', number>;
  }
  export class EXRLoader {
    /** Called before any pixel is read. scripts/bundling.ts adds the call. */
    checkHeader(header: ExrHeader): void;
    setDataType(type: number): this;
    parse(buffer: ArrayBuffer): { header: Record<string, unknown>; width: number; height: number; data: Float32Array };
  }
}
