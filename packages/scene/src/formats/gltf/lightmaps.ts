import type { GLTF, Material, Texture } from '@gltf-transform/core';
import type { Image, Lightmap } from '@lambent/math';
import { entryOf } from '../../entry';
import { InputError, inFile } from '../../io/errors';
import { decodeRgbe } from '../hdr/rgbe';
import {
  decodeLightmap,
  type LightmapExtension,
  lightmapViews,
  rgbeSourceOf,
  type StoredLightmap,
  storedLightmap,
} from '../lightmap';
import type { GltfFile } from './document';
import { imageOfTexture } from './extensions';
import { decodeWith } from './images';

type Irradiance = Pick<Lightmap, 'width' | 'height' | 'data'>;

export interface LightmapReader {
  /** The image of each atlas that is to be made from one. An image at two intensities makes two atlases. */
  images: Texture[];
  read(material: Material): Promise<Lightmap> | undefined;
}

/** Reads the lightmaps of these materials. Materials that share one get the same object. */
export function lightmapReader(
  file: GltfFile,
  materials: ReadonlySet<Material | null>,
  readImage: (texture: Texture) => Promise<Image>,
): LightmapReader {
  const { json, document, views } = file;
  const textures = document.getRoot().listTextures();
  const images: Texture[] = [];

  async function readOurs(extension: LightmapExtension): Promise<Irradiance> {
    try {
      const bytes = lightmapViews(extension).map((index) => views[index]);
      if (!bytes.every(Boolean)) throw new InputError('its buffer view does not exist.');
      return await decodeLightmap(extension, ...bytes);
    } catch (cause) {
      throw inFile('cannot read the lightmap', cause);
    }
  }

  async function readRgbe(texture: Texture, intensity: number): Promise<Irradiance> {
    const { width, height, data } = await decodeWith(decodeRgbe, texture, file);
    for (let i = 0; i < data.length; i++) data[i] *= intensity;
    return { width, height, data };
  }

  async function readBytes(texture: Texture, intensity: number): Promise<Irradiance> {
    const { width, height, data } = await readImage(texture);
    const rgb = new Float32Array(3 * width * height).map((_, i) => (intensity * data[i + Math.floor(i / 3)]) / 255);
    return { width, height, data: rgb };
  }

  const atlases = new Map<string, () => Promise<Irradiance>>();
  function atlasOf({ ours, index, intensity }: StoredLightmap): () => Promise<Irradiance> {
    if (ours) return entryOf(atlases, `view ${ours.bufferView}`, () => once(() => readOurs(ours)));
    const definition = json.textures?.[index] as GLTF.ITexture;
    const rgbe = rgbeSourceOf(definition);
    const source = rgbe ?? (imageOfTexture(definition) as number);
    return entryOf(atlases, `image ${source} ${intensity}`, () => {
      images.push(textures[source]);
      return once(() => (rgbe === undefined ? readBytes : readRgbe)(textures[source], intensity));
    });
  }

  const shared = new Map<string, () => Promise<Lightmap>>();
  const readers = new Map<Material, () => Promise<Lightmap>>();
  for (const [index, material] of document.getRoot().listMaterials().entries()) {
    const stored = materials.has(material) && storedLightmap(json.materials?.[index] ?? {});
    if (!stored) continue;
    const { texCoord: uvSet, offset, holdsLights, holdsSky } = stored;
    const atlas = atlasOf(stored);
    const read = async (): Promise<Lightmap> => ({ ...(await atlas()), uvSet, offset, holdsLights, holdsSky });
    readers.set(
      material,
      entryOf(shared, JSON.stringify(stored), () => once(read)),
    );
  }
  return { images, read: (material) => readers.get(material)?.() };
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}
