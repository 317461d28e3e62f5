import { BACK_UV_ATTRIBUTE } from '@lambent/scene/lightmap';
import {
  ADDRESS_CLAMP_TO_EDGE,
  type AppBase,
  Asset,
  Color,
  type ContainerResource,
  Entity,
  FILTER_LINEAR,
  FILTER_NEAREST,
  type GraphicsDevice,
  LAYERID_DEPTH,
  LAYERID_SKYBOX,
  type LightComponent,
  Mat4,
  type MeshInstance,
  PIXELFORMAT_RGB9E5,
  PIXELFORMAT_RGBA8,
  PIXELFORMAT_RGBA16F,
  PIXELFORMAT_RGBA32F,
  type RenderComponent,
  StandardMaterial,
  Texture,
  TYPE_FLOAT32,
  VertexBuffer,
  VertexFormat,
} from 'playcanvas';
import { Bake, type Sky, type Surface } from '../bake';
import { skyCube, splitFaces } from '../faces';
import { type Extended, type Gltf, type GltfNode, renameAttribute } from '../json';
import { halvesOf, type Texels } from '../texels';
import { BACK_SET, isShown, OFFSET_SEMANTIC, show } from './material';

/** What is read of a file's JSON besides the bake. */
interface Json extends Gltf {
  accessors: { bufferView: number; byteOffset?: number; count: number }[];
  bufferViews: object[];
  images: { bufferView: number }[];
}

/** What is used of a container's resource. Its lists are in the file's order. */
type Container = ContainerResource & { materials: Asset[]; textures: Asset[] };

const CLAMPED = { addressU: ADDRESS_CLAMP_TO_EDGE, addressV: ADDRESS_CLAMP_TO_EDGE, mipmaps: false };

function upload(device: GraphicsDevice, { width, height, layers = 0, data }: Texels): Texture {
  const isFloat = data instanceof Float32Array;
  // On WebGPU, PlayCanvas cannot make a texture of RGB9E5.
  const halves = device.isWebGPU && data instanceof Uint32Array && halvesOf(data);
  const format = isFloat
    ? PIXELFORMAT_RGBA32F
    : layers
      ? PIXELFORMAT_RGBA8
      : halves
        ? PIXELFORMAT_RGBA16F
        : PIXELFORMAT_RGB9E5;
  const [filter, bytes] = [isFloat ? FILTER_NEAREST : FILTER_LINEAR, 4 * width * height];
  const level = layers
    ? Array.from({ length: layers }, (_, i) => data.subarray(i * bytes, (i + 1) * bytes))
    : halves || data;
  return new Texture(device, {
    ...CLAMPED,
    width,
    height,
    format,
    arrayLength: layers,
    minFilter: filter,
    magFilter: filter,
    levels: [level] as never,
  });
}

/** PlayCanvas loads a light switched off, in its own units. */
function convertLight(
  { type, color = [1, 1, 1], intensity = 1 }: { type: string; color?: number[]; intensity?: number },
  entity: Entity,
): void {
  // Its lamps are 16 times as bright as their intensity, and it takes an intensity below 1 as a gamma value.
  const linear = intensity / Math.PI / (type === 'directional' ? 1 : 16);
  Object.assign(entity.light as LightComponent, {
    enabled: true,
    color: new Color(color).gamma(),
    intensity: linear < 1 ? linear ** (1 / 2.2) : linear,
  });
}

/** Adds each instance's offset to the buffer that has its matrix. */
function addOffsets(device: GraphicsDevice, mesh: MeshInstance, offsets: Float32Array): void {
  const buffer = mesh.instancingData?.vertexBuffer as VertexBuffer;
  const stored = buffer.lock();
  const matrices = stored instanceof Float32Array ? stored : new Float32Array(stored as ArrayBuffer);
  const data = Float32Array.from({ length: 9 * offsets.length }, (_, at) => {
    const [instance, i] = [Math.floor(at / 18), at % 18];
    return i < 16 ? matrices[16 * instance + i] : offsets[2 * instance + i - 16];
  });
  const elements = buffer.format.elements.map(({ name }) => ({ semantic: name, components: 4, type: TYPE_FLOAT32 }));
  const format = new VertexFormat(device, [
    ...elements,
    { semantic: OFFSET_SEMANTIC, components: 2, type: TYPE_FLOAT32 },
  ]);
  mesh.setInstancing(new VertexBuffer(device, format, offsets.length / 2, { data: data.buffer }));
}

function showSky({ scene, graphicsDevice }: AppBase, sky: Sky): void {
  const cube = skyCube(sky);
  if (!cube) return;
  // PlayCanvas mirrors X when it reads a cube.
  const shape = {
    width: cube.size,
    height: cube.size,
    cubemap: true,
    format: PIXELFORMAT_RGBA16F,
    minFilter: FILTER_LINEAR,
  };
  scene.skybox = new Texture(graphicsDevice, { ...CLAMPED, ...shape, levels: [splitFaces(cube, true)] as never });
  scene.skyboxIntensity = cube.scale;
  // Glass shows what has been drawn before the depth layer, which by default leaves out the sky.
  const [depth, skybox] = [LAYERID_DEPTH, LAYERID_SKYBOX].map((id) => scene.layers.getLayerById(id));
  if (!depth || !skybox) return;
  scene.layers.remove(depth);
  scene.layers.insertOpaque(depth, scene.layers.getOpaqueIndex(skybox) + 1);
}

