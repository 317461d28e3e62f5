import {
  kDielectricSpec,
  type Lightmap,
  type Texture as MapSource,
  type Material,
  type MaterialMaps,
  type ResolvedMaterial,
  resolveMaterial,
  resolveTexture,
  type ShadingModel,
} from '@lambent/math';
import { checkInteger, label, MAP_ROWS } from '@lambent/math/internal';
import type { Device, Texture } from '../gl/device';
import { UniformBuffer } from '../gl/uniform-buffer';
import { glslName } from '../glsl/constants';
import { MAX_UV_SETS, UNITS } from '../layout';
import { ChangeDetector } from './change-detector';
import type { TextureStore } from './textures';

const MAP_SPACES = {
  baseColorMap: 'srgb',
  metallicRoughnessMap: 'linear',
  specularGlossinessMap: 'srgb',
  normalMap: 'linear',
  occlusionMap: 'linear',
  emissiveMap: 'srgb',
} as const;

interface BoundMap {
  name: keyof MaterialMaps;
  source: Required<MapSource>;
  sampler: WebGLSampler;
  texture: Texture;
}

function compareMap(detector: ChangeDetector, map: MapSource | undefined): void {
  detector.compare(!map).compare(map?.image).compare(map?.image?.data);
  if (!map) return;
  detector
    .compare(map.uvSet)
    .compare(map.wrapU)
    .compare(map.wrapV)
    .compare(map.magFilter)
    .compare(map.minFilter)
    .compare(map.mipFilter);
  detector.compareNumbers(map.transform);
}

/** The defines that give a shader these maps. */
export function defineMaps(bound: readonly BoundMap[], lightmap?: Lightmap): string {
  const maps = [...bound, ...(lightmap ? [{ name: 'lightmap' as const, source: { uvSet: lightmap.uvSet ?? 1 } }] : [])];
  const uses = maps.map(({ name, source }) => `EACH(${name.replace(/Map$/, '')}Uv, ${UNITS[name]}, uv${source.uvSet})`);
  return `${maps.map(({ name }) => `#define ${glslName(name)}\n`).join('')}#define FOR_EACH_MAP(EACH) ${uses.join(' ')}\n`;
}

/** A material's uniforms and textures, kept up to date with its plain data. */
export class GpuMaterial {
  /** The lightmap of the meshes that use it. */
  meshLightmap?: Lightmap;
  resolved: ResolvedMaterial & { lightmap?: Lightmap } = resolveMaterial({});
  maps: BoundMap[] = [];
  /** A new object whenever anything that shapes its shadow changes. */
  shadowVersion: object = {};
  private lightmap?: Texture;
  private readonly uniforms: UniformBuffer<'Material'>;
  private readonly detector = new ChangeDetector();
  private readonly shadowDetector = new ChangeDetector();

  constructor(
    private readonly device: Device,
    private readonly source: Material,
  ) {
    this.uniforms = new UniformBuffer(device, 'Material');
  }

  refresh(textures: TextureStore, model: ShadingModel | undefined, meshIndex: number): void {
    const { source, detector, shadowDetector } = this;
    detector.begin().compare(model).compare(source.model).compare(source.perVertex).compare(source.doubleSided);
    detector
      .compare(source.opacity)
      .compare(source.metallic)
      .compare(source.roughness)
      .compare(source.alphaMode)
      .compare(source.alphaCutoff);
    detector.compare(source.normalScale).compare(source.occlusionStrength);
    detector.compareNumbers(source.baseColor).compareNumbers(source.specular).compareNumbers(source.emissive);
    for (const row of MAP_ROWS) compareMap(detector, source[row[0]]);
    const lightmap = this.meshLightmap;
    detector
      .compare(!lightmap)
      .compare(lightmap?.data)
      .compare(lightmap?.uvSet)
      .compare(lightmap?.holdsLights)
      .compare(lightmap?.holdsSky);
    const shown = this.resolved.lightmap;
    if (shown && !detector.dirty) detector.dirty = textures.lightmap(shown).texture !== this.lightmap;
    if (detector.dirty) this.update(textures, model, meshIndex);
    detector.dirty = false;
    // Asking for each texture keeps it alive, and brings back one that was invalidated.
    for (const map of this.maps) map.texture = textures.texture(map.source.image, MAP_SPACES[map.name]);

    const { alphaMode, opacity, alphaCutoff, doubleSided } = this.resolved;
    shadowDetector.begin().compare(alphaMode).compare(doubleSided);
    if (alphaMode !== 'opaque') {
      compareMap(shadowDetector.compare(opacity).compare(alphaCutoff), source.baseColorMap);
      shadowDetector.compare(source.baseColorMap && this.maps[0].texture);
    }
    if (shadowDetector.dirty) this.shadowVersion = {};
    shadowDetector.dirty = false;
  }

  bind(): void {
    this.uniforms.bind();
    if (this.lightmap) this.device.bind(UNITS.lightmap, this.lightmap);
    for (const { name, texture, sampler } of this.maps) this.device.bind(UNITS[name], texture, sampler);
  }

  dispose(): void {
    this.device.delete(this.uniforms.buffer);
  }

  private update(textures: TextureStore, model: ShadingModel | undefined, meshIndex: number): void {
    const { uniforms } = this;
    const material = { ...resolveMaterial(this.source, meshIndex), lightmap: this.meshLightmap };
    if (model && material.model !== 'unlit') {
      material.model = model;
      // A lightmap of irradiance is no factor on a bare colour.
      if (model === 'unlit') material.lightmap = undefined;
    }
    const { specular } = material;
    uniforms.set('baseColor', [...material.baseColor, material.opacity]);
    uniforms.set('specular', specular ? [...specular, 0] : [...kDielectricSpec.slice(0, 3), material.metallic]);
    uniforms.set('emissive', [...material.emissive, material.roughness]);
    const lightmap = material.lightmap && textures.lightmap(material.lightmap);
    this.lightmap = lightmap?.texture;
    uniforms.set('factors', [
      material.normalScale,
      material.occlusionStrength,
      material.alphaCutoff,
      (lightmap?.scale ?? 0) / (material.model === 'unlit' ? 1 : Math.PI),
    ]);
    uniforms.set('uvRows', [1, 0, 0, 0, 0, 1, 0, 0], 2 * UNITS.lightmap);
    this.maps = MAP_ROWS.flatMap(([name]) => {
      const map = material[name];
      if (!map || (name === 'specularGlossinessMap' && !specular)) return [];
      const source = resolveTexture(map);
      checkInteger(`${label('material', material.name, meshIndex)}: ${name}.uvSet`, source.uvSet, 0, MAX_UV_SETS - 1);
      const [a, b, c, d, e, f] = source.transform;
      uniforms.set('uvRows', [a, c, e, 0, b, d, f, 0], 2 * UNITS[name]);
      return {
        name,
        source,
        sampler: textures.sampler(source),
        texture: textures.texture(source.image, MAP_SPACES[name]),
      };
    });
    uniforms.upload();
    this.resolved = material;
  }
}
