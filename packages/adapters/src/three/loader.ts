// What the adapters for three.js's two renderers share.

import type { HalfCube } from '@lambent/scene/ktx2';
import { BACK_UV_ATTRIBUTE, LIGHTMAP_EXTENSION } from '@lambent/scene/lightmap';
import {
  type BufferAttribute,
  BufferGeometry,
  CubeTexture,
  DataArrayTexture,
  DataTexture,
  FileLoader,
  FloatType,
  HalfFloatType,
  InstancedBufferAttribute,
  LinearFilter,
  LinearSRGBColorSpace,
  LoaderUtils,
  type Material,
  Matrix4,
  type Mesh,
  type MeshStandardMaterial,
  NoColorSpace,
  type Object3D,
  RGBAFormat,
  RGBFormat,
  type Scene,
  type Texture,
  UnsignedInt5999Type,
} from 'three';
import {
  type GLTF,
  GLTFLoader,
  type GLTFLoaderPlugin,
  type GLTFParser,
} from 'three/examples/jsm/loaders/GLTFLoader.js';
import { Bake, type Host, type Surface } from '../bake';
import { skyCube, splitFaces } from '../faces';
import type { Texels } from '../texels';

/** The attributes that the shaders read. */
export const [UV, BACK_UV, OFFSET] = ['lambentUv', BACK_UV_ATTRIBUTE.toLowerCase(), 'lambentOffset'];

/** Makes a material show a surface. `fromWorld` gives the matrix from the world to the file's own space. */
export type Shader = (material: Material, surface: Surface<Texture>, fromWorld: () => Matrix4) => void;

/** What `loadBake` needs of a file that has been loaded. */
interface Loaded {
  bake: Bake<Texture>;
  show(material: Material, surface: Surface<Texture>): void;
}

const loaded = new WeakMap<GLTF, Loaded>();
const shown = new WeakSet<Material>();

export function upload({ width, height, layers, data }: Texels): Texture {
  if (data instanceof Float32Array)
    return Object.assign(new DataTexture(data, width, height, RGBAFormat, FloatType), { needsUpdate: true });
  const texture = layers
    ? new DataArrayTexture(data, width, height, layers)
    : new DataTexture(data, width, height, RGBFormat, UnsignedInt5999Type);
  return Object.assign(texture, { minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true });
}

function hostOf(parser: GLTFParser, upload: Host<Texture>['upload']): Host<Texture> {
  const view = async (index: number): Promise<Uint8Array> =>
    new Uint8Array(await parser.getDependency('bufferView', index));
  return {
    view,
    upload,
    async image(index) {
      const { bufferView, uri } = parser.json.images[index];
      const { manager, path, requestHeader } = parser.options;
      const files = new FileLoader(manager).setResponseType('arraybuffer').setRequestHeader(requestHeader);
      return uri
        ? new Uint8Array((await files.loadAsync(LoaderUtils.resolveURL(uri, path))) as ArrayBuffer)
        : view(bufferView);
    },
    // The copy is linear even if a material has the same texture as a colour.
    texture: async (index) =>
      Object.assign((await parser.getDependency('texture', index)).clone(), {
        colorSpace: NoColorSpace,
        needsUpdate: true,
      }),
  };
}

/** Gives a mesh's geometry the attributes that the shaders read. Instances get a geometry of their own, on the same buffers. */
function addAttributes(
  mesh: Mesh,
  { texCoord, offsetAttribute }: NonNullable<Surface<Texture>['lightmap']>,
  offsets?: BufferAttribute,
): void {
  const { geometry } = mesh;
  const uvs = geometry.getAttribute(`uv${texCoord || ''}`);
  if (uvs) geometry.setAttribute(UV, uvs);
  if (!offsetAttribute || !offsets) return;
  const { index, morphAttributes, morphTargetsRelative, boundingBox, boundingSphere, userData } = geometry;
  const values = Float32Array.from({ length: 2 * offsets.count }, (_, i) => offsets.getComponent(i >> 1, i & 1));
  const attributes = { ...geometry.attributes, [OFFSET]: new InstancedBufferAttribute(values, 2) };
  mesh.geometry = Object.assign(new BufferGeometry(), {
    attributes,
    index,
    morphAttributes,
    morphTargetsRelative,
    boundingBox,
    boundingSphere,
    userData,
  });
}

