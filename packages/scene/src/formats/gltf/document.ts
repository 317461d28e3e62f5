// Reads a glTF file and what it refers to into glTF-Transform's Document.

import { BufferUtils, type Document, type GLTF, type JSONDocument, Logger, PlatformIO } from '@gltf-transform/core';
import { platform } from '#platform';
import { entryOf } from '../../entry';
import { InputError } from '../../io/errors';
import { checkFileSize, type FileKind } from '../../io/file-kind';
import { isBytes, ownBuffer, readSource, type Source } from '../../io/source';
import type { ObjectSettings } from '../recipe/objects';
import { canStayInPlace, elementsOf, leaveInPlace } from './accessors';
import { meshoptRangeOf, unpackViews } from './buffers';
import { checkExtensions, EXTENSIONS, listEveryExtension, loadDecoders, profilesIn } from './extensions';
import { checkSchema } from './schema';
import { damaged } from './schema-types';
import { checkStructure } from './structure';
import { unreadable } from './unreadable';

/** Which look of a model to show, where it may read its other files from, and whom to tell of them. */
export interface LoadGltfOptions {
  /** The name of one of its material variants. The default is the materials that it has with none chosen. */
  variant?: string;
  /** Settings for nodes and their children, by name, as in a recipe. A `*` stands for any text. */
  objects?: Readonly<Record<string, ObjectSettings>>;
  /** In Node, folders besides the model's own from which it may read buffers and images. */
  allowedFolders?: readonly string[];
  /** The files that the model refers to, by relative path. These are used before any on disk or on a server. An error stands for one that could not be read. */
  resources?: Readonly<Record<string, Uint8Array | ArrayBuffer | Error>>;
  /** Called with each buffer, image and IES file that is read. */
  onRead?: (url: URL) => void;
  /** Called for anything in the file that is left out. The default is `console.warn`. */
  onWarning?: (message: string) => void;
}

/** A file that has been read and checked. `resources` has the bytes of its buffers, images and IES files, by URI. */
export interface GltfFile extends JSONDocument {
  /** Its accessors are to be read through `elementsOf`. */
  document: Document;
  /** The contents of each buffer view. */
  views: Uint8Array[];
  /** Why an image or an IES file could not be read, by its URI. It matters only if the scene uses that file. */
  failures: Map<string, Error>;
}

const GLB_HEADER_BYTES = 12;
const MAIN_FILE = '\0';

/** Exporters often write file names as they are, where the specification asks for percent-encoding. */
function escapeStrayPercents(uri: string): string {
  return uri.replace(/%(?![0-9a-f]{2})/gi, '%25');
}

