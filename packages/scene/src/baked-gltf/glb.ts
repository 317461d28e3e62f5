// Edits a file's own JSON and writes it as one GLB. Nothing is renumbered, so whatever refers to anything by its index
// still does, in extensions that we have never heard of too.

import { type GLTF, ImageUtils } from '@gltf-transform/core';
import { InputError } from '../errors';
import { bytesAt, type GltfFile } from '../gltf/document';

const MESHOPT = 'EXT_meshopt_compression';

const padded = (length: number): number => (length + 3) & ~3;

export class Glb {
  readonly json: GLTF.IGLTF;
  /** The bytes of each buffer view that has been added or replaced. */
  private readonly fresh = new Map<number, Uint8Array>();
  /** Slots whose contents are no longer used, and which new ones take first. */
  private readonly freeViews: number[] = [];
  private readonly freeAccessors: number[] = [];

  constructor(private readonly file: GltfFile) {
    this.json = structuredClone(file.json);
    for (const image of this.json.images ?? []) {
      if (image.uri === undefined) continue;
      const bytes = file.resources[image.uri];
      if (!bytes) throw file.failures.get(image.uri) ?? new InputError(`its image "${image.uri}" is missing.`);
      image.mimeType ??= ImageUtils.getMimeType(bytes) ?? (image.uri.endsWith('.ktx2') ? 'image/ktx2' : 'image/png');
      image.bufferView = this.addView(bytes);
      image.uri = undefined;
    }
  }

  /** Appends to one of the file's lists, and returns the index. */
  add<Name extends 'nodes' | 'meshes' | 'materials' | 'images' | 'textures' | 'samplers' | 'accessors' | 'bufferViews'>(
    list: Name,
    item: NonNullable<GLTF.IGLTF[Name]>[number],
    slot?: number,
  ): number {
    this.json[list] ??= [];
    const items = this.json[list] as unknown[];
    const index = slot ?? items.length;
    items[index] = item;
    return index;
  }

  addView(data: ArrayBufferView, rest: Partial<GLTF.IBufferView> = {}): number {
    const index = this.add('bufferViews', { buffer: 0, byteLength: data.byteLength, ...rest }, this.freeViews.pop());
    this.fresh.set(index, new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
    return index;
  }

  addAccessor(accessor: GLTF.IAccessor): number {
    return this.add('accessors', accessor, this.freeAccessors.pop());
  }

  /** Gives up accessors and views that nothing refers to any more. A view that an accessor still reads is kept. */
  release(accessors: Iterable<number>, views: Iterable<number> = []): void {
    const { json } = this;
    const viewsOf = ({ bufferView, sparse }: GLTF.IAccessor): (number | undefined)[] => [
      bufferView,
      sparse?.indices.bufferView,
      sparse?.values.bufferView,
    ];
    const candidates = new Set<number | undefined>(views);
    for (const index of accessors) {
      for (const view of viewsOf((json.accessors as GLTF.IAccessor[])[index])) candidates.add(view);
      this.freeAccessors.push(this.add('accessors', { componentType: 5121, type: 'SCALAR', count: 1 }, index));
    }
    for (const view of (json.accessors ?? []).flatMap(viewsOf)) candidates.delete(view);
    for (const view of candidates) {
      if (view === undefined || !json.bufferViews?.[view]) continue;
      this.freeViews.push(this.add('bufferViews', { buffer: 0, byteLength: 4 }, view));
      this.fresh.set(view, new Uint8Array(4));
    }
  }

  /** Lists an extension as used if the JSON has it anywhere, and else takes it off both lists. */
  declare(name: string): void {
    const { extensionsUsed = [], extensionsRequired = [], ...rest } = this.json;
    const used = JSON.stringify(rest).includes(`"${name}":`);
    const others = (names: string[]): string[] => names.filter((other) => other !== name);
    const orNone = (names: string[]): string[] | undefined => (names.length > 0 ? names : undefined);
    this.json.extensionsUsed = orNone([...others(extensionsUsed), ...(used ? [name] : [])]);
    this.json.extensionsRequired = orNone(used ? extensionsRequired : others(extensionsRequired));
  }

  encode(): Uint8Array {
    const { json } = this;
    const pieces: [offset: number, bytes: Uint8Array][] = [];
    let [length, fallbackLength] = [0, 0];
    for (const [index, view] of (json.bufferViews ?? []).entries()) {
      const compressed = view.extensions?.[MESHOPT] as GLTF.IBufferView | undefined;
      const bytes = this.fresh.get(index) ?? bytesAt(this.file, compressed ?? view);
      Object.assign(compressed ?? view, { buffer: 0, byteOffset: length });
      pieces.push([length, bytes]);
      length += padded(bytes.length);
      if (!compressed) continue;
      // A compressed view's own place is in a buffer that is never stored.
      Object.assign(view, { buffer: 1, byteOffset: fallbackLength });
      fallbackLength += padded(view.byteLength);
    }
    json.buffers = [{ byteLength: length }];
    if (fallbackLength > 0) {
      json.buffers.push({ byteLength: fallbackLength, extensions: { [MESHOPT]: { fallback: true } } });
      json.extensionsRequired = [...new Set([...(json.extensionsRequired ?? []), MESHOPT])];
    }
    this.declare(MESHOPT);

    const text = new TextEncoder().encode(JSON.stringify(json));
    const binaryStart = 28 + padded(text.length);
    const glb = new Uint8Array(binaryStart + length);
    glb.set(new Uint8Array(Uint32Array.of(0x46546c67, 2, glb.length, padded(text.length), 0x4e4f534a).buffer));
    glb.fill(32, 20, binaryStart - 8).set(text, 20);
    glb.set(new Uint8Array(Uint32Array.of(length, 0x004e4942).buffer), binaryStart - 8);
    for (const [offset, bytes] of pieces) glb.set(bytes, binaryStart + offset);
    return glb;
  }
}
