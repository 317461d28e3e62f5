// Edits a file's own JSON and writes it as one GLB. Nothing is renumbered, so whatever refers to anything by its index
// still does, in extensions that we have never heard of too.

import { type GLTF, ImageUtils } from '@gltf-transform/core';
import { InputError } from '../../io/errors';
import { bytesAt, MESHOPT_EXTENSIONS, meshoptNameOf } from '../gltf/buffers';
import type { GltfFile } from '../gltf/document';
import { profilesIn } from '../gltf/extensions';
import { extensionsIn } from '../gltf/json';
import { findPackings, type Meshopt, pack, type Unfiltered } from './meshopt';

/** A GLB's header gives its length in 32 bits. */
const MAX_GLB_BYTES = 2 ** 32 - 1;

const padded = (length: number): number => 4 * Math.ceil(length / 4);

/** An object's extensions without some of them, or undefined if that leaves none. */
export function extensionsWithout(
  { extensions = {} }: GLTF.IProperty,
  ...names: string[]
): Record<string, unknown> | undefined {
  const others = Object.entries(extensions).filter(([name]) => !names.includes(name));
  return others.length > 0 ? Object.fromEntries(others) : undefined;
}

/** glTF-Transform does not know the signature of a Radiance file, which starts with a #. */
export const mimeTypeOf = (bytes: Uint8Array): string =>
  ImageUtils.getMimeType(bytes) ?? (bytes[0] === 35 ? 'image/vnd.radiance' : 'image/png');

/** A copy of a file's JSON and buffer views, which can be edited and then encoded. */
export class GlbEditor {
  readonly json: GLTF.IGLTF;
  /** The bytes of each buffer view that has been added or replaced. */
  private readonly newViews = new Map<number, Uint8Array>();
  private readonly unfiltered = new Map<number, Unfiltered>();
  /** Slots whose contents are no longer used, and which new ones take first. */
  private readonly freeViews: number[] = [];
  private readonly freeAccessors: number[] = [];