/** A file that is being loaded. */
class BakedContainer {
  readonly asset: Asset;
  bake!: Bake<Texture>;
  json!: Json;
  private readonly views = new Map<object, Uint8Array>();

  constructor(
    private readonly device: GraphicsDevice,
    url: string,
  ) {
    const options = {
      global: { preprocess: (json: Json) => this.begin(json) },
      bufferView: { postprocess: (view: object, bytes: Uint8Array) => this.views.set(view, bytes) },
      light: { postprocess: convertLight },
    };
    this.asset = new Asset(url, 'container', { url }, undefined, options as object);
  }

  get resource(): Container {
    return this.asset.resource as Container;
  }

  /** The offsets of a node's instances in one of its attributes. */
  offsetsOf({ extensions }: GltfNode, attribute = ''): Float32Array | undefined {
    const instancing = extensions?.EXT_mesh_gpu_instancing as { attributes: Record<string, number> } | undefined;
    const accessor = this.json.accessors[instancing?.attributes[attribute] ?? -1];
    const start = accessor?.byteOffset ?? 0;
    return accessor && new Float32Array(this.view(accessor.bufferView).slice(start, start + 8 * accessor.count).buffer);
  }

  private view(index: number): Uint8Array {
    return this.views.get(this.json.bufferViews[index]) as Uint8Array;
  }

  private begin(json: Json): void {
    this.json = json;
    renameAttribute(json, BACK_UV_ATTRIBUTE, `TEXCOORD_${BACK_SET}`);
    this.bake = new Bake(json, {
      view: async (index) => this.view(index),
      image: async (index) => this.view(json.images[index].bufferView),
      texture: async (index) => this.resource.textures[index].resource as Texture,
      upload: (texels) => upload(this.device, texels),
    });
  }
}

/** The nodes that have meshes, in the order of their entities. */
function meshNodes({ scenes = [], nodes = [] }: Gltf): GltfNode[] {
  const below = (index: number): GltfNode[] => [nodes[index], ...(nodes[index].children ?? []).flatMap(below)];
  return scenes.flatMap((scene) => scene.nodes?.flatMap(below) ?? []).filter((node) => 'mesh' in node);
}

/**
 * Adds a file from `lambent bake lightmap` to an application, with its lights and with its sky as the skybox. Its probes
 * then light every other StandardMaterial there. It also shows other tools' MOZ_lightmap.
 */
export async function loadBake(app: AppBase, url: string): Promise<{ entity: Entity; asset: Asset }> {
  const device = app.graphicsDevice;
  const file = new BakedContainer(device, url);
  const { asset } = file;
  await new Promise((done, failed) => {
    asset.once('load', done);
    asset.once('error', (cause) => failed(cause instanceof Error ? cause : new Error(`${url}: ${cause}`)));
    app.assets.add(asset);
    app.assets.load(asset);
  });
  const { bake, json, resource } = file;
  const [entity, fromWorld, added] = [resource.instantiateRenderEntity(), new Mat4(), await bake.surface()];
  const definitions = new Map<unknown, Extended | undefined>(
    resource.materials.map((own, i) => [own.resource, json.materials?.[i]]),
  );
  const [nodes, shown] = [meshNodes(json), new Map<StandardMaterial, Surface<Texture>>()];
  for (const [i, { meshInstances }] of (entity.findComponents('render') as RenderComponent[]).entries()) {
    for (const mesh of meshInstances) {
      const surface = await bake.surface(definitions.get(mesh.material));
      if (!surface?.lightmap) continue;
      const offsets = file.offsetsOf(nodes[i], surface.lightmap.offsetAttribute);
      if (offsets) addOffsets(device, mesh, offsets);
      shown.set(
        mesh.material as StandardMaterial,
        offsets ? surface : { ...surface, lightmap: { ...surface.lightmap, offsetAttribute: undefined } },
      );
    }
  }
  for (const [material, surface] of shown) show(material, device, surface, fromWorld.data);
  showSky(app, await bake.sky());

  // A file with one root node has no entity above that, and the bake's space is that of its parent.
  const root = new Entity(asset.name, app);
  root.addChild(entity);
  app.root.addChild(root);
  const watching = app.on('prerender', () => {
    fromWorld.invert(root.getWorldTransform());
    for (const layer of added && root.enabled ? app.scene.layers.layerList : []) {
      for (const { material } of layer.meshInstances) {
        if (material instanceof StandardMaterial && material.useLighting && !material.lightMap && !isShown(material))
          show(material, device, added as Surface<Texture>, fromWorld.data);
      }
    }
  });
  root.once('destroy', () => watching.off());
  return { entity: root, asset };
}
