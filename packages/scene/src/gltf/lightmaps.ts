import type { Material, Texture } from '@gltf-transform/core';
import { type Image, type Lightmap, srgbToLinear } from '@lambent/math';
import { InputError, inFile } from '../errors';
import { decodeLightmap, LIGHTMAP_EXTENSION, type LightmapExtension } from '../lightmap';
import { bytesAt, type GltfFile } from './document';

interface MozLightmap {
  index: number;
  texCoord?: number;
  intensity?: number;
}

/** Reads each material's lightmap, preferring our own extension. Materials that share one get the same object. */
export function lightmapReader(
  file: GltfFile,
  decodeImage: (texture: Texture) => Promise<Image>,
): (material: Material) => Promise<Lightmap> | undefined {
  const { json, document } = file;
  const indices = new Map(
    document
      .getRoot()
      .listMaterials()
      .map((material, index) => [material, index]),
  );
  const made = new Map<string, Promise<Lightmap>>();

  async function readOurs(extension: LightmapExtension): Promise<Lightmap> {
    try {
      const view = json.bufferViews?.[extension.bufferView];
      if (!view) throw new InputError('its buffer view does not exist.');
      return decodeLightmap(extension, bytesAt(file, view));
    } catch (cause) {
      throw inFile('cannot read the lightmap', cause);
    }
  }

  /** Another baker's file does not say what is in it. As in three.js, it adds to all other light. */
  async function readMoz({ index, texCoord = 1, intensity = 1 }: MozLightmap): Promise<Lightmap> {
    const texture = document.getRoot().listTextures()[json.textures?.[index]?.source ?? -1];
    if (!texture) throw new InputError(`a lightmap refers to texture ${index}, which has no image.`);
    const { width, height, data } = await decodeImage(texture);
    const linear = new Float32Array(256).map((_, byte) => Math.max(intensity, 0) * srgbToLinear(byte / 255));
    const rgb = new Float32Array(3 * width * height).map((_, i) => linear[data[i + Math.floor(i / 3)]]);
    return { width, height, data: rgb, uvSet: texCoord, holdsLights: false, holdsSky: false };
  }

  return (material) => {
    const extensions = json.materials?.[indices.get(material) as number].extensions;
    const [ours, moz] = [extensions?.[LIGHTMAP_EXTENSION], extensions?.MOZ_lightmap];
    if (!ours && !moz) return undefined;
    const key = JSON.stringify(ours ?? moz);
    if (!made.has(key)) made.set(key, ours ? readOurs(ours as LightmapExtension) : readMoz(moz as MozLightmap));
    return made.get(key);
  };
}
