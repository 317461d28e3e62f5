import { bakeAttenuation, bakeSpotCookie, type RealtimeKernels } from '@lambent/kernels-as/realtime';
import {
  type AttenuationTable,
  type Cookie,
  type FalloffCurve,
  isAreaLight,
  type Light,
  MAX_LIGHTS,
  maxComponent,
  type ReadonlyVec,
  type ResolvedLight,
  radians,
  resolveLight,
  sourceSine,
  type Vec3,
} from '@lambent/math';
import { type LightTerms, lightTerms } from '@lambent/math/internal';
import { FEATURES, FIELDS, NO_LIGHT } from '../layout';
import { Cache } from '../store/cache';
import { ChangeDetector } from '../store/change-detector';

/** A light with its defaults filled in, and its record for the shaders. */
export interface GpuLight extends ResolvedLight {
  source: Light;
  detector: ChangeDetector;
  terms: LightTerms;
  /** The table that its falloff is read from, if any. */
  table?: AttenuationTable;
  /** Whether it gives any light. */
  shines: boolean;
  /** Whether it is a point light with a range, glTF's falloff, and no cookie, profile, radius or layers. */
  featureless: boolean;
  /** Its texels in the light table, as FIELDS lays them out. Packing adds its position and its grids' addresses. */
  fields: Float32Array;
  /** Its index in this frame's light table. */
  index: number;
}

const ORIGIN: Vec3 = [0, 0, 0];

/** The least and greatest outer angles that a cookie can be baked for. Other cones keep the formula. */
const BAKED_CONES = [/* @__PURE__ */ radians(0.5), /* @__PURE__ */ radians(89.5)];

function createLight(source: Light, sceneIndex: number): GpuLight {
  const resolved = resolveLight(source, sceneIndex);
  const fields = new Float32Array(4 * FIELDS.COUNT);
  const terms = lightTerms(resolved);
  return {
    ...resolved,
    source,
    detector: new ChangeDetector(),
    terms,
    table: undefined,
    shines: false,
    featureless: false,
    fields,
    index: NO_LIGHT,
  };
}

/** A scene's lights with their defaults filled in, kept up to date with their plain data. */
export class LightStore {
  readonly all: GpuLight[] = [];
  /** The layers that every light reaches, and whether any punctual or any live area light has a size. */
  commonLayers = -1;
  hasSoftLights = false;
  hasAreaLights = false;
  private readonly cache = new Cache<Light, GpuLight>(0);
  private readonly tables: Partial<Record<FalloffCurve, AttenuationTable>> = {};
  private readonly cones = new Cache<string, Cookie>(0);
  private lookupTables = false;
  /** Messages name the light that is being updated by this index. */
  private sceneIndex = 0;

  constructor(private readonly kernels: RealtimeKernels) {}

  update(lights: readonly Light[], lookupTables: boolean): void {
    if (lights.length > MAX_LIGHTS) {
      throw new RangeError(`The scene has ${lights.length} lights, and the limit is ${MAX_LIGHTS}.`);
    }
    this.lookupTables = lookupTables;
    this.commonLayers = -1;
    this.hasSoftLights = this.hasAreaLights = false;
    this.cache.beginFrame();
    this.cones.beginFrame();
    for (let i = 0; i < lights.length; i++) {
      this.sceneIndex = i;
      const light = this.cache.get(lights[i], this.create, this.refresh);
      this.all[i] = light;
      this.commonLayers &= light.layers;
      this.hasSoftLights ||= light.sourceRadius > 0;
      this.hasAreaLights ||= isAreaLight(light) && !light.baked;
    }
    this.all.length = lights.length;
    this.cache.sweep();
    this.cones.sweep();
  }

  private readonly create = (source: Light): GpuLight => createLight(source, this.sceneIndex);

  private readonly refresh = (light: GpuLight): void => {
    const { source, detector } = light;
    const { falloff, cookie } = source;
    detector
      .begin()
      .compare(this.lookupTables)
      .compare(source.type)
      .compare(source.intensity)
      .compare(source.range)
      .compare(falloff);
    detector
      .compare(source.innerConeAngle)
      .compare(source.outerConeAngle)
      .compare(cookie)
      .compare(cookie?.data)
      .compare(source.cookieSize);
    detector
      .compare(source.castShadows)
      .compare(source.shadowStrength)
      .compare(source.sourceRadius)
      .compare(source.layers)
      .compare(source.importance);
    detector
      .compare(source.baked)
      .compare(source.shadowMaskChannel)
      .compare(source.profile)
      .compare(source.profile?.data);
    detector.compare(typeof falloff === 'object' && falloff.inverseSquare);
    detector
      .compareNumbers(source.color)
      .compareNumbers(source.direction)
      .compareNumbers(source.up)
      .compareNumbers(source.size);
    // Moving is the common change and nothing is derived from the position, so it does not mark a light dirty.
    light.position = source.position ?? ORIGIN;
    if (!detector.dirty && fitsFloat32(light.position)) return;
    this.resolve(light);
    detector.dirty = false;
  };

