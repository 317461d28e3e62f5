// Reads a glTF file and what it refers to into glTF-Transform's Document.

import { type Document, GLB_BUFFER, type GLTF, Logger, PlatformIO } from '@gltf-transform/core';
import { platform } from '#platform';
import { InputError, inFile } from '../errors';
import { isBytes, ownBuffer, readSource, type Source } from '../source';
import { checkExtensions, EXTENSIONS, listEveryExtension, loadDecoders } from './extensions';
import { checkShape, damaged } from './shape';
import { checkStructure } from './structure';

export interface ReadOptions {
  /** In Node, folders besides the model's own from which it may read buffers and images. */
  allowedFolders?: readonly string[];
  /** The files that the model refers to, by relative path. These are used before any on disk or on a server. */
  resources?: Readonly<Record<string, Uint8Array | ArrayBuffer>>;
  /** Told of each buffer and image file that is read. */
  onRead?: (url: URL) => void;
  /** Told of anything in the file that is left out. The default is `console.warn`. */
  onWarning?: (message: string) => void;
}

export interface GltfFile {
  document: Document;
  json: GLTF.IGLTF;
  /** The bytes of its buffers and images, by URI. */
  resources: Record<string, Uint8Array>;
  /** Why an image could not be read, by its URI. It matters only if a material uses that image. */
  failures: Map<string, unknown>;
}

const GLB_HEADER_BYTES = 12;
const MAIN_FILE = '\0';

/** Exporters often write file names as they are, where the specification asks for percent-encoding. */
function encodeStrays(uri: string): string {
  return uri.replace(/%(?![0-9a-f]{2})/gi, '%25');
}

class GuardedIO extends PlatformIO {
  readonly failures = new Map<string, unknown>();

  constructor(
    private readonly main: Uint8Array<ArrayBuffer>,
    private readonly location: URL | undefined,
    private readonly options: ReadOptions,
  ) {
    super();
  }

  protected readURI(uri: string, type: 'view'): Promise<Uint8Array<ArrayBuffer>>;
  protected readURI(uri: string, type: 'text'): Promise<string>;
  protected async readURI(uri: string): Promise<Uint8Array | string> {
    if (uri === MAIN_FILE) return this.main;
    return this.readResource(uri).then(ownBuffer, (cause) => {
      this.failures.set(uri, inFile(`cannot read "${uri}"`, cause));
      throw this.failures.get(uri);
    });
  }

  private async readResource(uri: string): Promise<Uint8Array | ArrayBuffer> {
    const { location, options } = this;
    const path = decodeURIComponent(encodeStrays(uri)).replace(/^\.\//, '');
    if (options.resources && Object.hasOwn(options.resources, path)) return options.resources[path];
    if (!location) throw new InputError('the model was given as bytes, so pass this file in `resources`.');
    const url = new URL(
      location.protocol === 'file:' ? encodeStrays(uri).replace(/[?#]/g, encodeURIComponent) : uri,
      location,
    );
    await platform.checkAccess(url, location, options.allowedFolders ?? []);
    options.onRead?.(url);
    return platform.read(url);
  }

  protected resolve(_base: string, path: string): string {
    return path;
  }

  protected dirname(): string {
    return '';
  }
}

const isGlb = (bytes: Uint8Array): boolean => new TextDecoder().decode(bytes.subarray(0, 4)) === 'glTF';

function checkContainer(bytes: Uint8Array): void {
  const start = new TextDecoder().decode(bytes.subarray(0, 256)).trimStart();
  if (isGlb(bytes) && bytes.length >= GLB_HEADER_BYTES) {
    const header = new DataView(bytes.buffer);
    const [version, length] = [header.getUint32(4, true), header.getUint32(8, true)];
    if (version !== 2) throw new InputError(`it is glTF ${version}, and Lambent reads glTF 2. Convert it.`);
    if (length > bytes.length) {
      throw new InputError(`it is cut short: ${bytes.length} of ${length} bytes are there. Copy or download it again.`);
    }
    // Each chunk is its length, its type and its data. Those after the first two are not read.
    for (let at = GLB_HEADER_BYTES, chunk = 0; chunk === 0 || (chunk === 1 && at < bytes.length); chunk++) {
      at += 8 + (at + 8 <= bytes.length ? header.getUint32(at, true) : 0);
      if (at > bytes.length) throw damaged('one of its chunks runs past its end');
    }
  } else if (!start.startsWith('{')) {
    throw new InputError(
      `it is ${bytes.length ? 'not glTF' : 'empty'}. Give a .glb file, or a .gltf file saved as UTF-8.`,
    );
  }
}

export async function readGltf(source: Source, options: ReadOptions): Promise<GltfFile> {
  const bytes = await readSource(source);
  checkContainer(bytes);
  const io = new GuardedIO(bytes, isBytes(source) ? undefined : platform.locate(source), options)
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .setStrictResources(false)
    .registerExtensions(EXTENSIONS);
  const raw = await io.readAsJSON(MAIN_FILE).catch((cause) => {
    // It has read the lists of buffers and images before their shape could be checked.
    if (cause instanceof TypeError && !isGlb(bytes)) checkShape(JSON.parse(new TextDecoder().decode(bytes)));
    throw cause;
  });
  const { json } = raw;
  const version = json.asset?.version;
  if (!String(version).startsWith('2.')) {
    throw new InputError(
      typeof version === 'string'
        ? `it is glTF ${version}, and Lambent reads glTF 2. Convert it.`
        : 'it is JSON, but not glTF: it has no asset.version.',
    );
  }
  // Minor versions are forward compatible, but glTF-Transform accepts only this string.
  json.asset.version = '2.0';
  checkShape(json);
  listEveryExtension(json);
  checkExtensions(json, options.onWarning ?? console.warn);
  checkStructure(raw);
  const document = await io.registerDependencies(await loadDecoders(json)).readJSON(raw);
  return { document, json, resources: raw.resources, failures: io.failures };
}

/** The stored bytes of a range of a buffer. */
export function bytesAt(
  { json, resources }: GltfFile,
  { buffer, byteOffset = 0, byteLength }: GLTF.IBufferView,
): Uint8Array {
  return resources[json.buffers?.[buffer].uri ?? GLB_BUFFER].subarray(byteOffset, byteOffset + byteLength);
}
