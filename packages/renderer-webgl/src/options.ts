import { MAX_LIGHTS, SHADING_MODELS, type ShadingModel, TONE_MAPPERS, type ToneMapper } from '@lambent/math';
import {
  checkChoice,
  checkInteger,
  checkNumber,
  checkOptionNames,
  checkPositive,
  refusal,
} from '@lambent/math/internal';
import { BAKE_VIEWS } from '@lambent/scene';
import { MAX_CASCADES } from './layout';

/** The ways to bring lights and surfaces together. `forward`, `deferred` and `vertex-lit` are Unity's. */
export const RENDER_PATHS = ['clustered', 'forward', 'deferred', 'vertex-lit'] as const;
/** One of `RENDER_PATHS`. */
export type RenderPath = (typeof RENDER_PATHS)[number];

/** The filters for shadow edges: none, a tent 3, 5 or 7 texels wide, percentage-closer soft shadows, or what suits the lights. */
export const SHADOW_FILTERS = ['hard', 'tent3', 'tent5', 'tent7', 'pcss', 'auto'] as const;
/** One of `SHADOW_FILTERS`. */
export type ShadowFilter = (typeof SHADOW_FILTERS)[number];
export type ShadowMapFilter = Exclude<ShadowFilter, 'auto'>;

/** The stages of a frame, and the parts of a bake, that can be shown in place of the picture. */
export const DEBUG_VIEWS = [
  'normals',
  'diffuse',
  'specular',
  'roughness',
  'indirect',
  'depth',
  'cascades',
  'shadow-map',
  'shadow-mask',
  'clusters',
  ...BAKE_VIEWS,
] as const;
/** One of `DEBUG_VIEWS`. */
export type DebugView = (typeof DEBUG_VIEWS)[number];

/** Everything that a renderer can be told. `RENDERER_DEFAULTS` has the default of each. */
export interface RendererSettings {
  /** How lights are brought to surfaces. `clustered` shades every light in one pass. */
  path: RenderPath;
  /** Replaces the model of every material that is not `unlit`. Glass is still shaded as `gltf`. */
  model: ShadingModel | undefined;
  /** Smooths edges, by multisampling or, on the deferred path, by a filter like FXAA. A renderer that is made without it draws opaque scenes in one pass fewer. */
  antialias: boolean;
  /** Stops to brighten all but unlit materials by. `estimateExposure` in `@lambent/scene` suggests a value. */
  exposure: number;
  /** The curve from exposed radiance to the display's range. */
  toneMap: ToneMapper;
  /** Leaves the background clear. */
  transparent: boolean;
  /** False turns off every shadow. */
  shadows: boolean;
  /**
   * A hard edge, a tent that many texels wide, or a penumbra that widens away from its caster. `auto` is `tent5` until a
   * shadowed light has a size, and then `pcss`. Asked for by name, `pcss` gives a size to lights that have none.
   */
  shadowFilter: ShadowFilter;
  /** The number of cascades of each directional light, from 1 to 4. */
  cascades: number;
  /** Texels along the side of a cascade. */
  cascadeSize: number;
  /** How far from the camera directional shadows reach, fading over the last fifth. By default, everywhere. */
  shadowDistance: number | undefined;
  /** The most texels along the side of a spot's map or a point light's face. Many lights get fewer each. */
  localShadowSize: number;
  /** Scales the bias, which is worked out for each pixel. It is there to show what goes wrong at other values. */
  shadowBias: number;
  /** Darkens the ambient light on opaque meshes that have no lightmap, by what the depth buffer shows near them. */
  ambientOcclusion: boolean;
  /** How far away a surface still occludes. By default it follows the size of the scene's meshes. */
  occlusionDistance: number | undefined;
  /** How many lights the forward path shades for each pixel of an object. `important` ones may exceed it. */
  pixelLightCount: number;
  /** Stops the forward path after this many additive passes for each object, to show how a picture builds up. */
  additivePassLimit: number | undefined;
  /** Reads every falloff from a table and every cone from a cookie, as Unity's built-in pipeline does. */
  lookupTables: boolean;
  /** Shows one stage of the frame in place of the picture. */
  debugView: DebugView | undefined;
  /** Matches the canvas's pixels to its size on the page at each render. */
  resize: boolean;
  /** Pixels for each CSS pixel. The default is the device's. */
  pixelRatio: number | undefined;
}

/** Any of the settings. One that is left out keeps its value. */
export type RendererOptions = Partial<RendererSettings>;

/** The settings of a renderer that is given no options. */
export const RENDERER_DEFAULTS: Readonly<RendererSettings> = {
  path: 'clustered',
  model: undefined,
  antialias: true,
  exposure: 0,
  toneMap: 'neutral',
  transparent: false,
  shadows: true,
  shadowFilter: 'auto',
  cascades: 4,
  cascadeSize: 2048,
  shadowDistance: undefined,
  localShadowSize: 1024,
  shadowBias: 1,
  ambientOcclusion: false,
  occlusionDistance: undefined,
  pixelLightCount: 4,
  additivePassLimit: undefined,
  lookupTables: false,
  debugView: undefined,
  resize: true,
  pixelRatio: undefined,
};

function checkPowerOfTwo(name: string, value: number, min: number, max: number): void {
  if (checkInteger(name, value, min, max) & (value - 1)) {
    throw new RangeError(`${name} is ${value}, but must be a power of two.`);
  }
}

/** Applies options to settings. One given as `undefined` goes back to its default. */
export function applyOptions(
  caller: string,
  current: RendererSettings,
  options: RendererOptions,
  maxTextureSize: number,
): RendererSettings {
  checkOptionNames(caller, options, Object.keys(RENDERER_DEFAULTS));
  const next = { ...current };
  for (const [name, value] of Object.entries(options) as [keyof RendererSettings, unknown][]) {
    const fallback = RENDERER_DEFAULTS[name];
    if (typeof fallback === 'boolean' && typeof (value ?? fallback) !== 'boolean') {
      throw refusal(name, value, 'true or false');
    }
    Object.assign(next, { [name]: value ?? fallback });
  }
  checkChoice('path', next.path, RENDER_PATHS);
  checkChoice('model', next.model ?? 'gltf', SHADING_MODELS);
  checkNumber('exposure', next.exposure, -64, 64);
  checkChoice('toneMap', next.toneMap, TONE_MAPPERS);
  checkChoice('shadowFilter', next.shadowFilter, SHADOW_FILTERS);
  checkInteger('cascades', next.cascades, 1, MAX_CASCADES);
  checkPowerOfTwo('cascadeSize', next.cascadeSize, 64, Math.min(maxTextureSize, 8192));
  checkPositive('shadowDistance', next.shadowDistance ?? 1);
  checkPowerOfTwo('localShadowSize', next.localShadowSize, 32, 2048);
  checkNumber('shadowBias', next.shadowBias, 0, 100);
  checkPositive('occlusionDistance', next.occlusionDistance ?? 1);
  if (next.pixelLightCount !== Infinity) checkInteger('pixelLightCount', next.pixelLightCount, 0, MAX_LIGHTS);
  checkInteger('additivePassLimit', next.additivePassLimit ?? 0, 0, MAX_LIGHTS);
  checkChoice('debugView', next.debugView ?? 'normals', DEBUG_VIEWS);
  checkNumber('pixelRatio', next.pixelRatio ?? 1, 0.05, 8);
  return next;
}
