import { Constants } from '@babylonjs/core/Engines/constants.js';
import { Light } from '@babylonjs/core/Lights/light.js';
import type { Material } from '@babylonjs/core/Materials/material.js';
import { MaterialPluginBase } from '@babylonjs/core/Materials/materialPluginBase.js';
import type { PBRMaterial } from '@babylonjs/core/Materials/PBR/pbrMaterial.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import type { Node } from '@babylonjs/core/node.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { LIGHTMAP_EXTENSION, type LightmapExtension } from '@lambent/scene/lightmap';
import { lightmapHalves } from '../halves';

/** Left alone, Babylon.js adds a lightmap to the final colour, without the surface's own. */
class IrradianceLightmap extends MaterialPluginBase {
  constructor(material: Material, holdsSky: boolean) {
    super(material, 'LambentLightmap', 200, { LAMBENT_HOLDS_SKY: holdsSky }, true, true);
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
#ifdef LIGHTMAP
#ifndef LEGACY_SPECULAR_ENERGY_CONSERVATION
// A dielectric's coat takes 4% of the light before it gets in. In the legacy mode that is in the albedo already.
lightmapColor.rgb *= 0.96;
#endif
finalDiffuse += lightmapColor.rgb * surfaceAlbedo * aoOut.ambientOcclusionColor / PI;
lightmapColor.rgb = vec3(0.0);
#if defined(LAMBENT_HOLDS_SKY) && defined(REFLECTION) && !defined(UNLIT)
finalIrradiance = vec3(0.0);
#endif
#endif
`,
    };
  }
}

interface GltfMaterial {
  extensions?: Record<string, unknown>;
}

/** What is used of `@babylonjs/loaders`' GLTFLoader, so that this package need not depend on it. */
export interface BabylonGltfLoader {
  readonly babylonScene: Scene;
  readonly rootBabylonMesh: Node | null;
  readonly gltf: { bufferViews?: unknown[] };
  isExtensionUsed(name: string): boolean;
  loadBufferViewAsync(context: string, view: unknown): Promise<ArrayBufferView>;
  loadMaterialPropertiesAsync(context: string, source: GltfMaterial, material: Material): Promise<void>;
}

export interface BabylonGltfExtension {
  name: string;
  enabled: boolean;
  loadMaterialPropertiesAsync(context: string, source: GltfMaterial, material: Material): Promise<void> | null;
  onReady(): void;
  dispose(): void;
}

/** Shows the lightmaps of `lambent bake lightmap`: `registerGLTFExtension('LAMBENT_lightmap', true, lightmapExtension)`. */
export function lightmapExtension(loader: BabylonGltfLoader): BabylonGltfExtension {
  const maps = new Map<number, Promise<RawTexture>>();
  let holdsLights = false;
  async function loadMap(context: string, extension: LightmapExtension): Promise<RawTexture> {
    const view = await loader.loadBufferViewAsync(context, loader.gltf.bufferViews?.[extension.bufferView]);
    const { width, height, halves, scale } = lightmapHalves(
      extension,
      new Uint8Array(view.buffer, view.byteOffset, view.byteLength),
    );
    const { TEXTURE_BILINEAR_SAMPLINGMODE, TEXTURETYPE_HALF_FLOAT } = Constants;
    const texture = RawTexture.CreateRGBATexture(
      halves,
      width,
      height,
      loader.babylonScene,
      false,
      false,
      TEXTURE_BILINEAR_SAMPLINGMODE,
      TEXTURETYPE_HALF_FLOAT,
    );
    return Object.assign(texture, { coordinatesIndex: extension.texCoord, gammaSpace: false, level: scale });
  }

  return {
    name: LIGHTMAP_EXTENSION,
    enabled: loader.isExtensionUsed(LIGHTMAP_EXTENSION),
    loadMaterialPropertiesAsync(context, source, material) {
      const extension = source.extensions?.[LIGHTMAP_EXTENSION] as LightmapExtension | undefined;
      if (!extension) return null;
      holdsLights ||= extension.holdsLights;
      const map = maps.get(extension.bufferView) ?? loadMap(context, extension);
      maps.set(extension.bufferView, map);
      new IrradianceLightmap(material, extension.holdsSky);
      return Promise.all([map, loader.loadMaterialPropertiesAsync(context, source, material)]).then(([texture]) => {
        (material as PBRMaterial).lightmapTexture = texture;
      });
    },
    onReady() {
      const lights = holdsLights
        ? loader.rootBabylonMesh?.getDescendants().filter((node) => node instanceof Light)
        : [];
      for (const light of lights ?? []) light.lightmapMode = Light.LIGHTMAP_SPECULAR;
    },
    dispose() {},
  };
}
