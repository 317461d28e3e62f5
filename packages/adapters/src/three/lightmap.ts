import { decodeHdr } from '@lambent/scene/hdr';
import { type HalfLightmap, lightmapHalves } from '@lambent/scene/internal';
import {
  decodeLightmap,
  isBakedLight,
  LIGHTMAP_EXTENSION,
  lightmapViews,
  rgbeSourceOf,
  type StoredLightmap,
  storedLightmap,
} from '@lambent/scene/lightmap';
import {
  type Camera,
  DataTexture,
  type DirectionalLight,
  FileLoader,
  HalfFloatType,
  type Light,
  LinearFilter,
  LoaderUtils,
  type Mesh,
  type MeshBasicMaterial,
  type MeshStandardMaterial,
  NoColorSpace,
  type Object3D,
  RGBAFormat,
  ShaderChunk,
  type Texture,
  Vector4,
} from 'three';
import type { GLTF, GLTFLoaderPlugin, GLTFParser } from 'three/examples/jsm/loaders/GLTFLoader.js';

/** A shader is not told which light it is given, so a baked one is known by the direction that it comes from. */
const SKIP_BAKED_DIFFUSE = `
uniform vec4 bakedLights[BAKED_LIGHTS];
void unbakedDirect(IncidentLight light, vec3 position, vec3 normal, vec3 view, vec3 coat, PhysicalMaterial material, inout ReflectedLight reflected) {
  vec3 diffuse = reflected.directDiffuse;
  RE_Direct_Physical(light, position, normal, view, coat, material, reflected);
  for (int i = 0; i < BAKED_LIGHTS; i++) {
    if (distance(normalize(bakedLights[i].xyz - position * bakedLights[i].w), light.direction) < 1e-4) reflected.directDiffuse = diffuse;
  }
}
#undef RE_Direct
#define RE_Direct unbakedDirect
`;

/** An occlusion map darkens all of a lightmap, so its direct light is put back. */
const OCCLUDE_INDIRECT = `
vec3 unoccluded = reflectedLight.indirectDiffuse;
#include <aomap_fragment>
float directShare = 3.0 * lightMapTexel.a * lightMapIntensity / max(dot(irradiance, vec3(1.0)), 1e-20);
reflectedLight.indirectDiffuse = mix(reflectedLight.indirectDiffuse, unoccluded, min(directShare, 1.0));
`;

/** Writes each light's position or, for a directional one, the direction towards it, in view space. */
function updateViewPositions(lights: Light[], viewPositions: Vector4[], camera: Camera): void {
  for (const [index, light] of lights.entries()) {
    const position = viewPositions[index].setFromMatrixPosition(light.matrixWorld);
    const { isDirectionalLight, target } = light as DirectionalLight;
    if (isDirectionalLight) position.sub(new Vector4().setFromMatrixPosition(target.matrixWorld));
    position.applyMatrix4(camera.matrixWorldInverse);
  }
}

/** Left alone, three.js would add the sky and the file's lights to a lightmap that has them already. */
function skipBakedLight(material: MeshStandardMaterial, { holdsSky, holdsLights }: StoredLightmap, all: Light[]): void {
  const lights = holdsLights ? all : [];
  const viewPositions = lights.map(() => new Vector4());
  material.onBeforeRender = (_renderer, _scene, camera) => updateViewPositions(lights, viewPositions, camera);
  material.customProgramCacheKey = () => `lambent ${holdsSky} ${holdsLights} ${lights.length}`;
  material.onBeforeCompile = (shader) => {
    const maps = ShaderChunk.lights_fragment_maps
      .replace('irradiance += lightMapIrradiance', 'irradiance = lightMapIrradiance')
      .replace(/\w+ \+= getIBLIrradiance.*/, '');
    if (holdsSky) shader.fragmentShader = shader.fragmentShader.replace('#include <lights_fragment_maps>', maps);
    if (holdsLights)
      shader.fragmentShader = shader.fragmentShader.replace('#include <aomap_fragment>', OCCLUDE_INDIRECT);
    if (lights.length === 0) return;
    shader.uniforms.bakedLights = { value: viewPositions };
    shader.fragmentShader = shader.fragmentShader.replace(
      '#include <lights_physical_pars_fragment>',
      `$&\n#define BAKED_LIGHTS ${lights.length}${SKIP_BAKED_DIFFUSE}`,
    );
  };
}

