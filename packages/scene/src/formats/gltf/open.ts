import type { Node } from '@gltf-transform/core';
import { type Mat4, resolveCamera, resolveLight } from '@lambent/math';
import { InputError, inFile } from '../../io/errors';
import { nameOf, type Source } from '../../io/source';
import { createScene, type Scene } from '../../scene/scene';
import { applyToLight, applyToMesh, type ObjectSettings, settingsOfNodes } from '../recipe/objects';
import { type GltfFile, type ReadOptions, readGltf } from './document';
import { hasTriangles } from './geometry';
import { readLuminaires } from './luminaires';
import { type Placements, readMeshes } from './meshes';
import { readCamera, readLight, sceneNodes, worldMatrices } from './nodes';
import { applyVariant } from './variants';

export interface OpenedGltf {
  scene: Scene;
  file: GltfFile;
  placements: Placements;
  settings: Map<Node, ObjectSettings>;
}

async function convert(source: Source, options: ReadOptions): Promise<OpenedGltf> {
  const file = await readGltf(source, options);
  const warn = options.onWarning ?? console.warn;
  if (options.variant !== undefined) applyVariant(file, options.variant);
  const world = worldMatrices(file);
  const nodes = sceneNodes(file);
  const settings = settingsOfNodes(
    nodes.map(({ node }) => node),
    file.document.getRoot().listNodes(),
    options.objects,
  );
  const shown = nodes.filter(({ node, visible }) => settings.get(node)?.visible ?? visible).map(({ node }) => node);
  if (
    shown.some((node) =>
      node
        .getMesh()
        ?.listPrimitives()
        .some((primitive) => !hasTriangles(primitive)),
    )
  ) {
    warn('Points and lines have no surface to light, so they are left out.');
  }
  const punctual = shown.map((node) => [node, readLight(node, world.get(node) as Mat4)] as const);
  const lights = [...punctual, ...(await readLuminaires(file, shown, world, warn))].flatMap(([node, light]) =>
    light ? applyToLight(light, settings.get(node)) : [],
  );
  const cameras = nodes.flatMap(({ node }) => readCamera(node, world.get(node) as Mat4, file) ?? []);
  // They are checked here so that a bad value is reported with the file's name.
  lights.forEach(resolveLight);
  cameras.forEach(resolveCamera);
  const placements = await readMeshes(file, shown, world);
  const meshes = [...placements].flatMap(([node, placed]) => {
    const own = [...placed.values()].flat();
    for (const mesh of settings.has(node) ? own : []) applyToMesh(mesh, settings.get(node) as ObjectSettings);
    return own;
  });
  if (meshes.some(({ lightmap }) => lightmap?.holdsLights)) for (const light of lights) light.baked = true;
  return { scene: createScene({ meshes, lights, cameras }), file, placements, settings };
}

/** Runs a reader of a file, so that its errors name the file. */
export async function namingFile<Result>(source: Source, read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (cause) {
    const unforeseen = cause instanceof SyntaxError || cause instanceof TypeError;
    throw inFile(
      nameOf(source, 'glTF data'),
      unforeseen ? new InputError(`it could not be read as glTF (${cause.message}).`, { cause }) : cause,
    );
  }
}

export function openGltf(source: Source, options: ReadOptions = {}): Promise<OpenedGltf> {
  return namingFile(source, () => convert(source, options));
}