export function createPlugin(parser: GLTFParser, shader: Shader, uploader: typeof upload = upload): GLTFLoaderPlugin {
  const bake = new Bake(parser.json, hostOf(parser, uploader));
  return {
    name: LIGHTMAP_EXTENSION,
    async afterRoot(gltf: GLTF) {
      const matrix = new Matrix4();
      const fromWorld = (): Matrix4 => matrix.copy(gltf.scene.matrixWorld).invert();
      const show: Loaded['show'] = (material, surface) => {
        const { onBeforeCompile, customProgramCacheKey } = material;
        shown.add(material);
        shader(material, surface, fromWorld);
        material.clone = () => {
          const copy = Object.assign(Object.getPrototypeOf(material).clone.call(material), {
            onBeforeCompile,
            customProgramCacheKey,
          });
          show(copy, surface);
          return copy;
        };
        material.needsUpdate = true;
      };
      loaded.set(gltf, { bake, show });
      const meshes: Mesh[] = [];
      gltf.scene.traverse((object) => (object as Mesh).isMesh && meshes.push(object as Mesh));
      for (const mesh of meshes) {
        const material = mesh.material as Material;
        const surface = await bake.surface(parser.json.materials?.[parser.associations.get(material)?.materials ?? -1]);
        const { lightmap } = surface ?? {};
        const offsets = mesh.geometry.getAttribute(lightmap?.offsetAttribute ?? '') as BufferAttribute | undefined;
        if (lightmap) addAttributes(mesh, lightmap, offsets);
        if (surface && !shown.has(material) && (lightmap || isLit(material)))
          show(
            material,
            offsets || !lightmap ? surface : { ...surface, lightmap: { ...lightmap, offsetAttribute: undefined } },
          );
      }
    },
  };
}

function isLit(material: Material): boolean {
  return ['Standard', 'Phong', 'Lambert'].some(
    (kind) => `isMesh${kind}Material` in material || `isMesh${kind}NodeMaterial` in material,
  );
}

/** three.js mirrors X when it reads a cube that it did not render. */
export function cubeTexture(cube: HalfCube): CubeTexture {
  const faces = splitFaces(cube, true).map(
    (data) => new DataTexture(data, cube.size, cube.size, RGBAFormat, HalfFloatType),
  );
  const settings = {
    type: HalfFloatType,
    minFilter: LinearFilter,
    generateMipmaps: false,
    colorSpace: LinearSRGBColorSpace,
  };
  return Object.assign(new CubeTexture(faces as never), settings, { needsUpdate: true });
}

export async function loadInto(
  scene: Scene,
  url: string,
  plugin: (parser: GLTFParser) => GLTFLoaderPlugin,
  loader: GLTFLoader = new GLTFLoader(),
): Promise<GLTF> {
  const gltf = await loader.register(plugin).loadAsync(url);
  const { bake, show } = loaded.get(gltf) as Loaded;
  const [sky, added] = [skyCube(await bake.sky()), await bake.surface()];
  if (sky) Object.assign(scene, { background: cubeTexture(sky), backgroundIntensity: sky.scale });
  const lightNew = (object: Object3D): void => {
    const { material } = object as Mesh<BufferGeometry, MeshStandardMaterial | MeshStandardMaterial[]>;
    if (!material || shown.has(material as Material)) return;
    for (const own of [material].flat()) if (added && !shown.has(own) && isLit(own) && !own.lightMap) show(own, added);
  };
  const { onBeforeRender } = scene;
  scene.onBeforeRender = (...frame) => {
    if (gltf.scene.parent) scene.traverseVisible(lightNew);
    onBeforeRender.apply(scene, frame);
  };
  scene.add(gltf.scene);
  return gltf;
}
