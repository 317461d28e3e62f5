import type { Node } from '@gltf-transform/core';
import { compose, invert, isAreaLight, type Light, resolveCamera, resolveLight } from '@lambent/math';
import { InputError, inFile } from '../../io/errors';
import { nameOf, type Source } from '../../io/source';
import { keepOffset } from '../../nodes/placement';
import { createScene, type Scene } from '../../scene/scene';
import { BAKE_EXTENSION } from '../lightmap';
import { applyToLight, applyToMesh, type ObjectSettings, settingsOfNodes } from '../recipe/objects';
import type { BakeExtension, NodeBakeExtension } from '../stored-bake/extension';
import { StoredLights } from '../stored-bake/lights';
import { readingBake, readSkyAndProbes } from '../stored-bake/read';
import { readAnimations } from './animations';
import { readCamera } from './cameras';
import { type GltfFile, type LoadGltfOptions, readGltf } from './document';
import { LIGHTS_AREA } from './extensions';
import { hasTriangles } from './geometry';
import { lightOn, localSize, readLights } from './lights';
import { readLuminaires } from './luminaires';
import { type Placements, readMeshes } from './meshes';
import { type FileNode, readNodes } from './nodes';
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

/**
 * Hangs the lights on their nodes, and reads the sky and the probes of a bake. A file that does not say which lights are
 * baked has baked all that it shows.
 */
async function readLighting(
  { json, views }: GltfFile,
  nodes: FileNode[],
  nodeLights: Map<Node, Light[]>,
): Promise<Partial<Scene> & Pick<OpenedGltf, 'addedLights'>> {
  const stored = new StoredLights(views);
  const root = json.extensions?.[BAKE_EXTENSION] as BakeExtension | undefined;
  const holdsLights = !root && nodes.some(({ node }) => node.meshes.some(({ lightmap }) => lightmap?.holdsLights));
  for (const entry of nodes) {
    const { definition, source, node } = entry;
    const changes = definition.extensions?.[BAKE_EXTENSION] as NodeBakeExtension | undefined;
    const lights = nodeLights.get(source) ?? [];
    // No bake of that age read area lights.
    const isHeld = (light: Light): boolean =>
      holdsLights && node.shown && !isAreaLight(light) && (light.bake ?? 'baked') === 'baked';
    node.lights = changes
      ? stored.changed(lights, changes)
      : lights.map((light) => ({ ...light, ...(isHeld(light) && { baked: true }) }));
    const [area, panel] = [lightOn(json, entry, LIGHTS_AREA), node.lights.find(isAreaLight)];
    if (area && panel && !invert(node.matrix))
      keepOffset(panel, compose([0, 0, 0], undefined, [...localSize(area), 1]));
  }
  return { ...(root && (await readSkyAndProbes(root, views))), addedLights: root ? stored.added(root) : [] };
}

/** Each node's lights in the order that a stored bake has them: punctual, then IES, then area. */
async function readNodeLights(
  file: GltfFile,
  nodes: FileNode[],
  settings: OpenedGltf['settings'],
  warn: (message: string) => void,
): Promise<Map<Node, Light[]>> {
  const luminaires = new Map(await readLuminaires(file, nodes, warn));
  const entries = nodes.map((entry): [Node, Light[]] => {
    const lights = [...readLights(file.json, entry), luminaires.get(entry.source) ?? []].flat();
    const ordered = lights.sort((a, b) => +isAreaLight(a) - +isAreaLight(b));
    return [entry.source, ordered.map((light) => applyToLight(light, settings.get(entry.source)))];
  });
  return new Map(entries.filter(([, lights]) => lights.length > 0));
}

async function convert(given: Source, options: LoadGltfOptions, withHidden: boolean): Promise<OpenedGltf> {
  const file = await readGltf(given, options);
  const warn = options.onWarning ?? console.warn;
  if (options.variant !== undefined) applyVariant(file, options.variant);
  const { all, inScene } = readNodes(file);
  const sourcesOf = (entries: FileNode[]): Node[] => entries.map(({ source }) => source);
  const settings = settingsOfNodes(sourcesOf(inScene), sourcesOf(all), options.objects);
  for (const entry of inScene) {
    const [{ node }, visible, camera] = [entry, settings.get(entry.source)?.visible, readCamera(file.json, entry)];
    if (visible !== undefined) node.visible = node.shown = visible;
    if (camera) node.cameras.push(camera);
  }
  const loaded = inScene.filter(({ source, node }) => settings.get(source)?.visible ?? (withHidden || node.shown));
  const shown = loaded.filter(({ node }) => node.shown);
  if (
    shown.some(({ source }) =>
      source
        .getMesh()
        ?.listPrimitives()
        .some((primitive) => !hasTriangles(primitive)),
    )
  )
    warn('Points and lines have no surface to light, so they are left out.');
  const nodeLights = await readNodeLights(file, loaded, settings, warn);
  const cameras = inScene.flatMap(({ node }) => node.cameras);
  // They are checked here so that a bad value is reported with the file's name.
  [...nodeLights.values()].flat().forEach(resolveLight);
  cameras.forEach(resolveCamera);
  const { placements, made } = await readMeshes(file, loaded).catch(async (cause) => {
    if (shown.length === loaded.length) throw cause;
    for (const { node } of loaded) Object.assign(node, { meshes: [], rigs: undefined });
    const visible = await readMeshes(file, shown);
    warn(`The meshes of hidden nodes are left out, and cannot be shown: ${cause.message}`);
    return visible;
  });
  for (const { source, node } of loaded)
    for (const mesh of settings.has(source) ? node.meshes : [])
      applyToMesh(mesh, settings.get(source) as ObjectSettings);
  const { addedLights, ...lighting } = await readingBake(() => readLighting(file, loaded, nodeLights));
  const scene = createScene({
    ...lighting,
    meshes: shown.flatMap(({ node }) => node.meshes),
    lights: [...shown.flatMap(({ node }) => node.lights), ...addedLights],
    cameras,
    nodes: inScene.map(({ node }) => node),
    animations: readAnimations(file, all, made, warn),
  });
  return { scene, file, placements, settings, nodeLights, addedLights };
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

/** `withHidden` also reads the meshes and lights of hidden nodes, so that they can be shown later. */
export function openGltf(source: Source, options: LoadGltfOptions = {}, withHidden = false): Promise<OpenedGltf> {
  return namingFile(source, () => convert(source, options, withHidden));
}
