import { radians } from '../algebra/scalar';
import { checkMask, checkNumber, checkOptionNames, checkPositive } from '../data/check';
import { defaultInnerConeAngle } from '../light/cone';
import { type Cookie, checkCookie, isAreaLight, type Light, type LightType } from '../light/light';
import {
  type EitherCase,
  readPipeline,
  readPose,
  TOGGLE,
  toLinear,
  type UnityProject,
  type UnityTransform,
} from './project';
import { readColor, readEnum, readPair, type Spellings, type UnityColor, type UnityPair } from './values';

const TYPES: Spellings<LightType> = [
  ['spot', 'Spot', 0],
  ['directional', 'Directional', 1],
  ['point', 'Point', 2],
  ['rect', 'Rectangle', 'Area', 3],
  ['disk', 'Disc', 4],
];
const SHADOWS: Spellings<boolean> = [
  [false, 'No Shadows', 'None', 0, false],
  [true, 'Hard Shadows', 'Hard', 1, 'Soft Shadows', 'Soft', 2, true],
];

/** A Light component and its Transform. Anything left out has the default of a new Light component. */
export interface UnityLight extends UnityProject, UnityTransform {
  /** Its Type in the inspector or, as a number, a file's `m_Type`. */
  type: EitherCase<'Spot' | 'Directional' | 'Point' | 'Rectangle' | 'Area' | 'Disc'> | 0 | 1 | 2 | 3 | 4;
  name?: string;
  /** The default is white. */
  color?: UnityColor;
  /** The default is 1. */
  intensity?: number;
  /** The default is 10, or none for an area light. */
  range?: number;
  /** A rectangle's width and height or, as in a file's `m_AreaSize`, a disc's radius first. The default is [1, 1]. */
  areaSize?: UnityPair;
  /** The `m_Bits` of its Culling Mask. The default is every layer. */
  cullingMask?: number;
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
  'cookie', 'cookieSize', 'shadows', 'shadowStrength', 'linearIntensity', 'areaSize', 'cullingMask', 'colorSpace',
];

/**
 * The light that looks as this one does in Unity. A white light of intensity 1 is π lux, π candela or, as an area, 1 nit.
 *
 * @example
 * const sun = fromUnityLight({ pipeline: 'urp', type: 'Directional', intensity: 2, rotation: [90, 0, 0] });
 * sun.intensity; // 6.283
 * sun.direction; // [0, -1, 0]
 */
export function fromUnityLight(unity: UnityLight): Light {
  checkOptionNames('fromUnityLight', unity, LIGHT_FIELDS);
  const prefix = 'fromUnityLight:';
  const pipeline = readPipeline(prefix, unity);
  const type = readEnum(`${prefix} type`, unity.type, TYPES);
  const color = readColor(`${prefix} color`, unity.color ?? [1, 1, 1]);
  const intensity = checkNumber(`${prefix} intensity`, unity.intensity ?? 1, 0);
  const linearIntensity =
    readEnum(`${prefix} linearIntensity`, unity.linearIntensity ?? false, TOGGLE) || pipeline === 'urp';
  const outerConeAngle = radians(checkNumber(`${prefix} spotAngle`, unity.spotAngle ?? 30, 1, 179)) / 2;
  const innerSpotAngle = pipeline === 'urp' ? unity.innerSpotAngle : undefined;
  if (unity.cookie) checkCookie(`${prefix} cookie`, unity.cookie, type === 'point' ? 6 : 1);
  const isArea = isAreaLight({ type });
  const range = type === 'directional' ? undefined : (unity.range ?? (isArea ? undefined : 10));
  const [width, height] = readPair(`${prefix} areaSize`, unity.areaSize ?? [1, 1]);
  const size = (type === 'disk' ? [2 * width, 2 * width] : [width, height]) as Light['size'];
  for (const side of (isArea && size) || []) checkPositive(`${prefix} areaSize`, side);
  return {
    type,
    name: unity.name,
    color: toLinear(color, linearIntensity ? 1 : intensity),
    intensity: (isArea ? 1 : Math.PI) * (linearIntensity ? intensity : 1),
    ...readPose(prefix, unity),
    range: range === undefined ? undefined : checkPositive(`${prefix} range`, range),
    ...(isArea && { size }),
    ...(unity.cullingMask !== undefined && { layers: checkMask(`${prefix} cullingMask`, unity.cullingMask) }),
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
