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
import { Block } from '../gl/block';
import type { Device, Texture } from '../gl/device';
import { glslName } from '../glsl/constants';
import { MAX_UV_SETS, UNITS } from '../layout';
import type { Images } from './images';
import { Watch } from './watch';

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

function watchMap(watch: Watch, map: MapSource | undefined): void {
  watch.see(!map).see(map?.image).see(map?.image?.data);
  if (!map) return;
  watch.see(map.uvSet).see(map.wrapU).see(map.wrapV).see(map.magFilter).see(map.minFilter).see(map.mipFilter);
  watch.seeNumbers(map.transform);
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
  private readonly block: Block<'Material'>;
  private readonly watch = new Watch();
  private readonly shadowWatch = new Watch();

  constructor(
    private readonly device: Device,
    private readonly source: Material,
  ) {
    this.block = new Block(device, 'Material');
  }

  refresh(images: Images, model: ShadingModel | undefined, meshIndex: number): void {
    const { source, watch, shadowWatch } = this;
    watch.start().see(model).see(source.model).see(source.perVertex).see(source.doubleSided);
    watch.see(source.opacity).see(source.metallic).see(source.roughness).see(source.alphaMode).see(source.alphaCutoff);
    watch.see(source.normalScale).see(source.occlusionStrength);
    watch.seeNumbers(source.baseColor).seeNumbers(source.specular).seeNumbers(source.emissive);
    for (const row of MAP_ROWS) watchMap(watch, source[row[0]]);
    const lightmap = this.meshLightmap;
    watch.see(!lightmap).see(lightmap?.data).see(lightmap?.uvSet).see(lightmap?.holdsLights).see(lightmap?.holdsSky);
    const shown = this.resolved.lightmap;
    if (shown && !watch.changed) watch.changed = images.lightmap(shown).texture !== this.lightmap;
    if (watch.changed) this.update(images, model, meshIndex);
    watch.changed = false;
    // Asking for each texture keeps it alive, and brings back one that was invalidated.
    for (const map of this.maps) map.texture = images.texture(map.source.image, MAP_SPACES[map.name]);

    const { alphaMode, opacity, alphaCutoff, doubleSided } = this.resolved;
    shadowWatch.start().see(alphaMode).see(doubleSided);
    if (alphaMode !== 'opaque') {
      watchMap(shadowWatch.see(opacity).see(alphaCutoff), source.baseColorMap);
      shadowWatch.see(source.baseColorMap && this.maps[0].texture);
    }
    if (shadowWatch.changed) this.shadowVersion = {};
    shadowWatch.changed = false;
  }

  bind(): void {
    this.block.bind();
    if (this.lightmap) this.device.bind(UNITS.lightmap, this.lightmap);
    for (const { name, texture, sampler } of this.maps) this.device.bind(UNITS[name], texture, sampler);
  }

  dispose(): void {
    this.device.delete(this.block.buffer);
  }

  private update(images: Images, model: ShadingModel | undefined, meshIndex: number): void {
    const { block } = this;
    const material = { ...resolveMaterial(this.source, meshIndex), lightmap: this.meshLightmap };
    if (model && material.model !== 'unlit') {
      material.model = model;
      // A lightmap of irradiance is no factor on a bare colour.
      if (model === 'unlit') material.lightmap = undefined;
    }
    const { specular } = material;
    block.set('baseColor', [...material.baseColor, material.opacity]);
    block.set('specular', specular ? [...specular, 0] : [...kDielectricSpec.slice(0, 3), material.metallic]);
    block.set('emissive', [...material.emissive, material.roughness]);
    const lightmap = material.lightmap && images.lightmap(material.lightmap);
    this.lightmap = lightmap?.texture;
    block.set('factors', [
      material.normalScale,
      material.occlusionStrength,
      material.alphaCutoff,
      (lightmap?.scale ?? 0) / (material.model === 'unlit' ? 1 : Math.PI),
    ]);
    block.set('uvRows', [1, 0, 0, 0, 0, 1, 0, 0], 2 * UNITS.lightmap);
    this.maps = MAP_ROWS.flatMap(([name]) => {
      const map = material[name];
      if (!map || (name === 'specularGlossinessMap' && !specular)) return [];
      const source = resolveTexture(map);
      checkInteger(`${label('material', material.name, meshIndex)}: ${name}.uvSet`, source.uvSet, 0, MAX_UV_SETS - 1);
      const [a, b, c, d, e, f] = source.transform;
      block.set('uvRows', [a, c, e, 0, b, d, f, 0], 2 * UNITS[name]);
      return { name, source, sampler: images.sampler(source), texture: images.texture(source.image, MAP_SPACES[name]) };
    });
    block.upload();
    this.resolved = material;
  }
}
