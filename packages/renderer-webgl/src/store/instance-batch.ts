import type { Lightmap, ReadonlyMat4, ShadowCasting } from '@lambent/math';
import { mapOf } from '@lambent/math/internal';
import { defineAll, defineFlags } from '../glsl/declarations';
import { defineProperties } from '../glsl/material';
import { type Variant, variant } from '../glsl/variant';
import type { GpuGeometry } from './geometry';
import type { GpuLightmap } from './lightmaps';
import type { GpuMaterial } from './material';

/** What, besides geometry, material and lightmap texels, must be equal for meshes to share a draw. */
export interface DrawState extends Required<Pick<Lightmap, 'holdsLights' | 'holdsSky'>> {
  lightmapUvSet: number;
  mirrored: boolean;
  castShadows: ShadowCasting;
  receiveShadows: boolean;
}

const OPAQUE_CASTER = /* @__PURE__ */ variant(/* @__PURE__ */ defineProperties({ alphaMode: 'opaque' }));

/** Meshes that differ only in their matrices, and so can be drawn as instances. */
export class InstanceBatch {
  /** Its program in the passes that shade it. */
  surface: Variant = OPAQUE_CASTER;
  /** Its program in the passes that draw only depth. */
  caster: Variant = OPAQUE_CASTER;
  /** Its program in the shadow map of a light that it encloses. */
  shell: Variant = OPAQUE_CASTER;
  /** The submitter queues the model matrices of a draw here, with the depth that the draw is sorted by. */
  readonly instances: ReadonlyMat4[] = [];
  instanceCount = 0;
  sortDepth = 0;
  private builtFrom: [material?: object, geometry?: object, environment?: boolean] = [];

  constructor(
    readonly geometry: GpuGeometry,
    readonly material: GpuMaterial,
    readonly lightmap: GpuLightmap | undefined,
    readonly state: DrawState,
  ) {}

  /** Chooses its programs again if the material, the geometry or the presence of an environment has changed. */
  refresh(hasEnvironment: boolean): void {
    const { geometry, material, lightmap, state, builtFrom } = this;
    const { resolved } = material;
    if (builtFrom[0] === resolved && builtFrom[1] === geometry.version && builtFrom[2] === hasEnvironment) return;
    this.builtFrom = [resolved, geometry.version, hasEnvironment];
    const { model, alphaMode } = resolved;
    const colors = defineFlags({ VERTEX_COLORS: geometry.source.colors });
    const shading = defineFlags({
      ENVIRONMENT: hasEnvironment,
      HOLDS_LIGHTS: state.holdsLights,
      HOLDS_SKY: state.holdsSky,
      TANGENTS: mapOf(resolved, 'normal') && geometry.source.tangents,
    });
    const lightmapUv = lightmap ? defineAll({ LIGHTMAP_UV: `uv${state.lightmapUvSet}` }) : '';
    this.surface = variant(defineProperties(resolved) + colors + shading + lightmapUv, [model], material.surfaceMaps);
    this.caster =
      alphaMode === 'opaque'
        ? OPAQUE_CASTER
        : variant(defineProperties({ alphaMode }) + colors, [], material.casterMaps);
    this.shell = variant(this.caster.defines + defineFlags({ SHELL: true }), [], this.caster.maps);
  }
}
