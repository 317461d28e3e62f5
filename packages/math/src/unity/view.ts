import { radians } from '../algebra/scalar';
import type { Camera } from '../data/camera';
import { checkNumber, checkOptionNames, checkPositive } from '../data/check';
import { type Fog, type FogMode, fogTerms } from '../light/fog';
import {
  type EitherCase,
  readPipeline,
  readPose,
  TOGGLE,
  toLinear,
  type UnityProject,
  type UnityTransform,
} from './project';
import { readColor, readEnum, type Spellings, type UnityColor } from './values';

/** A Camera component and its Transform. Anything left out has the default of a new one. */
export interface UnityCamera extends UnityTransform {
  name?: string;
  /** The vertical one, in degrees. The default is 60. */
  fieldOfView?: number;
  orthographic?: boolean | 0 | 1;
  /** Half the height of an orthographic view. The default is 5. */
  orthographicSize?: number;
  /** The defaults are 0.3 and 1000. */
  nearClipPlane?: number;
  farClipPlane?: number;
}

// biome-ignore format: a list of words
const CAMERA_FIELDS: (keyof UnityCamera)[] = [
  'name', 'position', 'rotation', 'fieldOfView', 'orthographic', 'orthographicSize', 'nearClipPlane', 'farClipPlane',
];

/**
 * The camera that sees what this one does in Unity.
 *
 * @example
 * fromUnityCamera({ position: [2, 1, -10] }).position; // [-2, 1, -10]
 */
export function fromUnityCamera(unity: UnityCamera): Camera {
  checkOptionNames('fromUnityCamera', unity, CAMERA_FIELDS);
  const prefix = 'fromUnityCamera:';
  const near = checkNumber(`${prefix} nearClipPlane`, unity.nearClipPlane ?? 0.3);
  const far = checkNumber(`${prefix} farClipPlane`, unity.farClipPlane ?? 1000, near);
  const common = { name: unity.name, ...readPose(prefix, unity), near, far };
  if (readEnum(`${prefix} orthographic`, unity.orthographic ?? false, TOGGLE))
    return {
      type: 'orthographic',
      ...common,
      halfHeight: checkPositive(`${prefix} orthographicSize`, unity.orthographicSize ?? 5),
    };
  return {
    type: 'perspective',
    ...common,
    fovY: radians(checkNumber(`${prefix} fieldOfView`, unity.fieldOfView ?? 60, 1e-5, 179)),
  };
}

/** The fog of the Lighting window. Anything left out has the default of a new scene. */
export interface UnityFog extends UnityProject {
  /** As a number, a file's `m_FogMode`. The default is `Exponential Squared`. */
  mode?: EitherCase<'Linear' | 'Exponential' | 'Exponential Squared'> | 1 | 2 | 3;
  /** The default is mid grey. */
  color?: UnityColor;
  /** The default is 0.01. */
  density?: number;
  /** The defaults are 0 and 300. */
  start?: number;
  end?: number;
}

const FOG_MODES: Spellings<FogMode> = [
  ['linear', 'Linear', 1],
  ['exponential', 'Exponential', 2],
  ['exponential-squared', 'Exponential Squared', 3],
];

/**
 * A scene's `fog`, from Unity's.
 *
 * @example
 * fromUnityFog({ pipeline: 'urp', mode: 'Exponential', density: 0.05 }).color; // [0.214, 0.214, 0.214]
 */
export function fromUnityFog(unity: UnityFog): Fog {
  checkOptionNames('fromUnityFog', unity, ['pipeline', 'colorSpace', 'mode', 'color', 'density', 'start', 'end']);
  const prefix = 'fromUnityFog:';
  readPipeline(prefix, unity);
  const { density = 0.01, start = 0, end = 300 } = unity;
  const mode = readEnum(`${prefix} mode`, unity.mode ?? 3, FOG_MODES);
  const fog = {
    mode,
    color: toLinear(readColor(`${prefix} color`, unity.color ?? [0.5, 0.5, 0.5])),
    density,
    start,
    end,
  };
  fogTerms(fog);
  return fog;
}
