// Conversion from the values in Unity's inspector and files, for a project in linear colour space.

import { transformDirection } from './algebra/mat4';
import { radians } from './algebra/scalar';
import { perChannel, type ReadonlyVec, type Vec3 } from './algebra/vec3';
import { srgbToLinear } from './color/srgb';
import { checkNumber, checkOptionNames, checkPositive } from './data/check';
import type { Material } from './data/material';
import type { AlphaMode } from './data/material-table';
import { defaultInnerConeAngle } from './light/cone';
import { type Cookie, checkCookie, type Light, type LightType } from './light/light';
import {
  readColor,
  readEnum,
  readRotation,
  readVector,
  type Spellings,
  type UnityColor,
  type UnityRotation,
  type UnityVector,
} from './unity-values';

export type { UnityColor, UnityRotation, UnityVector };
/** Unity's Universal Render Pipeline, or its built-in one. */
export type UnityPipeline = 'urp' | 'builtin';

type EitherCase<Name extends string> = Name | Lowercase<Name>;

const PIPELINES: Spellings<UnityPipeline> = [
  ['urp', 'urp'],
  ['builtin', 'builtin'],
];
const TYPES: Spellings<LightType> = [
  ['spot', 'Spot', 0],
  ['directional', 'Directional', 1],
  ['point', 'Point', 2],
];
const SHADOWS: Spellings<boolean> = [
  [false, 'No Shadows', 'None', 0, false],
  [true, 'Hard Shadows', 'Hard', 1, 'Soft Shadows', 'Soft', 2, true],
];
const TOGGLE: Spellings<boolean> = [
  [false, false, 0],
  [true, true, 1],
];
const RENDERING_MODES: Spellings<AlphaMode> = [
  ['opaque', 'Opaque', 0],
  ['mask', 'Cutout', 1],
  ['blend', 'Fade', 2, 'Transparent', 3],
];

/** Unity's `GammaToLinearSpaceExact`: sRGB below 1, and a power of 2.2 from there up. */
export function gammaToLinearSpace(value: number): number {
  return value < 1 ? srgbToLinear(value) : value ** 2.2;
}

const toLinear = (color: ReadonlyVec, factor = 1): Vec3 => perChannel((c) => gammaToLinearSpace(color[c] * factor));
const mirror = ([x, y, z]: Vec3): Vec3 => [0 - x, y, z];

/**
 * A point or direction from Unity's left-handed world, mirrored in X as Unity's glTF exporters do.
 *
 * @example
 * fromUnityVector({ x: 1, y: 2, z: 3 }); // [-1, 2, 3]
 */
export function fromUnityVector(vector: UnityVector): Vec3 {
  return mirror(readVector('fromUnityVector: the vector', vector));
}

/** A Light component and its Transform. Anything left out has the default of a new Light component. */
export interface UnityLight {
  pipeline: UnityPipeline | 'URP' | 'Built-in';
  /** Its Type in the inspector or, as a number, a file's `m_Type`. */
  type: EitherCase<'Spot' | 'Directional' | 'Point'> | 0 | 1 | 2;
  name?: string;
  /** The default is white. */
  color?: UnityColor;
  /** The default is 1. */
  intensity?: number;
  /** Its position in the world, not in its parent. The same holds for `rotation`. */
  position?: UnityVector;
  rotation?: UnityRotation;
  /** The default is 10. */
  range?: number;
  /** The full angle of a spot's cone, in degrees. The default is 30. */
  spotAngle?: number;
  /** The full inner angle in degrees, which only URP has. By default it follows `spotAngle`, and is 21.8 for 30. */
  innerSpotAngle?: number;
  cookie?: Cookie;
  /** The default is 10. */
  cookieSize?: number;
  /** Its Shadow Type or, as a number, the `m_Type` of a file's `m_Shadows`. The default is none. */
  shadows?: EitherCase<'None' | 'Hard' | 'Soft' | 'No Shadows' | 'Hard Shadows' | 'Soft Shadows'> | 0 | 1 | 2 | boolean;
  /** The default is 1. */
  shadowStrength?: number;
  /** The built-in pipeline's `GraphicsSettings.lightsUseLinearIntensity`, which is off by default. In URP it is on. */
  linearIntensity?: boolean | 0 | 1;
}

