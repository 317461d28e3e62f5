import {
  type Texture as MapSource,
  type Material,
  type ResolvedMaterial,
  resolveMaterial,
  resolveTexture,
  type ShadingModel,
} from '@lambent/math';
import {
  activeMap,
  checkInteger,
  hasLayer,
  isDoubleSided,
  label,
  layersOf,
  MAP_ROWS,
  PROPERTY_ROWS,
  unifyWorkflows,
} from '@lambent/math/internal';
import type { Device } from '../gl/device';
import { UniformBuffer } from '../gl/uniform-buffer';
import { defineMaps } from '../glsl/material';
import { MATERIAL_BLOCK, MATERIAL_FACTORS, MAX_UV_SETS } from '../layout';
import { ChangeDetector } from './change-detector';
import { type FittedMaps, fitMaps, type GpuMap } from './map-arrays';
import type { TextureStore } from './textures';

const BLACK = [0, 0, 0];

function compareMap(detector: ChangeDetector, map: MapSource | undefined): void {
  detector.compare(!map);
  if (!map) return;
  detector.compare(map.image).compare(map.image?.data).compare(map.uvSet).compareNumbers(map.transform);
  detector.compare(map.wrapU).compare(map.wrapV).compare(map.magFilter).compare(map.minFilter).compare(map.mipFilter);
}

function compareMaterial(detector: ChangeDetector, material: Material): void {
  // Destructuring the rows would allocate an iterator for each, in every frame.
  for (let i = 0; i < PROPERTY_ROWS.length; i++) {
    const value = material[PROPERTY_ROWS[i][0]];
    if (PROPERTY_ROWS[i][1].type === 'color') detector.compareNumbers(value as number[] | undefined);
    else detector.compare(value);
  }
  for (let i = 0; i < MAP_ROWS.length; i++) compareMap(detector, material[MAP_ROWS[i][0]]);
}

/** A material's uniforms and textures, kept up to date with its plain data. */
export class GpuMaterial {
  /** It is a new object whenever the material changes. */
  resolved: ResolvedMaterial = resolveMaterial({});
  /** It is a new object whenever anything that shapes its shadow changes. */
  shadowVersion: object = {};
  /** The GLSL for the maps that a cut-out reads. */
  casterMaps = '';
  /** Its set of layers. */
  layers = 0;
  isGlass = false;
  /** Whether it is blended or glass, and so is drawn in order and tints shadows. */
  isTranslucent = false;
  /** It is false where the renderer's `model` has made it unlit, as irradiance is no factor on a bare colour. */
  takesLightmap = true;
  maps: GpuMap[] = [];
  private opacityMaps: GpuMap[] = [];
  /** Its maps as they fit each number of texture units that has been asked for. */
  private readonly fitted = new Map<number, FittedMaps>();
  private readonly uniforms: UniformBuffer<typeof MATERIAL_BLOCK>;
  private readonly detector = new ChangeDetector();
  private readonly mapDetector = new ChangeDetector();
  private readonly shadowDetector = new ChangeDetector();

  constructor(
    private readonly device: Device,
    private readonly textures: TextureStore,
    private readonly source: Material,
  ) {
    this.uniforms = new UniformBuffer(device, MATERIAL_BLOCK);
  }

  /** Call it once in each frame. `model` replaces that of a lit material, and `meshIndex` is for messages. */
  refresh(model: ShadingModel | undefined, meshIndex: number): void {
    const { detector, shadowDetector } = this;
    compareMaterial(detector.begin().compare(model), this.source);
    // Asking for each texture keeps it alive, and uploads again one that was invalidated.
    if (detector.dirty || this.maps.some(this.wasUploadedAgain)) this.update(model, meshIndex);
    detector.dirty = false;

    const { alphaMode, opacity, alphaCutoff, doubleSided } = this.resolved;
    shadowDetector
      .begin()
      .compare(alphaMode)
      .compare(doubleSided)
      .compare(this.isGlass && this.resolved);
    if (alphaMode !== 'opaque') {
      shadowDetector.compare(opacity).compare(alphaCutoff).compare(this.opacityMaps.length);
      for (const map of this.opacityMaps) compareMap(shadowDetector.compare(map.texture), map.source);
    }
    if (shadowDetector.dirty) this.shadowVersion = {};
    shadowDetector.dirty = false;
  }

  mapsWithin(units: number): FittedMaps {
    if (!this.fitted.has(units)) this.fitted.set(units, fitMaps(this.device, this.textures, this.maps, units));
    return this.fitted.get(units) as FittedMaps;
  }

  bind(): void {
    this.uniforms.bind();
    for (const { name, texture, sampler } of this.maps) this.device.textureUnits.set(name, texture, sampler);
  }

  dispose(): void {
    this.uniforms.dispose();
    this.dropArrays();
  }

  private readonly wasUploadedAgain = ({ texture, source, row }: GpuMap): boolean =>
    texture !== this.textures.texture(source.image, row.colorSpace);

  private dropArrays(): void {
    for (const { arrays } of this.fitted.values()) for (const [, { handle }] of arrays) this.device.delete(handle);
    this.fitted.clear();
  }

  private update(model: ShadingModel | undefined, meshIndex: number): void {
    const { uniforms, textures } = this;
    const material = resolveMaterial(this.source, meshIndex);
    const owner = label('material', material.name, meshIndex);
    const overridden = model && material.model !== 'unlit';
    if (overridden) material.model = model;
    this.takesLightmap = !(overridden && model === 'unlit');

    const factors = unifyWorkflows(material);
    // Not every GPU has an infinity.
    factors.attenuationDistance = Math.min(material.attenuationDistance, 1e37);
    for (const [name] of MATERIAL_FACTORS) uniforms.set(name, factors[name] ?? BLACK);
    const maps: GpuMap[] = MAP_ROWS.flatMap(([name, row]) => {
      const map = activeMap(material, name, row);
      if (!map) return [];
      const source = resolveTexture(map);
      checkInteger(`${owner}: ${name}.uvSet`, source.uvSet, 0, MAX_UV_SETS - 1);
      const [a, b, c, d, e, f] = source.transform;
      uniforms.set(`${name}Transform`, [a, c, e, 0, b, d, f, 0]);
      return {
        name,
        unit: name,
        row,
        source,
        sampler: textures.sampler(source),
        texture: textures.texture(source.image, row.colorSpace),
      };
    });
    uniforms.upload();
    for (const map of maps)
      map.unit = (
        maps.find(({ texture, sampler }) => texture === map.texture && sampler === map.sampler) as GpuMap
      ).name;
    // Copying the arrays again is slow, so a change to a factor alone keeps them.
    const { mapDetector } = this;
    mapDetector.begin().compare(maps.length);
    for (const { name, source, texture, sampler } of maps)
      mapDetector.compare(name).compare(source.uvSet).compare(texture).compare(sampler);
    if (mapDetector.dirty) this.dropArrays();
    mapDetector.dirty = false;
    this.maps = maps;
    this.opacityMaps = maps.filter(({ row }) => row.channels.opacity);
    this.casterMaps = defineMaps(this.opacityMaps);
    this.layers = layersOf(material);
    this.isGlass = hasLayer(material, 'transmission');
    this.isTranslucent = this.isGlass || material.alphaMode === 'blend';
    this.resolved = { ...material, model: factors.model, doubleSided: isDoubleSided(material) };
  }
}