/** A lightmap on the GPU. Its texels times `scale` are the stored values. */
interface Atlas {
  texture: Texture;
  scale: number;
}

function halfAtlas({ width, height, halves, scale }: HalfLightmap): Atlas {
  const texture = new DataTexture(halves, width, height, RGBAFormat, HalfFloatType);
  return { texture: Object.assign(texture, { minFilter: LinearFilter, magFilter: LinearFilter }), scale };
}

async function loadAtlas(parser: GLTFParser, { ours, index }: StoredLightmap): Promise<Atlas> {
  const viewAt = async (view: number): Promise<Uint8Array> =>
    new Uint8Array(await parser.getDependency('bufferView', view));
  if (ours)
    return halfAtlas(lightmapHalves(decodeLightmap(ours, ...(await Promise.all(lightmapViews(ours).map(viewAt))))));
  const rgbe = rgbeSourceOf(parser.json.textures[index]);
  // The copy is linear even if a material has the same texture as a colour.
  if (rgbe === undefined) {
    const texture: Texture = await parser.getDependency('texture', index);
    return { texture: Object.assign(texture.clone(), { colorSpace: NoColorSpace }), scale: 1 };
  }
  const { bufferView, uri } = parser.json.images[rgbe];
  const { manager, path, requestHeader } = parser.options;
  const files = new FileLoader(manager).setResponseType('arraybuffer').setRequestHeader(requestHeader);
  const bytes = uri
    ? new Uint8Array((await files.loadAsync(LoaderUtils.resolveURL(uri, path))) as ArrayBuffer)
    : await viewAt(bufferView);
  return halfAtlas(lightmapHalves(decodeHdr(bytes)));
}

/**
 * Shows the lightmaps of `lambent bake lightmap`, and those of other tools' MOZ_lightmap:
 * `new GLTFLoader().register(lightmapPlugin)`.
 */
export function lightmapPlugin(parser: GLTFParser): GLTFLoaderPlugin {
  const atlases = new Map<string, Atlas>();
  return {
    name: LIGHTMAP_EXTENSION,
    async afterRoot({ scene }: GLTF) {
      const lights: Light[] = [];
      const materials = new Set<MeshStandardMaterial | MeshBasicMaterial>();
      // A light on a node with more than that is a child of the node's own object.
      const numberOf = (object: Object3D | null): number | undefined =>
        object ? parser.associations.get(object)?.nodes : undefined;
      const nodeOf = (light: Object3D): object =>
        parser.json.nodes?.[numberOf(light) ?? numberOf(light.parent) ?? -1] ?? {};
      scene.traverse((object) => {
        if ((object as Light).isLight && isBakedLight(nodeOf(object))) lights.push(object as Light);
        if ((object as Mesh).isMesh) materials.add((object as Mesh).material as MeshStandardMaterial);
      });
      for (const material of materials) {
        const index = parser.associations.get(material)?.materials ?? -1;
        const stored = storedLightmap(parser.json.materials?.[index] ?? {});
        if (!stored) continue;
        const key = `${stored.ours?.bufferView} ${stored.index} ${stored.texCoord}`;
        const atlas = atlases.get(key) ?? (await loadAtlas(parser, stored));
        atlases.set(key, atlas);
        material.lightMap = Object.assign(atlas.texture, { channel: stored.texCoord, needsUpdate: true });
        material.lightMapIntensity = atlas.scale * (stored.intensity ?? 1);
        // three.js divides by π even for an unlit material, whose colour is to be multiplied by the lightmap itself.
        if ('isMeshBasicMaterial' in material) material.lightMapIntensity *= Math.PI;
        else if (stored.ours) skipBakedLight(material, stored, lights);
      }
    },
  };
}