// biome-ignore format: a list of words
const LIGHT_FIELDS: (keyof UnityLight)[] = [
  'pipeline', 'type', 'name', 'color', 'intensity', 'position', 'rotation', 'range', 'spotAngle', 'innerSpotAngle',
  'cookie', 'cookieSize', 'shadows', 'shadowStrength', 'linearIntensity',
];

/**
 * The light that looks as this one does in Unity. A white light of intensity 1 is π lux or π candela.
 *
 * @example
 * const sun = fromUnityLight({ pipeline: 'urp', type: 'Directional', intensity: 2, rotation: [90, 0, 0] });
 * sun.intensity; // 6.283
 * sun.direction; // [0, -1, 0]
 */
export function fromUnityLight(unity: UnityLight): Light {
  checkOptionNames('fromUnityLight', unity, LIGHT_FIELDS);
  const prefix = 'fromUnityLight:';
  const pipeline = readEnum(`${prefix} pipeline`, unity.pipeline, PIPELINES);
  const type = readEnum(`${prefix} type`, unity.type, TYPES);
  const color = readColor(`${prefix} color`, unity.color ?? [1, 1, 1]);
  const intensity = checkNumber(`${prefix} intensity`, unity.intensity ?? 1, 0);
  const linearIntensity =
    readEnum(`${prefix} linearIntensity`, unity.linearIntensity ?? false, TOGGLE) || pipeline === 'urp';
  const orientation = readRotation(`${prefix} rotation`, unity.rotation ?? [0, 0, 0]);
  const outerConeAngle = radians(checkNumber(`${prefix} spotAngle`, unity.spotAngle ?? 30, 1, 179)) / 2;
  const innerSpotAngle = pipeline === 'urp' ? unity.innerSpotAngle : undefined;
  if (unity.cookie) checkCookie(`${prefix} cookie`, unity.cookie, type === 'point' ? 6 : 1);
  return {
    type,
    name: unity.name,
    color: toLinear(color, linearIntensity ? 1 : intensity),
    intensity: Math.PI * (linearIntensity ? intensity : 1),
    position: mirror(readVector(`${prefix} position`, unity.position ?? [0, 0, 0])),
    direction: mirror(transformDirection(orientation, [0, 0, 1])),
    up: mirror(transformDirection(orientation, [0, 1, 0])),
    range: type === 'directional' ? undefined : checkPositive(`${prefix} range`, unity.range ?? 10),
    falloff: pipeline,
    innerConeAngle:
      innerSpotAngle === undefined
        ? defaultInnerConeAngle(outerConeAngle)
        : radians(checkNumber(`${prefix} innerSpotAngle`, innerSpotAngle, 0, 179)) / 2,
    outerConeAngle,
    cookie: unity.cookie,
    cookieSize: checkPositive(`${prefix} cookieSize`, unity.cookieSize ?? 10),
    castShadows: readEnum(`${prefix} shadows`, unity.shadows ?? 'None', SHADOWS),
    shadowStrength: checkNumber(`${prefix} shadowStrength`, unity.shadowStrength ?? 1, 0, 1),
  };
}

