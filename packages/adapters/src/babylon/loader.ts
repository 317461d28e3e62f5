import { Constants } from '@babylonjs/core/Engines/constants.js';
import {
  ImportMeshAsync,
  type ImportMeshOptions,
  type ISceneLoaderAsyncResult,
} from '@babylonjs/core/Loading/sceneLoader.js';
import type { Material } from '@babylonjs/core/Materials/material.js';
import { PBRBaseMaterial } from '@babylonjs/core/Materials/PBR/pbrBaseMaterial.js';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { RawTexture2DArray } from '@babylonjs/core/Materials/Textures/rawTexture2DArray.js';
import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Node } from '@babylonjs/core/node.js';
import type { Scene } from '@babylonjs/core/scene.js';
import {
  BACK_UV_ATTRIBUTE,
  BAKE_EXTENSION,
  LIGHTMAP_EXTENSION,
  MOZ_LIGHTMAP,
  storedLightmap,
} from '@lambent/scene/lightmap';
import { Bake, type Host } from '../bake';
import { type Extended, type Gltf, type GltfNode, renameAttribute } from '../json';
import type { Texels } from '../texels';
import { addSkybox } from './environment';
import { BACK_SET, isShown, OFFSET, type Shown, show } from './plugin';

/** What is used of `@babylonjs/loaders`' GLTFLoader, so that this package need not depend on it. */
export interface BabylonGltfLoader {
  readonly babylonScene: Scene;
  readonly rootBabylonMesh: Node | null;
  readonly gltf: Omit<Gltf, 'nodes'> & {
    accessors?: unknown[];
    bufferViews?: unknown[];
    images?: unknown[];
    nodes?: (Omit<GltfNode, 'matrix'> & { index: number; _primitiveBabylonMeshes?: Node[] })[];
  };
  isExtensionUsed(name: string): boolean;
  loadBufferViewAsync(context: string, view: unknown): Promise<ArrayBufferView>;
  loadImageAsync(context: string, image: unknown): Promise<ArrayBufferView>;
  loadTextureInfoAsync(context: string, info: { index: number }): Promise<BaseTexture>;
  loadMaterialPropertiesAsync(context: string, source: Extended, material: Material): Promise<void>;
}

/** A glTF loader extension, as Babylon.js's `registerGLTFExtension` takes it. */
export interface BabylonGltfExtension {
  name: string;
  enabled: boolean;
  order: number;
  loadMaterialPropertiesAsync(context: string, source: Extended, material: Material): Promise<void> | null;
  onReady(): Promise<void>;
  dispose(): void;
}

const CONTEXT = `/extensions/${LIGHTMAP_EXTENSION}`;

/** By the root of each file that has been loaded: its bake, and how that lights a mesh that is added. */
const loaded = new WeakMap<Node, { bake: Bake<BaseTexture>; added?: Shown }>();

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

function upload(scene: Scene, { width, height, layers, data }: Texels): BaseTexture {
  const {
    TEXTUREFORMAT_RGBA: rgba,
    TEXTURE_BILINEAR_SAMPLINGMODE: linear,
    TEXTURE_NEAREST_SAMPLINGMODE: nearest,
  } = Constants;
  if (layers) return new RawTexture2DArray(data, width, height, layers, rgba, scene, false, false, linear);
  if (data instanceof Float32Array)
    return new RawTexture(data, width, height, rgba, scene, false, false, nearest, Constants.TEXTURETYPE_FLOAT);
  // On WebGPU, Babylon.js would add an alpha to each number of RGB.
  const format = scene.getEngine().isWebGPU ? rgba : Constants.TEXTUREFORMAT_RGB;
  return new RawTexture(
    data,
    width,
    height,
    format,
    scene,
    false,
    false,
    linear,
    Constants.TEXTURETYPE_UNSIGNED_INT_5_9_9_9_REV,
  );
}

function hostOf(loader: BabylonGltfLoader): Host<BaseTexture> {
  const { gltf, babylonScene } = loader;
  return {
    view: (index) => loader.loadBufferViewAsync(CONTEXT, gltf.bufferViews?.[index]).then(bytesOf),
    image: (index) => loader.loadImageAsync(CONTEXT, gltf.images?.[index]).then(bytesOf),
    // Without this flag, the GPU would decode it as sRGB.
    texture: (index) => loader.loadTextureInfoAsync(CONTEXT, Object.assign({ index }, { nonColorData: true })),
    upload: (texels) => upload(babylonScene, texels),
  };
}