  /** With `meshopt`, all that accessors read is compressed. */
  constructor(
    readonly file: GltfFile,
    readonly meshopt?: Meshopt,
  ) {
    this.json = structuredClone(file.json);
    for (const image of this.json.images ?? []) {
      if (image.uri === undefined) continue;
      const bytes = file.resources[image.uri];
      image.mimeType ??= mimeTypeOf(bytes);
      image.bufferView = this.addView(bytes);
      image.uri = undefined;
    }
    for (const profile of profilesIn(this.json)) {
      if (profile.uri === undefined) continue;
      const bufferView = this.addView(file.resources[profile.uri]);
      Object.assign(profile, { bufferView, mimeType: 'application/x-ies-lm-63', uri: undefined });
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

  addView(data: ArrayBufferView, rest: Partial<GLTF.IBufferView> = {}, unfiltered?: Unfiltered): number {
    const index = this.add('bufferViews', { buffer: 0, byteLength: data.byteLength, ...rest }, this.freeViews.pop());
    this.newViews.set(index, new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
    if (unfiltered) this.unfiltered.set(index, unfiltered);
    return index;
  }

  bytesOf(view: number): Uint8Array {
    return this.newViews.get(view) ?? this.file.views[view];
  }

  addAccessor(accessor: GLTF.IAccessor): number {
    return this.add('accessors', accessor, this.freeAccessors.pop());
  }

  /**
   * Gives up accessors and views that nothing refers to any more. A view is kept if an accessor reads it, or it is
   * `pinned`.
   */
  release(accessors: Iterable<number>, views: Iterable<number>, pinned: ReadonlySet<number> = new Set()): void {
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
    this.freeUnread(
      [...candidates].filter((view) => json.bufferViews?.[view ?? -1] && !pinned.has(view as number)) as number[],
    );
  }

  /** Gives up views that nothing reads. */
  freeUnread(views: number[]): void {
    for (const view of views) {
      this.freeViews.push(this.add('bufferViews', { buffer: 0, byteLength: 4 }, view));
      this.newViews.set(view, new Uint8Array(4));
      this.unfiltered.delete(view);
    }
  }

  /** Lists each of these extensions as used if the JSON has it anywhere, and else takes it off both lists. */
  private declare(names: string[]): void {
    const { json } = this;
    const unused = new Set(names);
    for (const [name] of extensionsIn(json)) unused.delete(name);
    const inUse = (list: string[]): string[] | undefined => {
      const kept = [...new Set(list)].filter((name) => !unused.has(name));
      return kept.length > 0 ? kept : undefined;
    };
    json.extensionsUsed = inUse([...(json.extensionsUsed ?? []), ...names]);
    json.extensionsRequired = inUse(json.extensionsRequired ?? []);
  }

  /** `changed` names the extensions that may have been added or removed. */
  encode(changed: string[]): Uint8Array {
    const { json, file } = this;
    const pieces: [offset: number, bytes: Uint8Array][] = [];
    const fallback = { byteLength: 0, extensions: {} as Record<string, unknown> };
    let length = 0;
    const store = (range: GLTF.IBufferView, bytes: Uint8Array): void => {
      Object.assign(range, { buffer: 0, byteOffset: length });
      pieces.push([length, bytes]);
      length += padded(bytes.length);
    };
    const packings = this.meshopt && findPackings(json);
    const name = MESHOPT_EXTENSIONS.find((known) => json.extensionsUsed?.includes(known)) ?? MESHOPT_EXTENSIONS[1];
    for (const [index, view] of (json.bufferViews ?? []).entries()) {
      const [own, packing] = [meshoptNameOf(view), packings?.get(index)];
      const meshopt = own ?? name;
      let compressed = view.extensions?.[meshopt] as GLTF.IBufferView;
      view.extensions = extensionsWithout(view, ...MESHOPT_EXTENSIONS);
      if (this.meshopt && own) {
        store(compressed, bytesAt(file, compressed));
      } else if (this.meshopt && packing) {
        const { filter, bytes = this.bytesOf(index) } = this.unfiltered.get(index) ?? {};
        const { stream, count } = pack(this.meshopt, bytes, packing);
        compressed = { buffer: 0, byteLength: stream.length, ...packing, ...{ count, filter } };
        view.byteLength = count * packing.byteStride;
        store(compressed, stream);
      } else {
        store(view, this.bytesOf(index));
        continue;
      }
      // A compressed view's own place is in a buffer that is never stored.
      const extensions = { ...view.extensions, [meshopt]: compressed };
      Object.assign(view, { buffer: 1, byteOffset: fallback.byteLength, extensions });
      fallback.byteLength += padded(view.byteLength);
      fallback.extensions[meshopt] = { fallback: true };
    }
    json.buffers = [{ byteLength: length }, ...(fallback.byteLength > 0 ? [fallback] : [])];
    json.extensionsRequired = [...(json.extensionsRequired ?? []), ...Object.keys(fallback.extensions)];
    this.declare([...changed, ...MESHOPT_EXTENSIONS]);

    const text = new TextEncoder().encode(JSON.stringify(json));
    const binaryStart = 28 + padded(text.length);
    if (binaryStart + length > MAX_GLB_BYTES) {
      throw new InputError(
        `The baked file would have ${binaryStart + length} bytes, and a GLB holds 4 GB. Split the scene.`,
      );
    }
    const glb = new Uint8Array(binaryStart + length);
    glb.set(new Uint8Array(Uint32Array.of(0x46546c67, 2, glb.length, padded(text.length), 0x4e4f534a).buffer));
    glb.fill(32, 20, binaryStart - 8).set(text, 20);
    glb.set(new Uint8Array(Uint32Array.of(length, 0x004e4942).buffer), binaryStart - 8);
    for (const [offset, bytes] of pieces) glb.set(bytes, binaryStart + offset);
    return glb;
  }
}
