// A glTF-Transform property that carries some of Lambent's JSON, with the bytes of the buffer views that it names.

import {
  type Document,
  ExtensionProperty,
  GLB_BUFFER,
  type IProperty,
  type Nullable,
  type PropertyType,
  type ReaderContext,
  type Texture,
  TextureInfo,
  type WriterContext,
} from '@gltf-transform/core';

interface IStored extends IProperty {
  json: string;
  /** The bytes are behind a function, which glTF-Transform compares and copies without looking into. */
  bytes: (view: number) => Uint8Array;
  texture: Texture;
  textureInfo: TextureInfo;
}

export class Stored extends ExtensionProperty<IStored> {
  declare extensionName: string;
  declare propertyType: string;
  declare parentTypes: string[];

  /** `storedAs` gives it its names. */
  protected init(): void {}

  protected override getDefaults(): Nullable<IStored> {
    const textureInfo = new TextureInfo(this.graph, 'textureInfo');
    return Object.assign(super.getDefaults() as IProperty, { json: '{}', bytes: null, texture: null, textureInfo });
  }

  /** It keeps the JSON as text, so that equal ones compare as equal. */
  setJson(json: object, bytes: IStored['bytes']): this {
    return this.set('json', JSON.stringify(json)).set('bytes' as never, bytes as never);
  }

  getJson<Json>(): Json {
    return JSON.parse(this.get('json'));
  }

  getBytes(view: number): Uint8Array {
    return (this.get('bytes' as never) as IStored['bytes'])(view);
  }

  getTexture(): Texture | null {
    return this.getRef('texture');
  }

  setTexture(texture: Texture): this {
    return this.setRef('texture', texture, { channels: 0x1110 });
  }

  getTextureInfo(): TextureInfo {
    return this.getRef('textureInfo') as TextureInfo;
  }
}

type StoredClass = new (graph: ReturnType<Document['getGraph']>) => Stored;

/** The class of the properties of one extension. */
export function storedAs(name: string, ...parents: PropertyType[]): StoredClass {
  return class extends Stored {
    static override EXTENSION_NAME = name;

    protected override init(): void {
      Object.assign(this, { extensionName: name, propertyType: name, parentTypes: parents });
    }
  };
}

/** Returns what reads a file's buffer views. Each is one array, however often it is asked for. */
export function viewReader({ jsonDoc: { json, resources } }: ReaderContext): (view: number) => Uint8Array {
  const views = (json.bufferViews ?? []).map(({ buffer, byteOffset = 0, byteLength }) => {
    const bytes = resources[json.buffers?.[buffer].uri ?? GLB_BUFFER];
    return bytes?.subarray(byteOffset, byteOffset + byteLength);
  });
  return (view) => views[view];
}

/** Has a writer store these arrays as buffer views. Their numbers are then in its `otherBufferViewsIndexMap`. */
export function addViews(document: Document, context: WriterContext, views: Iterable<Uint8Array>): void {
  const buffer = document.getRoot().listBuffers()[0] ?? document.createBuffer();
  context.otherBufferViews.set(buffer, [
    ...new Set([...(context.otherBufferViews.get(buffer) ?? []), ...(views as Iterable<Uint8Array<ArrayBuffer>>)]),
  ]);
}
