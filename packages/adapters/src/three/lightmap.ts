import { LIGHTMAP_EXTENSION, type LightmapExtension } from '@lambent/scene/lightmap';
import {
  type Camera,
  DataTexture,
  type DirectionalLight,
  HalfFloatType,
  type Light,
  LinearFilter,
  type Mesh,
  type MeshStandardMaterial,
  RGBAFormat,
  ShaderChunk,
  Vector4,
} from 'three';
import type { GLTF, GLTFLoaderPlugin, GLTFParser } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { lightmapHalves } from '../halves';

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

/** Each light's position or, for a directional one, the way to it, in view space. */
function placeLights(lights: Light[], places: Vector4[], camera: Camera): void {
  for (const [index, light] of lights.entries()) {
    const place = places[index].setFromMatrixPosition(light.matrixWorld);
    const { isDirectionalLight, target } = light as DirectionalLight;
    if (isDirectionalLight) place.sub(new Vector4().setFromMatrixPosition(target.matrixWorld));
    place.applyMatrix4(camera.matrixWorldInverse);
  }
}

/** Left alone, three.js would add the sky and the file's lights to a lightmap that has them already. */
function countOnce(material: MeshStandardMaterial, { holdsSky }: LightmapExtension, lights: Light[]): void {
  const places = lights.map(() => new Vector4());
  material.onBeforeRender = (_renderer, _scene, camera) => placeLights(lights, places, camera);
  material.customProgramCacheKey = () => `lambent ${holdsSky} ${lights.length}`;
  material.onBeforeCompile = (shader) => {
    const maps = ShaderChunk.lights_fragment_maps
      .replace('irradiance += lightMapIrradiance', 'irradiance = lightMapIrradiance')
      .replace(/\w+ \+= getIBLIrradiance.*/, '');
    if (holdsSky) shader.fragmentShader = shader.fragmentShader.replace('#include <lights_fragment_maps>', maps);
    if (lights.length === 0) return;
    shader.uniforms.bakedLights = { value: places };
    shader.fragmentShader = shader.fragmentShader.replace(
      '#include <lights_physical_pars_fragment>',
      `$&\n#define BAKED_LIGHTS ${lights.length}${SKIP_BAKED_DIFFUSE}`,
    );
  };
}

/** Shows the lightmaps of `lambent bake lightmap`: `new GLTFLoader().register(lightmapPlugin)`. */
export function lightmapPlugin(parser: GLTFParser): GLTFLoaderPlugin {
  const maps = new Map<number, Promise<{ texture: DataTexture; scale: number }>>();
  async function loadMap(extension: LightmapExtension): Promise<{ texture: DataTexture; scale: number }> {
    const bytes = new Uint8Array(await parser.getDependency('bufferView', extension.bufferView));
    const { width, height, halves, scale } = lightmapHalves(extension, bytes);
    const texture = new DataTexture(halves, width, height, RGBAFormat, HalfFloatType);
    Object.assign(texture, {
      channel: extension.texCoord,
      minFilter: LinearFilter,
      magFilter: LinearFilter,
      needsUpdate: true,
    });
    return { texture, scale };
  }

  return {
    name: LIGHTMAP_EXTENSION,
    async afterRoot({ scene }: GLTF) {
      const lights: Light[] = [];
      const materials = new Set<MeshStandardMaterial>();
      scene.traverse((object) => {
        if ((object as Light).isLight) lights.push(object as Light);
        if ((object as Mesh).isMesh) materials.add((object as Mesh).material as MeshStandardMaterial);
      });
      for (const material of materials) {
        const index = parser.associations.get(material)?.materials ?? -1;
        const extension: LightmapExtension | undefined =
          parser.json.materials?.[index]?.extensions?.[LIGHTMAP_EXTENSION];
        if (!extension) continue;
        const map = maps.get(extension.bufferView) ?? loadMap(extension);
        maps.set(extension.bufferView, map);
        const { texture, scale } = await map;
        Object.assign(material, { lightMap: texture, lightMapIntensity: scale });
        countOnce(material, extension, extension.holdsLights ? lights : []);
      }
    },
  };
}