/** A URP Lit or built-in Standard material. Anything left out has the default in that shader's properties. */
export interface UnityMaterial {
  pipeline: UnityLight['pipeline'];
  name?: string;
  /** The default is opaque white. */
  color?: UnityColor;
  /** The default is 0. */
  metallic?: number;
  /** The default is 0.5. */
  smoothness?: number;
  /** The specular colour. Giving it selects the specular workflow. */
  specularColor?: UnityColor;
  /** The colour that the HDR picker shows beside `emissionIntensity` or, with no intensity, a file's `_EmissionColor`. */
  emissionColor?: UnityColor;
  /** The HDR picker's intensity, in stops. */
  emissionIntensity?: number;
  /**
   * A number is Standard's `_Mode`. URP's Alpha Clipping is `Cutout`. `Transparent` is blended as `Fade` is, so its
   * highlights fade too. The default is `Opaque`.
   */
  renderingMode?: EitherCase<'Opaque' | 'Cutout' | 'Fade' | 'Transparent'> | 0 | 1 | 2 | 3;
  /** The default is 0.5. */
  alphaCutoff?: number;
}

// biome-ignore format: a list of words
const MATERIAL_FIELDS: (keyof UnityMaterial)[] = [
  'pipeline', 'name', 'color', 'metallic', 'smoothness', 'specularColor', 'emissionColor', 'emissionIntensity',
  'renderingMode', 'alphaCutoff',
];

/** The picker stores the colour times 2 to its intensity. URP Lit marks that as HDR, and so linear; Standard does not. */
function emissionOf(
  prefix: string,
  { emissionColor, emissionIntensity }: UnityMaterial,
  pipeline: UnityPipeline,
): Vec3 {
  const color = readColor(`${prefix} emissionColor`, emissionColor ?? [0, 0, 0], true);
  const factor = 2 ** checkNumber(`${prefix} emissionIntensity`, emissionIntensity ?? 0, -32, 32);
  if (factor !== 1 && color.slice(0, 3).some((channel) => channel > 1))
    throw new RangeError(
      `${prefix} emissionColor is above 1, so it includes its intensity. Leave emissionIntensity out.`,
    );
  return pipeline === 'urp' ? perChannel((c) => color[c] * factor) : toLinear(color, factor);
}

/**
 * The material that looks as this one does in Unity, with linear colours and perceptual roughness.
 *
 * @example
 * const paint = fromUnityMaterial({ pipeline: 'urp', color: 'FF8000', smoothness: 0.8 });
 * paint.baseColor; // [1, 0.216, 0]
 * paint.roughness; // 0.2
 */
export function fromUnityMaterial(unity: UnityMaterial): Material {
  checkOptionNames('fromUnityMaterial', unity, MATERIAL_FIELDS);
  const prefix = 'fromUnityMaterial:';
  const pipeline = readEnum(`${prefix} pipeline`, unity.pipeline, PIPELINES);
  if (pipeline === 'urp' && unity.renderingMode === 1)
    throw new RangeError(
      `${prefix} renderingMode is 1: Cutout as a _Mode, but Transparent as URP's _Surface. Give the name.`,
    );
  const color = readColor(`${prefix} color`, unity.color ?? [1, 1, 1]);
  const metallic = checkNumber(`${prefix} metallic`, unity.metallic ?? 0, 0, 1);
  const { specularColor } = unity;
  return {
    name: unity.name,
    model: pipeline === 'urp' ? 'urp' : 'standard',
    baseColor: toLinear(color),
    opacity: color[3],
    // Standard marks its metallic slider as gamma, and URP does not.
    metallic: pipeline === 'urp' ? metallic : gammaToLinearSpace(metallic),
    roughness: 1 - checkNumber(`${prefix} smoothness`, unity.smoothness ?? 0.5, 0, 1),
    specular: specularColor === undefined ? undefined : toLinear(readColor(`${prefix} specularColor`, specularColor)),
    emissive: emissionOf(prefix, unity, pipeline),
    alphaMode: readEnum(`${prefix} renderingMode`, unity.renderingMode ?? 'Opaque', RENDERING_MODES),
    alphaCutoff: checkNumber(`${prefix} alphaCutoff`, unity.alphaCutoff ?? 0.5, 0, 1),
  };
}