const pathOf = (uri: string): string => decodeURIComponent(escapeStrayPercents(uri)).replace(/^\.\//, '');

/** Reads only the files that a model may refer to, and each of them once. */
class GuardedIO extends PlatformIO {
  /** Why a file could not be read, by its URI. Such a file is given as empty, so that every other is tried too. */
  readonly failures = new Map<string, Error>();
  private readonly files = new Map<string, Promise<Uint8Array>>();

  constructor(
    private readonly main: Uint8Array<ArrayBuffer>,
    private readonly location: URL | undefined,
    private readonly options: LoadGltfOptions,
    private readonly kind?: FileKind,
  ) {
    super();
  }

  protected readURI(uri: string, type: 'view'): Promise<Uint8Array<ArrayBuffer>>;
  protected readURI(uri: string, type: 'text'): Promise<string>;
  protected async readURI(uri: string): Promise<Uint8Array | string> {
    if (uri === MAIN_FILE) return this.main;
    return entryOf(this.files, uri, () =>
      this.readResource(uri).then(ownBuffer, (cause) => {
        this.failures.set(uri, cause);
        return new Uint8Array(0);
      }),
    );
  }

  private async readResource(uri: string): Promise<Uint8Array | ArrayBuffer> {
    const { location, options } = this;
    const path = pathOf(uri);
    const given = options.resources && Object.hasOwn(options.resources, path) ? options.resources[path] : undefined;
    if (given instanceof Error) throw given;
    if (given) return given;
    if (!location) throw new InputError('the model was given as bytes, so pass this file in `resources`.');
    const url = new URL(
      location.protocol === 'file:' ? escapeStrayPercents(uri).replace(/[?#]/g, encodeURIComponent) : uri,
      location,
    );
    await platform.checkAccess(url, location, options.allowedFolders ?? []);
    options.onRead?.(url);
    return platform.read(url, this.kind);
  }

  /** Each file that has been asked for, or why it could not be read, as `resources` has them. */
  async resources(): Promise<Record<string, Uint8Array | Error>> {
    const entries: [string, Uint8Array | Error][] = [];
    for (const [uri, file] of this.files) {
      const bytes = await file;
      const failure = this.failures.get(uri);
      // A URI that cannot be decoded has no path, and fails again wherever the model is loaded.
      if (!(failure instanceof URIError)) entries.push([pathOf(uri), failure ?? bytes]);
    }
    return Object.fromEntries(entries);
  }

  /** Adds the IES files, which glTF-Transform does not know of, to a file's resources. */
  async readProfiles({ json, resources }: JSONDocument): Promise<void> {
    for (const { uri } of profilesIn(json)) {
      if (uri === undefined) continue;
      resources[uri] = uri.startsWith('data:')
        ? BufferUtils.createBufferFromDataURI(uri)
        : await this.readURI(uri, 'view');
    }
  }

  protected resolve(_base: string, path: string): string {
    return path;
  }

  protected dirname(): string {
    return '';
  }
}

const isGlb = (bytes: Uint8Array): boolean => new TextDecoder().decode(bytes.subarray(0, 4)) === 'glTF';

function checkStart(bytes: Uint8Array): void {
  const isJson = new TextDecoder().decode(bytes.subarray(0, 256)).trimStart().startsWith('{');
  if (isJson || (isGlb(bytes) && bytes.length >= GLB_HEADER_BYTES)) return;
  throw new InputError(
    `it is ${bytes.length ? 'not glTF' : 'empty'}. Give a .glb file, or a .gltf file saved as UTF-8.`,
  );
}

function checkContainer(bytes: Uint8Array): void {
  checkStart(bytes);
  if (isGlb(bytes)) {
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
  }
}

/** Throws unless every buffer that is needed was read. One that only stands in for compressed views is not needed. */
function checkBuffersRead({ buffers = [], bufferViews = [] }: GLTF.IGLTF, failures: Map<string, Error>): void {
  const needed = new Set(bufferViews.map((view) => buffers[(meshoptRangeOf(view) ?? view).buffer].uri));
  for (const { uri } of buffers) if (uri !== undefined && !needed.has(uri)) failures.delete(uri);
  if ([...failures.keys()].some((uri) => needed.has(uri))) throw unreadable(failures);
}

/** Has glTF-Transform read a file in such a way that it copies no image, and no accessor that can stay in place. */
async function readDocument(
  io: PlatformIO,
  { json, resources }: JSONDocument,
  views: Uint8Array<ArrayBuffer>[],
): Promise<Document> {
  const { accessors = [], bufferViews = [], images = [] } = json;
  const [borrowed, buffers] = [{ ...resources }, [...(json.buffers ?? [])]];
  const uriOf = (view: number): string => {
    // glTF-Transform takes a URI that starts with two underscores for no file's name.
    const uri = `__view${view}`;
    borrowed[uri] = views[view];
    return uri;
  };
  const unpacked = bufferViews.map((view, index) => {
    if (!meshoptRangeOf(view)) return view;
    return { ...view, buffer: buffers.push({ uri: uriOf(index), byteLength: view.byteLength }) - 1, byteOffset: 0 };
  });
  const document = await io.readJSON({
    resources: borrowed,
    json: {
      ...json,
      buffers,
      bufferViews: unpacked,
      accessors: accessors.map((accessor) => (canStayInPlace(json, accessor) ? { ...accessor, count: 0 } : accessor)),
      images: images.map(({ bufferView, ...image }) =>
        bufferView === undefined ? image : { ...image, uri: uriOf(bufferView) },
      ),
      // glTF-Transform writes a WebP, AVIF or KTX2 source over the texture's own.
      textures: json.textures?.map((texture) => ({ ...texture })),
      // These have been checked, and glTF-Transform would refuse those that Lambent reads itself.
      extensionsRequired: undefined,
    },
  });
  const created = document.getRoot().listAccessors();
  for (const [index, definition] of accessors.entries()) {
    // Draco fills its accessors, even where they have a buffer view as well.
    if (!canStayInPlace(json, definition) || elementsOf(created[index]).count > 0) continue;
    const view = definition.bufferView as number;
    leaveInPlace(created[index], definition, views[view], bufferViews[view].byteStride);
  }
  return document;
}

/** A model's own bytes, and the `resources` that let it be loaded from those. */
export interface GltfFiles {
  bytes: Uint8Array;
  resources: Record<string, Uint8Array | Error>;
}

export async function readFiles(source: Source, options: LoadGltfOptions, limit: FileKind): Promise<GltfFiles> {
  const bytes = await readSource(source, { ...limit, checkStart });
  checkContainer(bytes);
  const io = new GuardedIO(bytes, isBytes(source) ? undefined : platform.locate(source), options, limit);
  // Any fault in the JSON is left for the loader, which explains it.
  await io
    .readAsJSON(MAIN_FILE)
    .then((raw) => io.readProfiles(raw))
    .catch(() => {});
  const resources = await io.resources();
  const sizeOf = (file: Uint8Array | Error): number => (file instanceof Error ? 0 : file.length);
  checkFileSize(
    Object.values(resources).reduce((sum, file) => sum + sizeOf(file), bytes.length),
    limit,
  );
  return { bytes, resources };
}

export async function readGltf(source: Source, options: LoadGltfOptions): Promise<GltfFile> {
  const bytes = await readSource(source, { checkStart });
  checkContainer(bytes);
  const io = new GuardedIO(bytes, isBytes(source) ? undefined : platform.locate(source), options)
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions(EXTENSIONS);
  const raw = await io.readAsJSON(MAIN_FILE).catch((cause) => {
    // glTF-Transform reads the lists of buffers and images before their types can be checked.
    if (cause instanceof TypeError && !isGlb(bytes)) checkSchema(JSON.parse(new TextDecoder().decode(bytes)));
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
  checkSchema(json);
  listEveryExtension(json);
  checkExtensions(json, options.onWarning ?? console.warn);
  checkBuffersRead(json, io.failures);
  checkStructure(raw);
  await io.readProfiles(raw);
  const views = await unpackViews(raw);
  const document = await readDocument(io.registerDependencies(await loadDecoders(json)), raw, views);
  return { ...raw, document, views, failures: io.failures };
}