  private resolve(light: GpuLight): void {
    Object.assign(light, resolveLight(light.source, this.sceneIndex));
    const { type, falloff, innerConeAngle, outerConeAngle, fields } = light;
    if (this.lookupTables && type === 'spot' && outerConeAngle >= BAKED_CONES[0] && outerConeAngle <= BAKED_CONES[1]) {
      const cone = { innerConeAngle: Math.min(innerConeAngle, outerConeAngle), outerConeAngle };
      light.cookie ??= this.cones.get(`${innerConeAngle} ${outerConeAngle}`, () => bakeSpotCookie(this.kernels, cone));
    }
    if (typeof falloff === 'object') {
      light.table = falloff;
    } else if (falloff === 'builtin' || this.lookupTables) {
      this.tables[falloff] ??= bakeAttenuation(this.kernels, { curve: falloff });
      light.table = this.tables[falloff];
    } else {
      light.table = undefined;
    }

    const terms = lightTerms(light);
    const { table, cookie, profile, layers } = light;
    const features =
      (type === 'spot' ? FEATURES.SPOT : 0) |
      (cookie ? FEATURES.COOKIE : 0) |
      (table ? FEATURES.TABLE : 0) |
      (profile ? FEATURES.PROFILE : 0) |
      (cookie?.channels === 3 ? FEATURES.COLORED : 0) |
      (light.sourceRadius > 0 ? FEATURES.SOFT : 0) |
      (layers !== -1 ? FEATURES.LAYERS : 0) |
      (type === 'disk' ? FEATURES.DISK : 0) |
      (terms.curve === 'urp' ? FEATURES.URP : 0);
    light.terms = terms;
    // A baked area light is wholly in the lightmap and the probes.
    light.shines = !(isAreaLight(light) && light.baked) && Math.fround(maxComponent(terms.color)) > 0;
    light.featureless = type === 'point' && features === 0 && light.range < Infinity;
    fields[4 * FIELDS.POSITION + 3] = type === 'directional' ? 0 : terms.inverseRangeSq;
    const baking = (light.baked ? FEATURES.BAKED : 0) | ((light.shadowMaskChannel + 1) << FEATURES.CHANNEL_SHIFT);
    fields.set([...terms.color, features | baking], 4 * FIELDS.COLOR);
    fields.set([...light.forward, terms.outerVersine], 4 * FIELDS.FORWARD);
    fields.set([...light.right, terms.coneSlope], 4 * FIELDS.RIGHT);
    fields.set([0, cookie?.width ?? 0, cookie?.height ?? 0, terms.cookieScale], 4 * FIELDS.COOKIE);
    fields.set([0, table?.data.length ?? 0, table?.inverseSquare ? terms.minDistanceSq : 0], 4 * FIELDS.TABLE);
    fields.set([terms.boundAngle, profile?.firstAngle ?? 0], 4 * FIELDS.SHAPE + 2);
    fields.set([...sourceSize(light), layers & 0xffff, layers >>> 16], 4 * FIELDS.SOURCE);
    if (profile) fields.set([0, profile.width, profile.height, profile.lastAngle], 4 * FIELDS.PROFILE);
  }
}

function sourceSize(light: GpuLight): number[] {
  if (isAreaLight(light)) return light.size.map((side) => side / 2);
  return light.type === 'directional' ? [0, sourceSine(light, ORIGIN)] : [light.sourceRadius, 0];
}

function fitsFloat32(position: ReadonlyVec): boolean {
  return Math.abs(position[0]) + Math.abs(position[1]) + Math.abs(position[2]) < 1e38;
}

export function isShadowed(light: GpuLight): boolean {
  return light.fields[4 * FIELDS.SHADOW] > 0;
}

/** A plain light needs only its position and colour, so the shaders have a short path for it. */
export function isPlain(light: GpuLight): boolean {
  return light.featureless && !isShadowed(light);
}
