import type { ShadowCasting } from '@lambent/math';
import { glslName } from '../glsl/constants';
import { defineFlags, type Variant, variant } from '../glsl/sources';
import type { GpuGeometry } from './geometry';
import { defineMaps, type GpuMaterial } from './material';
import type { Renderable } from './meshes';

const OPAQUE_CASTER = /* @__PURE__ */ variant('#define FOR_EACH_MAP(EACH)\n');

/** Meshes that differ only in their matrices, and so can be drawn as instances. */
export class InstanceBatch {
  surface: Variant = OPAQUE_CASTER;
  caster: Variant = OPAQUE_CASTER;
  /** For the map of a light that it shuts in. */
  shell: Variant = OPAQUE_CASTER;
  /** Those of the draw that is being gathered. */
  readonly members: Renderable[] = [];
  memberCount = 0;
  depth = 0;
  private builtFrom: [material?: object, geometry?: object, environment?: boolean] = [];

  constructor(
    readonly geometry: GpuGeometry,
    readonly material: GpuMaterial,
    readonly mirrored: boolean,
    readonly casting: ShadowCasting,
    readonly receivesShadows: boolean,
  ) {}

  refresh(hasEnvironment: boolean): void {
    const { geometry, material, builtFrom } = this;
    if (builtFrom[0] === material.resolved && builtFrom[1] === geometry.version && builtFrom[2] === hasEnvironment)
      return;
    this.builtFrom = [material.resolved, geometry.version, hasEnvironment];
    const { model, alphaMode, doubleSided, perVertex, normalMap, lightmap } = material.resolved;
    const flags = (all: Record<string, unknown>): string => defineFlags(Object.keys(all).filter((flag) => all[flag]));
    const alpha = flags({
      MASKED: alphaMode === 'mask',
      BLENDED: alphaMode === 'blend',
      VERTEX_COLORS: geometry.source.colors,
    });
    const shading = flags({
      ENVIRONMENT: hasEnvironment,
      DOUBLE_SIDED: doubleSided,
      PER_VERTEX: perVertex,
      HOLDS_LIGHTS: lightmap?.holdsLights,
      HOLDS_SKY: lightmap?.holdsSky,
      TANGENTS: normalMap && geometry.source.tangents,
    });
    const alphaMaps = material.maps.filter(({ name }) => name === 'baseColorMap');
    this.caster = alphaMode === 'opaque' ? OPAQUE_CASTER : variant(alpha + defineMaps(alphaMaps));
    this.shell = variant(`${this.caster.defines}#define SHELL\n`);
    this.surface = variant(
      `#define MODEL MODEL_${glslName(model)}\n${alpha}${shading}${defineMaps(material.maps, lightmap)}`,
      [model],
    );
  }
}
