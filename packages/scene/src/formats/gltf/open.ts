import type { Node } from '@gltf-transform/core';
import { type Light, type Mat4, resolveCamera, resolveLight } from '@lambent/math';
import { entryOf } from '../../entry';
import { InputError, inFile } from '../../io/errors';
import { nameOf, type Source } from '../../io/source';
import { createScene, type Scene } from '../../scene/scene';
import { BAKE_EXTENSION } from '../lightmap';
import { applyToLight, applyToMesh, type ObjectSettings, settingsOfNodes } from '../recipe/objects';
import type { BakeExtension, NodeBakeExtension } from '../stored-bake/extension';
import { StoredLights } from '../stored-bake/lights';
import { readingBake, readSkyAndProbes } from '../stored-bake/read';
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
  /** Each node's lights as the file defines them, before any bake's changes. The scene has copies. */
  nodeLights: Map<Node, Light[]>;
  /** The scene's lights that a bake has stored, and that are on no node. */
  addedLights: Light[];
}

/** The lights, and the sky and the probes of a bake. A file that does not say which lights are baked has baked them all. */
async function readLighting(
  { json, document, views }: GltfFile,
  nodeLights: Map<Node, Light[]>,
  holdsLights: boolean,
): Promise<Partial<Scene> & Pick<OpenedGltf, 'addedLights'>> {
  const stored = new StoredLights(views);
  const root = json.extensions?.[BAKE_EXTENSION] as BakeExtension | undefined;
  const parts = root && (await readSkyAndProbes(root, views));
  const definitions = new Map(
    document
      .getRoot()
      .listNodes()
      .map((node, i) => [node, json.nodes?.[i]]),
  );
  const own = [...nodeLights].flatMap(([node, lights]) => {
    const changes = definitions.get(node)?.extensions?.[BAKE_EXTENSION] as NodeBakeExtension | undefined;
    if (changes) return stored.changed(lights, changes);
    return lights.map((light) => ({
      ...light,
      ...(holdsLights && !root && (light.bake ?? 'baked') === 'baked' && { baked: true }),
    }));
  });
  const addedLights = root ? stored.added(root) : [];
  return { ...parts, lights: [...own, ...addedLights], addedLights };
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
  const nodeLights = new Map<Node, Light[]>();
  for (const [node, light] of [...punctual, ...(await readLuminaires(file, shown, world, warn))]) {
    if (light) entryOf(nodeLights, node, () => []).push(applyToLight(light, settings.get(node)));
  }
  const cameras = nodes.flatMap(({ node }) => readCamera(node, world.get(node) as Mat4, file) ?? []);
  // They are checked here so that a bad value is reported with the file's name.
  [...nodeLights.values()].flat().forEach(resolveLight);
  cameras.forEach(resolveCamera);
  const placements = await readMeshes(file, shown, world);
  const meshes = [...placements].flatMap(([node, placed]) => {
    const own = [...placed.values()].flat();
    for (const mesh of settings.has(node) ? own : []) applyToMesh(mesh, settings.get(node) as ObjectSettings);
    return own;
  });
  const holdsLights = meshes.some(({ lightmap }) => lightmap?.holdsLights);
  const { addedLights, ...lighting } = await readingBake(() => readLighting(file, nodeLights, holdsLights));
  return { scene: createScene({ meshes, cameras, ...lighting }), file, placements, settings, nodeLights, addedLights };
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
