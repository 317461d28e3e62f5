import { Constants } from '@babylonjs/core/Engines/constants.js';
import { Light } from '@babylonjs/core/Lights/light.js';
import type { Material } from '@babylonjs/core/Materials/material.js';
import { MaterialPluginBase } from '@babylonjs/core/Materials/materialPluginBase.js';
import type { PBRMaterial } from '@babylonjs/core/Materials/PBR/pbrMaterial.js';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import type { Node } from '@babylonjs/core/node.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { decodeHdr } from '@lambent/scene/hdr';
import { type HalfLightmap, lightmapHalves } from '@lambent/scene/internal';
import {
  decodeLightmap,
  isBakedLight,
  LIGHTMAP_EXTENSION,
  lightmapViews,
  MOZ_LIGHTMAP,
  rgbeSourceOf,
  type StoredLightmap,
  storedLightmap,
} from '@lambent/scene/lightmap';

/** Left alone, Babylon.js adds a lightmap to the final colour, without the surface's own. */
class IrradianceLightmap extends MaterialPluginBase {
  constructor(material: Material, { holdsSky, holdsLights }: StoredLightmap) {
    super(
      material,
      'LambentLightmap',
      200,
      { LAMBENT_HOLDS_SKY: holdsSky, LAMBENT_HOLDS_LIGHTS: holdsLights },
      true,
      true,
    );
  }

  override getClassName(): string {
    return 'LambentLightmap';
  }

  override getCustomCode(stage: string): Record<string, string> | null {
    if (stage !== 'fragment') return null;
    return {
      // A baked light keeps its highlight, and takes nothing from the lightmap.
      '!diffuseBase\\+=lightmapColor\\.rgb\\*shadow;': ';',
      '!\\*shadow\\*lightmapColor\\.rgb;': '*shadow;',
      CUSTOM_FRAGMENT_BEFORE_FINALCOLORCOMPOSITION: `
#if defined(LIGHTMAP) && defined(UNLIT)
finalDiffuse *= lightmapColor.rgb;
lightmapColor.rgb = vec3(0.0);
#elif defined(LIGHTMAP)
vec3 unoccluded = aoOut.ambientOcclusionColor;
#ifdef LAMBENT_HOLDS_LIGHTS
// An occlusion map does not darken direct light.
float directShare = 3.0 * lightmapColor.a * vLightmapInfos.y / max(dot(lightmapColor.rgb, vec3(1.0)), 1e-20);
unoccluded = mix(unoccluded, vec3(1.0), min(directShare, 1.0));
#endif
#ifndef LEGACY_SPECULAR_ENERGY_CONSERVATION
// A dielectric's coat takes 4% of the light before it gets in. In the legacy mode that is in the albedo already.
lightmapColor.rgb *= 0.96;
#endif
finalDiffuse += lightmapColor.rgb * surfaceAlbedo * unoccluded / PI;
lightmapColor.rgb = vec3(0.0);
#if defined(LAMBENT_HOLDS_SKY) && defined(REFLECTION)
finalIrradiance = vec3(0.0);
#endif
#endif
`,
    };
  }
}

interface Extended {
  extensions?: Record<string, unknown>;
}

/** What is used of `@babylonjs/loaders`' GLTFLoader, so that this package need not depend on it. */
export interface BabylonGltfLoader {
  readonly babylonScene: Scene;
  readonly rootBabylonMesh: Node | null;
  readonly gltf: {
    bufferViews?: unknown[];
    images?: unknown[];
    textures?: Extended[];
    nodes?: (Extended & { _babylonTransformNode?: Node })[];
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
  onReady(): void;
  dispose(): void;
}

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

function halfTexture(scene: Scene, { width, height, halves, scale }: HalfLightmap): BaseTexture {
  const { TEXTURE_BILINEAR_SAMPLINGMODE: sampling, TEXTURETYPE_HALF_FLOAT: type } = Constants;
  const texture = RawTexture.CreateRGBATexture(halves, width, height, scene, false, false, sampling, type);
  return Object.assign(texture, { level: scale });
}

/** Loads a lightmap as a texture whose texels times its `level` are the stored values. */
async function loadAtlas(
  loader: BabylonGltfLoader,
  context: string,
  { ours, index }: StoredLightmap,
): Promise<BaseTexture> {
  const { babylonScene, gltf } = loader;
  if (ours) {
    const viewAt = (view: number): Promise<Uint8Array> =>
      loader.loadBufferViewAsync(context, gltf.bufferViews?.[view]).then(bytesOf);
    return halfTexture(
      babylonScene,
      lightmapHalves(decodeLightmap(ours, ...(await Promise.all(lightmapViews(ours).map(viewAt))))),
    );
  }
  const rgbe = rgbeSourceOf(gltf.textures?.[index] ?? {});
  // Without this flag, the GPU would decode it as sRGB.
  const linear = { index, nonColorData: true };
  if (rgbe === undefined) return loader.loadTextureInfoAsync(context, linear);
  const image = await loader.loadImageAsync(context, gltf.images?.[rgbe]);
  return halfTexture(babylonScene, lightmapHalves(decodeHdr(bytesOf(image))));
}

/**
 * Shows the lightmaps of `lambent bake lightmap`, and those of other tools' MOZ_lightmap:
 * `registerGLTFExtension('LAMBENT_lightmap', false, lightmapExtension)`. With `true`, Babylon.js runs it only on files of ours.
 */
export function lightmapExtension(loader: BabylonGltfLoader): BabylonGltfExtension {
  const maps = new Map<string, Promise<BaseTexture>>();
  let holdsLights = false;
  async function loadMap(context: string, stored: StoredLightmap): Promise<BaseTexture> {
    const texture = await loadAtlas(loader, context, stored);
    const level = texture.level * (stored.intensity ?? 1);
    return Object.assign(texture, { coordinatesIndex: stored.texCoord, gammaSpace: false, level });
  }

  return {
    name: LIGHTMAP_EXTENSION,
    enabled: [LIGHTMAP_EXTENSION, MOZ_LIGHTMAP].some((name) => loader.isExtensionUsed(name)),
    // The extensions for specular-glossiness and unlit materials, at 200 and 210, pass a material to none after them.
    order: 100,
    loadMaterialPropertiesAsync(context, source, material) {
      const stored = storedLightmap(source);
      if (!stored) return null;
      holdsLights ||= stored.holdsLights;
      const key = JSON.stringify(stored);
      const map = maps.get(key) ?? loadMap(context, stored);
      maps.set(key, map);
      new IrradianceLightmap(material, stored);
      return Promise.all([map, loader.loadMaterialPropertiesAsync(context, source, material)]).then(([texture]) => {
        (material as PBRMaterial).lightmapTexture = texture;
      });
    },
    onReady() {
      const lights = holdsLights
        ? loader.rootBabylonMesh?.getDescendants().filter((node) => node instanceof Light)
        : [];
      const live = new Set(
        loader.gltf.nodes?.filter((node) => !isBakedLight(node)).map((node) => node._babylonTransformNode),
      );
      for (const light of lights ?? [])
        if (!live.has(light.parent ?? undefined)) light.lightmapMode = Light.LIGHTMAP_SPECULAR;
    },
    dispose() {},
  };
}
