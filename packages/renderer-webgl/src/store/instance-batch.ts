import type { Lightmap, Mesh, ReadonlyMat4, ShadowCasting } from '@lambent/math';
import { MATTE_END } from '@lambent/math/constants';
import { hasLayer, needsTangents } from '@lambent/math/internal';
import { defineAll, defineFlags } from '../glsl/declarations';
import { defineMaps, defineProperties } from '../glsl/material';
import { type Variant, variant } from '../glsl/variant';
import type { GpuGeometry } from './geometry';
import type { GpuLightmap } from './lightmaps';
import type { FittedMaps } from './map-arrays';
import type { GpuMaterial } from './material';

/** What, besides geometry, material and lightmap texels, must be equal for meshes to share a draw. */
export interface DrawState extends Required<Pick<Lightmap, 'holdsLights' | 'holdsSky'>> {
  lightmapUvSet: number;
  hasLightmapOffset: boolean;
  mirrored: boolean;
  castShadows: ShadowCasting;
  receiveShadows: boolean;
  layers: number;
}

/** What is a mesh's own in a draw. */
export interface Instance {
  source: Mesh;
  matrix: ReadonlyMat4;
}

/** What a frame's lighting has that its shaders must read. */
export interface SceneLighting {
  hasEnvironment: boolean;
  hasAmbient: boolean;
  hasAreaLights: boolean;
  hasOcclusion: boolean;
  /** The layers that every light reaches. */
  commonLayers: number;
}

/** The same with what its meshes have, and the texture units that the device has for all of them. */
export interface SceneState extends SceneLighting {
  hasTints: boolean;
  /** It is undefined where there are no probes. */
  probesHoldSky?: boolean;
  textureUnits: number;
}

/** Every pass reads at most this many tables and maps of lights, clusters and shadows, and the DFG table. */
const LIGHTING_UNITS = 7;

/** A material's maps can always be packed into this many. A surface does without probes before it has fewer. */
const LEAST_MAP_UNITS = 2;

const OPAQUE_CASTER = /* @__PURE__ */ variant(
  /* @__PURE__ */ defineProperties({ alphaMode: 'opaque' }).concat(/* @__PURE__ */ defineMaps([])),
);

/** Meshes that differ only in their matrices and their lightmaps' offsets, and so can be drawn as instances. */
export class InstanceBatch {
  /** Its program in the passes that shade it, and in a light's tint map. */
  surface: Variant = OPAQUE_CASTER;
  /** Its program in the passes that draw only depth. */
  caster: Variant = OPAQUE_CASTER;
  /** Its program in the shadow map of a light that it encloses. */
  shell: Variant = OPAQUE_CASTER;
  /** Whether some light may be kept from it. */
  hasLayerMask = false;
  arrays: FittedMaps['arrays'] = [];
  /** The submitter queues the meshes of a draw here, with the depth that the draw is sorted by. */
  readonly instances: Instance[] = [];
  instanceCount = 0;
  sortDepth = 0;
  private builtFrom: [material?: object, geometry?: object, scene?: SceneState] = [];

  constructor(
    readonly geometry: GpuGeometry,
    readonly material: GpuMaterial,
    readonly lightmap: GpuLightmap | undefined,
    readonly state: DrawState,
  ) {}

  get hasShadowMask(): boolean {
    return this.lightmap?.texels.shadowMask !== undefined;
  }

  /** Chooses its programs again if the material, the geometry or the scene's state is a new one. */
  refresh(scene: SceneState): void {
    const { geometry, material, lightmap, state, builtFrom } = this;
    const { resolved, layers } = material;
    if (builtFrom[0] === resolved && builtFrom[1] === geometry.version && builtFrom[2] === scene) return;
    const { model, alphaMode } = resolved;
    const { hasEnvironment, hasTints } = scene;
    const area = scene.hasAreaLights && model !== 'unlit';
    const occluded = scene.hasOcclusion && !lightmap && !material.isTranslucent;
    const tables = [material.isGlass, hasLayer(resolved, 'sheen'), area, occluded].filter(Boolean).length;
    const free = scene.textureUnits - LIGHTING_UNITS - 2 * +hasTints - tables;
    this.hasLayerMask = !(state.layers & scene.commonLayers);
    const options = [true, false].map((withProbes) => this.ambientSources(scene, withProbes));
    const ambient = options.find(({ units }) => free - units >= LEAST_MAP_UNITS) ?? options[1];
    const maps = material.mapsWithin(free - ambient.units);
    const colors = defineFlags({ VERTEX_COLORS: geometry.source.colors });
    const shading =
      defineFlags({
        ENVIRONMENT: hasEnvironment,
        NO_AMBIENT: !(hasEnvironment || scene.hasAmbient || area || lightmap || ambient.flags.VOLUME || layers),
        AREA_LIGHTS: area,
        SCREEN_OCCLUSION: occluded,
        LIGHT_LAYERS: this.hasLayerMask,
        HOLDS_LIGHTS: state.holdsLights,
        ...ambient.flags,
        LIGHTMAP_OFFSET: state.hasLightmapOffset,
        BACK_UVS: lightmap && geometry.source.backUvs,
        TANGENTS: needsTangents(resolved) && geometry.source.tangents,
        TRANSLUCENT_CASTER: material.isTranslucent && state.castShadows !== 'off',
      }) +
      (layers ? defineAll({ LAYERS: layers }) : '') +
      (lightmap ? defineAll({ LIGHTMAP_UV: `uv${state.lightmapUvSet}`, ...lightmap.defines }) : '');
    this.arrays = maps.arrays;
    this.surface = variant(defineProperties(resolved) + colors + shading + maps.defines, [model]);
    this.caster =
      alphaMode === 'mask' ? variant(defineProperties({ alphaMode }) + colors + material.casterMaps) : OPAQUE_CASTER;
    this.shell = variant(this.caster.defines + defineFlags({ SHELL: true }));
    this.builtFrom = [resolved, geometry.version, scene];
  }

  /** The flags of ambient.glsl, and the texture units that they take. */
  private ambientSources(
    { hasEnvironment, probesHoldSky }: SceneState,
    withProbes: boolean,
  ): { flags: Record<string, unknown>; units: number } {
    const { lightmap, state, material } = this;
    const { model, roughness, metallicRoughnessMap, specularGlossinessMap } = material.resolved;
    const probed =
      withProbes &&
      probesHoldSky !== undefined &&
      model !== 'unlit' &&
      (!lightmap || lightmap.texels.reflections !== undefined);
    const matte = roughness >= MATTE_END && !metallicRoughnessMap && !specularGlossinessMap && !material.layers;
    const flags = {
      HOLDS_SKY: lightmap ? state.holdsSky : probed && probesHoldSky,
      VOLUME: probed && !lightmap,
      PROBES: probed && !matte,
      MATTE_PROBES: probed && matte,
      PROBES_HOLD_SKY: probed && probesHoldSky,
    };
    const cubes = hasEnvironment ? (flags.HOLDS_SKY && flags.PROBES_HOLD_SKY ? +material.isGlass : 2) : 0;
    const hasLayers = Object.keys(lightmap?.defines ?? {}).some((name) => name.endsWith('LAYER'));
    return {
      flags,
      units: cubes + [lightmap, hasLayers, flags.VOLUME, flags.PROBES].filter(Boolean).length,
    };
  }
}
