// Types for what the build supplies or bundles.

declare module '#platform' {
  export const platform: import('./io/platform/platform').Platform;
  export const imageCodec: import('./io/platform/platform').ImageCodec;
  export const deflate: import('./io/platform/platform').Deflate;
}

declare module '*.wasm' {
  const bytes: Uint8Array;
  export default bytes;
}

declare module 'draco3dgltf/draco_decoder_gltf_nodejs.js' {
  export default function createDecoder(options: { wasmBinary: Uint8Array }): Promise<unknown>;
}

declare module 'draco3dgltf/draco_encoder_gltf_nodejs.js' {
  type Adder = `Add${'Int8' | 'UInt8' | 'Int16' | 'UInt16' | 'UInt32' | 'Float'}Attribute`;
  type Constant =
    'POSITION' | 'NORMAL' | 'COLOR' | 'TEX_COORD' | 'GENERIC' | `MESH_${'SEQUENTIAL' | 'EDGEBREAKER'}_ENCODING`;
  export interface DracoEncoder extends Record<Constant, number> {
    Mesh: new () => object;
    DracoInt8Array: new () => { GetValue(index: number): number };
    MeshBuilder: new () => Record<
      Adder,
      (mesh: object, kind: number, count: number, size: number, values: ArrayBufferView) => number
    > & {
      AddFacesToMesh(mesh: object, count: number, indices: Uint32Array): void;
    };
    ExpertEncoder: new (
      mesh: object,
    ) => {
      SetAttributeQuantization(attribute: number, bits: number): void;
      SetTrackEncodedProperties(tracked: boolean): void;
      SetEncodingMethod(method: number): void;
      EncodeToDracoBuffer(deduplicate: boolean, stream: object): number;
      GetNumberOfEncodedPoints(): number;
      GetNumberOfEncodedFaces(): number;
    };
    destroy(object: object): void;
  }
  export default function createEncoder(options: { wasmBinary: Uint8Array }): Promise<DracoEncoder>;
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
