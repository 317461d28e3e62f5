// Conversion from the values in Unity's inspector, for a project in linear colour space.

import { axisAngle, compose, multiplyMatrices, transformDirection } from './algebra/mat4';
import { radians } from './algebra/scalar';
import { perChannel, type ReadonlyVec, type Vec3 } from './algebra/vec3';
import { srgbToLinear } from './color/srgb';
import type { Material } from './data/material';
import { defaultInnerConeAngle } from './light/cone';
import type { Cookie, Light, LightType } from './light/light';

export type UnityPipeline = 'urp' | 'builtin';

/** Unity's `GammaToLinearSpaceExact`: sRGB below 1, and a power of 2.2 from there up. */
export function gammaToLinearSpace(value: number): number {
  return value < 1 ? srgbToLinear(value) : value ** 2.2;
}

/** A point or direction from Unity's left-handed world, mirrored in X as Unity's glTF exporters do. */
export function fromUnityVector(vector: ReadonlyVec): Vec3 {
  return [0 - vector[0], vector[1], vector[2]];
}

/** A Light component and its Transform. Anything left out has Unity's default. */
export interface UnityLight {
  pipeline: UnityPipeline;
  type: LightType;
  /** As the colour picker shows it, from 0 to 1. */
  color?: ReadonlyVec;
  intensity?: number;
  position?: ReadonlyVec;
  /** Euler angles in degrees. */
  rotation?: ReadonlyVec;
  range?: number;
  /** Full angles in degrees. */
  spotAngle?: number;
  innerSpotAngle?: number;
  cookie?: Cookie;
  cookieSize?: number;
  shadows?: boolean;
  shadowStrength?: number;
  /** The built-in pipeline's `GraphicsSettings.lightsUseLinearIntensity`. URP always does. */
  linearIntensity?: boolean;
}

/** The light that looks as this one does in Unity. A white light of intensity 1 is π lux or π candela. */
export function fromUnityLight(unity: UnityLight): Light {
  const { pipeline, type, color = [1, 1, 1], intensity = 1, rotation = [0, 0, 0], spotAngle = 30 } = unity;
  const linearIntensity = pipeline === 'urp' || unity.linearIntensity;
  const turn = (axis: Vec3, angle: number): number[] => compose([0, 0, 0], axisAngle(axis, radians(angle)));
  // Unity turns about Z, then X, then Y.
  const orientation = multiplyMatrices(
    turn([0, 1, 0], rotation[1]),
    multiplyMatrices(turn([1, 0, 0], rotation[0]), turn([0, 0, 1], rotation[2])),
  );
  const outerConeAngle = radians(spotAngle) / 2;
  const innerSpotAngle = pipeline === 'urp' ? unity.innerSpotAngle : undefined;
  return {
    type,
    color: perChannel((c) => gammaToLinearSpace(linearIntensity ? color[c] : color[c] * intensity)),
    intensity: Math.PI * (linearIntensity ? intensity : 1),
    position: fromUnityVector(unity.position ?? [0, 0, 0]),
    direction: fromUnityVector(transformDirection(orientation, [0, 0, 1])),
    up: fromUnityVector(transformDirection(orientation, [0, 1, 0])),
    range: type === 'directional' ? undefined : (unity.range ?? 10),
    falloff: pipeline,
    innerConeAngle: innerSpotAngle === undefined ? defaultInnerConeAngle(outerConeAngle) : radians(innerSpotAngle) / 2,
    outerConeAngle,
    cookie: unity.cookie,
    cookieSize: unity.cookieSize,
    castShadows: unity.shadows,
    shadowStrength: unity.shadowStrength,
  };
}

/** A URP Lit or built-in Standard material. Anything left out has Unity's default. */
export interface UnityMaterial {
  pipeline: UnityPipeline;
  /** RGB or RGBA as the colour picker shows it, from 0 to 1. */
  color?: ReadonlyVec;
  metallic?: number;
  smoothness?: number;
  /** Giving it selects the specular workflow. */
  specularColor?: ReadonlyVec;
  /** As the colour picker shows it, before `emissionIntensity`. */
  emissionColor?: ReadonlyVec;
  /** The HDR picker's intensity, in stops. */
  emissionIntensity?: number;
  renderingMode?: 'opaque' | 'cutout' | 'fade';
  alphaCutoff?: number;
}

export function fromUnityMaterial(unity: UnityMaterial): Material {
  const { pipeline, color = [1, 1, 1], metallic = 0, specularColor, emissionColor = [0, 0, 0] } = unity;
  const linear = (picked: ReadonlyVec, factor = 1): Vec3 => perChannel((c) => gammaToLinearSpace(picked[c]) * factor);
  return {
    model: pipeline === 'urp' ? 'urp' : 'standard',
    baseColor: linear(color),
    opacity: color[3] ?? 1,
    // Standard marks its metallic slider as gamma, and URP does not.
    metallic: pipeline === 'urp' ? metallic : gammaToLinearSpace(metallic),
    roughness: 1 - (unity.smoothness ?? 0.5),
    specular: specularColor && linear(specularColor),
    emissive: linear(emissionColor, 2 ** (unity.emissionIntensity ?? 0)),
    alphaMode: ({ opaque: 'opaque', cutout: 'mask', fade: 'blend' } as const)[unity.renderingMode ?? 'opaque'],
    alphaCutoff: unity.alphaCutoff,
  };
}
