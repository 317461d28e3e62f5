import type { Material as GltfMaterial, Texture as GltfTexture, TextureInfo } from '@gltf-transform/core';
import type { EmissiveStrength, PBRSpecularGlossiness, Transform } from '@gltf-transform/extensions';
import {
  type Filter,
  type Material,
  type MaterialMaps,
  type Mesh,
  perChannel,
  saturate,
  scale,
  type Texture,
  type WrapMode,
} from '@lambent/math';
import type { GltfFile } from './document';
import { checkTexelCount, imageReader } from './images';
import { lightmapReader } from './lightmaps';

// A sampler's values are OpenGL's constants.
const WRAPS: Record<number, WrapMode> = { 33071: 'clamp', 33648: 'mirror', 10497: 'repeat' };
const NEAREST_FILTERS = [9728, 9984, 9986];
const MIP_FILTERS: Record<number, Filter> = { 9728: 'none', 9729: 'none', 9984: 'nearest', 9985: 'nearest' };

/** glTF's material for a primitive that names none. */
const DEFAULT_MATERIAL: Material = { metallic: 1, roughness: 1 };

function samplerOf(info: TextureInfo): Omit<Texture, 'image'> {
  const transform = info.getExtension<Transform>('KHR_texture_transform');
  const filter = (constant: number | null): 'nearest' | 'linear' =>
    NEAREST_FILTERS.includes(constant ?? 0) ? 'nearest' : 'linear';
  const sampler: Omit<Texture, 'image'> = {
    uvSet: transform?.getTexCoord() ?? info.getTexCoord(),
    wrapU: WRAPS[info.getWrapS()],
    wrapV: WRAPS[info.getWrapT()],
    magFilter: filter(info.getMagFilter()),
    minFilter: filter(info.getMinFilter()),
    mipFilter: MIP_FILTERS[info.getMinFilter() ?? 0] ?? 'linear',
  };
  if (!transform) return sampler;
  const [cos, sin] = [Math.cos(transform.getRotation()), Math.sin(transform.getRotation())];
  const [scaleU, scaleV] = transform.getScale();
  return { ...sampler, transform: [cos * scaleU, -sin * scaleU, sin * scaleV, cos * scaleV, ...transform.getOffset()] };
}

type MapSources = Partial<Record<keyof MaterialMaps, [GltfTexture | null, TextureInfo | null]>>;

function colorOf(factor: readonly number[]): Material {
  return { baseColor: perChannel((c) => Math.max(factor[c], 0)), opacity: saturate(factor[3] ?? 1) };
}

/** The factors and maps that depend on the workflow. */
function workflowOf(source: GltfMaterial): [Material, MapSources] {
  const glossy = source.getExtension<PBRSpecularGlossiness>('KHR_materials_pbrSpecularGlossiness');
  if (glossy) {
    return [
      {
        ...colorOf(glossy.getDiffuseFactor()),
        specular: perChannel((c) => saturate(glossy.getSpecularFactor()[c])),
        roughness: saturate(1 - glossy.getGlossinessFactor()),
      },
      {
        baseColorMap: [glossy.getDiffuseTexture(), glossy.getDiffuseTextureInfo()],
        specularGlossinessMap: [glossy.getSpecularGlossinessTexture(), glossy.getSpecularGlossinessTextureInfo()],
      },
    ];
  }
  return [
    {
      ...colorOf(source.getBaseColorFactor()),
      metallic: saturate(source.getMetallicFactor()),
      roughness: saturate(source.getRoughnessFactor()),
    },
    {
      baseColorMap: [source.getBaseColorTexture(), source.getBaseColorTextureInfo()],
      metallicRoughnessMap: [source.getMetallicRoughnessTexture(), source.getMetallicRoughnessTextureInfo()],
    },
  ];
}

function mapsOf(source: GltfMaterial): [slot: keyof MaterialMaps, texture: GltfTexture, info: TextureInfo][] {
  const maps: MapSources = {
    ...workflowOf(source)[1],
    normalMap: [source.getNormalTexture(), source.getNormalTextureInfo()],
    occlusionMap: [source.getOcclusionTexture(), source.getOcclusionTextureInfo()],
    emissiveMap: [source.getEmissiveTexture(), source.getEmissiveTextureInfo()],
  };
  return Object.entries(maps).flatMap(([slot, [texture, info]]) =>
    texture && info ? [[slot as keyof MaterialMaps, texture, info] as const] : [],
  );
}

/** The extension is not shaded, and so not registered with glTF-Transform. Its factor tells which bulbs are clear. */
function readTransmissions({ document, json }: GltfFile): Map<GltfMaterial, number> {
  const materials = document.getRoot().listMaterials();
  return new Map(
    materials.map((material, i) => {
      const glass = json.materials?.[i].extensions?.KHR_materials_transmission as
        | { transmissionFactor?: number }
        | undefined;
      return [material, saturate(glass?.transmissionFactor ?? 0)];
    }),
  );
}

/** glTF stores a lightmap on a material, and so each mesh that uses the material gets it. */
export type MaterialAndLightmap = Pick<Mesh, 'material' | 'lightmap'>;

/** Converts these of a file's materials, with null for the default. It decodes only the images that they use. */
export async function readMaterials(
  file: GltfFile,
  sources: ReadonlySet<GltfMaterial | null>,
): Promise<Map<GltfMaterial | null, MaterialAndLightmap>> {
  const readImage = imageReader(file);
  const lightmaps = lightmapReader(file, sources, readImage);
  const transmissions = readTransmissions(file);
  const textures = [...sources].flatMap((source) => (source ? mapsOf(source).map(([, texture]) => texture) : []));
  checkTexelCount([...new Set(textures), ...lightmaps.images]);

  async function convert(source: GltfMaterial): Promise<MaterialAndLightmap> {
    const [factors] = workflowOf(source);
    const strength = source.getExtension<EmissiveStrength>('KHR_materials_emissive_strength')?.getEmissiveStrength();
    const material: Material = {
      name: source.getName() || undefined,
      model: source.getExtension('KHR_materials_unlit') ? 'unlit' : 'gltf',
      ...factors,
      emissive: scale(source.getEmissiveFactor(), strength ?? 1),
      normalScale: source.getNormalScale(),
      occlusionStrength: saturate(source.getOcclusionStrength()),
      alphaMode: ({ OPAQUE: 'opaque', MASK: 'mask', BLEND: 'blend' } as const)[source.getAlphaMode()],
      alphaCutoff: source.getAlphaCutoff(),
      doubleSided: source.getDoubleSided(),
      transmission: transmissions.get(source),
    };
    const lightmap = await lightmaps.read(source);
    await Promise.all(
      mapsOf(source).map(async ([slot, texture, info]) => {
        material[slot] = { image: await readImage(texture), ...samplerOf(info) };
      }),
    );
    return { material, lightmap };
  }

  const entries = [...sources].map(
    async (source) => [source, source ? await convert(source) : { material: { ...DEFAULT_MATERIAL } }] as const,
  );
  return new Map(await Promise.all(entries));
}