/** Gives thin instances their offsets. `attributes` has the name of those that each material reads. */
async function addOffsets(loader: BabylonGltfLoader, attributes: Map<Material | null, string>): Promise<void> {
  const reader = loader as unknown as {
    _loadFloatAccessorAsync(context: string, accessor: unknown): Promise<Float32Array>;
  };
  for (const { extensions, _primitiveBabylonMeshes: meshes = [] } of loader.gltf.nodes ?? []) {
    const instancing = extensions?.EXT_mesh_gpu_instancing as { attributes: Record<string, number> } | undefined;
    for (const mesh of instancing ? (meshes as Mesh[]) : []) {
      const accessor = loader.gltf.accessors?.[instancing?.attributes[attributes.get(mesh.material) ?? ''] ?? -1];
      if (accessor)
        mesh.thinInstanceSetBuffer(OFFSET, await reader._loadFloatAccessorAsync(CONTEXT, accessor), 2, true);
    }
  }
}

/**
 * Shows the bake on the meshes of a file from `lambent bake lightmap`, and other tools' MOZ_lightmap:
 * `registerGLTFExtension('LAMBENT_lightmap', false, lightmapExtension)`. With `true`, Babylon.js runs it only on files of ours.
 */
export function lightmapExtension(loader: BabylonGltfLoader): BabylonGltfExtension {
  const { gltf, rootBabylonMesh: root } = loader;
  const enabled = [LIGHTMAP_EXTENSION, MOZ_LIGHTMAP, BAKE_EXTENSION].some((name) => loader.isExtensionUsed(name));
  const bake = new Bake(enabled ? gltf : {}, hostOf(loader));
  for (const [index, node] of gltf.nodes?.entries() ?? []) node.index = index;
  renameAttribute(gltf, BACK_UV_ATTRIBUTE, `TEXCOORD_${BACK_SET}`);
  const [matrix, offsetAttributes] = [Matrix.Identity(), new Map<Material | null, string>()];
  const fromWorld = (): Matrix => root?.getWorldMatrix().invertToRef(matrix) ?? matrix;
  const isInstanced = (name?: string): boolean =>
    gltf.nodes?.some(
      ({ extensions }) =>
        (name ?? '') in ((extensions?.EXT_mesh_gpu_instancing as { attributes: object })?.attributes ?? {}),
    ) ?? false;

  return {
    name: LIGHTMAP_EXTENSION,
    enabled,
    // The extensions for specular-glossiness and unlit materials, at 200 and 210, pass a material to none after them.
    order: 100,
    async loadMaterialPropertiesAsync(context, source, material) {
      const [surface] = await Promise.all([
        bake.surface(source),
        loader.loadMaterialPropertiesAsync(context, source, material),
      ]);
      if (!surface || (source.extensions?.KHR_materials_unlit && !storedLightmap(source))) return;
      if (!(material instanceof PBRBaseMaterial))
        throw new Error(`Lambent cannot show a bake on a ${material.getClassName()}.`);
      const name = surface.lightmap?.offsetAttribute;
      if (name && isInstanced(name)) offsetAttributes.set(material, name);
      const lightmap = surface.lightmap && { ...surface.lightmap, offsetAttribute: offsetAttributes.get(material) };
      show(material, { ...surface, lightmap, fromWorld });
    },
    async onReady() {
      await addOffsets(loader, offsetAttributes);
      const added = await bake.surface();
      if (root) loaded.set(root, { bake, added: added && { ...added, fromWorld } });
    },
    dispose() {},
  };
}

/**
 * Adds a baked file to a scene, with its sky as a skybox. Its probes then light every other PBR material in that scene.
 * `lightmapExtension` must have been registered.
 */
export async function loadBake(
  scene: Scene,
  url: string,
  options?: ImportMeshOptions,
): Promise<ISceneLoaderAsyncResult> {
  const result = await ImportMeshAsync(url, scene, options);
  const [root] = result.meshes;
  const { bake, added } = loaded.get(root) ?? {};
  if (!bake) throw new Error(`${url} has no bake, or lightmapExtension has not been registered.`);
  const skybox = addSkybox(scene, await bake.sky());
  const lightNew = (): void => {
    for (const material of scene.materials) {
      const { unlit, disableLighting, lightmapTexture } = material as Material &
        Record<'unlit' | 'disableLighting' | 'lightmapTexture', unknown>;
      if (
        added &&
        material instanceof PBRBaseMaterial &&
        !(unlit || disableLighting || lightmapTexture || isShown(material))
      )
        show(material, added);
    }
  };
  lightNew();
  const observers = [scene.onBeforeRenderObservable.add(lightNew), scene.onNewMaterialAddedObservable.add(lightNew)];
  root.onDisposeObservable.add(() => {
    for (const observer of observers) observer.remove();
    skybox?.dispose(false, true);
  });
  return result;
}
