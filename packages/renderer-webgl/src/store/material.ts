import {
  type Texture as MapSource,
  type Material,
  type ResolvedMaterial,
  resolveMaterial,
  resolveTexture,
  type ShadingModel,
} from '@lambent/math';
import { activeMap, checkInteger, label, MAP_ROWS, PROPERTY_ROWS, unifyWorkflows } from '@lambent/math/internal';
import type { Device } from '../gl/device';
import type { Texture } from '../gl/texture-units';
import { UniformBuffer } from '../gl/uniform-buffer';
import { defineMaps, holdsOpacity, type MapDefines, type MapUse, NO_MAPS } from '../glsl/material';
import { MATERIAL_BLOCK, MATERIAL_FACTORS, MAX_UV_SETS } from '../layout';
import { ChangeDetector } from './change-detector';
import type { TextureStore } from './textures';

interface GpuMap extends MapUse {
  source: Required<MapSource>;
  texture: Texture;
  sampler: WebGLSampler;
}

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
  /** The GLSL for all of its maps, and for only those that a shadow caster reads. */
  surfaceMaps: MapDefines = NO_MAPS;
  casterMaps: MapDefines = NO_MAPS;
  /** It is false where the renderer's `model` has made it unlit, as irradiance is no factor on a bare colour. */
  takesLightmap = true;
  private maps: GpuMap[] = [];
  private opacityMaps: GpuMap[] = [];
  private readonly uniforms: UniformBuffer<typeof MATERIAL_BLOCK>;
  private readonly detector = new ChangeDetector();
  private readonly shadowDetector = new ChangeDetector();

  constructor(
    private readonly device: Device,
    private readonly source: Material,
  ) {
    this.uniforms = new UniformBuffer(device, MATERIAL_BLOCK);
  }

  /** Call it once in each frame. `model` replaces that of a lit material, and `meshIndex` is for messages. */
  refresh(textures: TextureStore, model: ShadingModel | undefined, meshIndex: number): void {
    const { detector, shadowDetector } = this;
    compareMaterial(detector.begin().compare(model), this.source);
    if (detector.dirty) this.update(textures, model, meshIndex);
    detector.dirty = false;
    // Asking for each texture keeps it alive, and uploads again one that was invalidated.
    for (const map of this.maps) map.texture = textures.texture(map.source.image, map.row.colorSpace);

    const { alphaMode, opacity, alphaCutoff, doubleSided } = this.resolved;
    shadowDetector.begin().compare(alphaMode).compare(doubleSided);
    if (alphaMode !== 'opaque') {
      shadowDetector.compare(opacity).compare(alphaCutoff).compare(this.opacityMaps.length);
      for (const map of this.opacityMaps) compareMap(shadowDetector.compare(map.texture), map.source);
    }
    if (shadowDetector.dirty) this.shadowVersion = {};
    shadowDetector.dirty = false;
  }

  bind(): void {
    this.uniforms.bind();
    for (const { name, texture, sampler } of this.maps) this.device.textureUnits.set(name, texture, sampler);
  }

  dispose(): void {
    this.uniforms.dispose();
  }

  private update(textures: TextureStore, model: ShadingModel | undefined, meshIndex: number): void {
    const { uniforms } = this;
    const material = resolveMaterial(this.source, meshIndex);
    const owner = label('material', material.name, meshIndex);
    const overridden = model && material.model !== 'unlit';
    if (overridden) material.model = model;
    this.takesLightmap = !(overridden && model === 'unlit');

    const factors = unifyWorkflows(material);
    for (const [name] of MATERIAL_FACTORS) uniforms.set(name, factors[name] ?? BLACK);
    this.maps = MAP_ROWS.flatMap(([name, row]) => {
      const map = activeMap(material, name, row);
      if (!map) return [];
      const source = resolveTexture(map);
      checkInteger(`${owner}: ${name}.uvSet`, source.uvSet, 0, MAX_UV_SETS - 1);
      const [a, b, c, d, e, f] = source.transform;
      uniforms.set(`${name}Transform`, [a, c, e, 0, b, d, f, 0]);
      return {
        name,
        row,
        source,
        sampler: textures.sampler(source),
        texture: textures.texture(source.image, row.colorSpace),
      };
    });
    uniforms.upload();
    this.opacityMaps = this.maps.filter(holdsOpacity);
    this.surfaceMaps = defineMaps(this.maps, owner);
    this.casterMaps = defineMaps(this.opacityMaps, owner);
    this.resolved = material;
  }
}
