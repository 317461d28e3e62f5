// Sorts a set of files into a model, a sky and light profiles, and reads them. If one is bad, none is taken.

import { loadEnvironment } from '@lambent/bake';
import type { LightProfile } from '@lambent/math';
import { countTriangles } from '@lambent/scene';
import { type BakeableGltf, loadGltfToBake } from '@lambent/scene/baked-gltf';
import { collectGltf } from '@lambent/scene/gltf';
import { loadIes } from '@lambent/scene/ies';
import type { PlacedFile } from './dropped';
import type { NamedFile, Sky } from './project';

export interface Luminaire {
  name: string;
  profile: LightProfile;
}

export interface Opened {
  model?: NamedFile & { source: BakeableGltf };
  sky?: Sky;
  luminaires: Luminaire[];
  notes: string[];
}

const KINDS = { model: /\.gl(b|tf)$/i, sky: /\.(hdr|exr|ktx2|png|jpe?g|webp)$/i, luminaire: /\.ies$/i };

/** In a folder, an ordinary picture that the model does not use is more often a preview than a sky. */
const SKY_IN_A_FOLDER = /\.(hdr|exr)$/i;

const WANTED = 'The playground opens a .glb or .gltf model, a panorama, or an .ies profile.';
const ADVICE: [RegExp, string][] = [
  [/\.(obj|fbx|blend|dae|stl|ply|3ds|usd[acz]?)$/i, 'Lambent reads only glTF models. Export it as a .glb file.'],
  [/\.bin$/i, 'it is a part of a model. Drop it together with its .gltf file.'],
  [/\.zip$/i, 'it is an archive. Unpack it, and drop the folder.'],
  [/\.json$/i, 'a recipe is for the command line. To go on with your work here, drop the baked .glb file.'],
];

const MAX_NAMED = 5;

function listed(files: PlacedFile[]): string {
  const rest = files.length > MAX_NAMED ? ` and ${files.length - MAX_NAMED} more` : '';
  return `${files
    .slice(0, MAX_NAMED)
    .map(({ path }) => path)
    .join(', ')}${rest}`;
}

function onlyOne(files: PlacedFile[], kind: string): PlacedFile | undefined {
  if (files.length > 1) throw new Error(`That is ${files.length} ${kind}: ${listed(files)}. Open one at a time.`);
  return files[0];
}

/** The libraries are given bytes, so their messages lack the file's name. */
async function reading<Result>({ file }: PlacedFile, read: (file: NamedFile) => Promise<Result>): Promise<Result> {
  try {
    return await read({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  } catch (cause) {
    const message = (cause as Error).message.replace(/^(glTF data|panorama|IES data): /, '');
    throw new Error(`${file.name}: ${message}`, { cause });
  }
}

/** Windows and macOS take no notice of case, and a model that was made there may not either. */
const partsOf = (path: string): string[] => path.normalize().toLowerCase().split(/[\\/]/);

/** The file at a path from the model's folder or, as loose files have no folders, the only one of that name. */
function findResource(path: string, model: PlacedFile, files: PlacedFile[]): PlacedFile | Error {
  const place = partsOf(model.path).slice(0, -1);
  for (const part of partsOf(path)) {
    if (part === '..') place.pop();
    else if (part !== '.') place.push(part);
  }
  const named = files.filter((other) => partsOf(other.path).at(-1) === place.at(-1));
  const found = named.length === 1 ? named[0] : named.find((other) => String(partsOf(other.path)) === String(place));
  return found ?? new Error("drop the model's whole folder, or choose all of its files at once.");
}

async function openModel(
  model: PlacedFile,
  files: PlacedFile[],
  used: Set<PlacedFile>,
  onWarning: (message: string) => void,
): Promise<Opened['model']> {
  return reading(model, async ({ name, bytes }) => {
    const resources = new Map<string, ArrayBuffer | Error>();
    for (const path of Object.keys((await collectGltf(bytes)).resources)) {
      const found = findResource(path, model, files);
      if (found instanceof Error) resources.set(path, found);
      else if (used.has(found)) resources.set(path, new Error("it has another file's name, so drop the whole folder."));
      else resources.set(path, await found.file.arrayBuffer());
      if (!(found instanceof Error)) used.add(found);
    }
    const source = await loadGltfToBake(bytes, { resources: Object.fromEntries(resources), onWarning });
    if (countTriangles(source.scene) === 0) throw new Error('it has no meshes to light.');
    return { name, bytes, source };
  });
}

export async function openFiles(all: PlacedFile[], signal: AbortSignal): Promise<Opened> {
  // Systems leave hidden files in folders, some with the names of the real ones.
  const files = all.filter(({ path }) => !path.includes('/.'));
  const notes: string[] = [];
  const onWarning = (message: string): void => void notes.push(message);
  const used = new Set<PlacedFile>();
  const take = (isWanted: (path: string) => boolean): PlacedFile[] => {
    const found = files.filter((file) => !used.has(file) && isWanted(file.path));
    for (const file of found) used.add(file);
    return found;
  };

  const modelFile = onlyOne(
    take((path) => KINDS.model.test(path)),
    'models',
  );
  const model = modelFile && (await openModel(modelFile, files, used, onWarning));
  const foreign = modelFile ? undefined : files.find(({ path }) => ADVICE.some(([kind]) => kind.test(path)));
  if (foreign) throw new Error(`${foreign.file.name}: ${ADVICE.find(([kind]) => kind.test(foreign.path))?.[1]}`);
  const skyFile = onlyOne(
    take((path) => (path.includes('/') ? SKY_IN_A_FOLDER : KINDS.sky).test(path)),
    'skies',
  );
  const profileFiles = take((path) => KINDS.luminaire.test(path));
  const rest = take(() => true);
  if (rest.length === files.length) throw new Error(`${listed(rest) || 'The folder is empty'}. ${WANTED}`);
  if (rest.length > 0) notes.push(`Not used: ${listed(rest)}.`);

  const luminaires: Luminaire[] = [];
  for (const file of profileFiles)
    luminaires.push(
      await reading(file, async ({ name, bytes }) => ({ name, profile: await loadIes(bytes, { onWarning }) })),
    );
  const sky =
    skyFile &&
    (await reading(skyFile, async (file) => {
      const map = await loadEnvironment(file.bytes, { signal, onWarning });
      return { name: file.name, strength: 1, rotation: 0, map, file };
    }));
  return { model, sky, luminaires, notes };
}
