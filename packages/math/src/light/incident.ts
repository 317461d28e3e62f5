import { transformHomogeneous } from '../algebra/mat4';
import { dot, normalize, type ReadonlyVec, scale, subtract, type Vec3 } from '../algebra/vec3';
import { coneAttenuation } from './cone';
import { projectCookie, worldToLight } from './cookie';
import { falloffAt } from './falloff';
import { checkResolved, type ResolvedLight } from './light';
import { sampleProfile } from './profile';

export interface IncidentLight {
  /** The unit direction from the point to the light. It is zero at the light's own position. */
  lightDir: Vec3;
  /** Distance × cone or cookie × profile. Times colour and intensity, it is the irradiance facing the light. */
  attenuation: number;
}

/** What reaches a point from a light, shadows aside. */
export function incidentLight(light: ResolvedLight, position: ReadonlyVec): IncidentLight {
  checkResolved(light);
  const mask =
    light.cookie && projectCookie(light.type, light.cookie, transformHomogeneous(worldToLight(light), position));
  if (light.type === 'directional') return { lightDir: scale(light.forward, -1), attenuation: mask ?? 1 };

  const toLight = subtract(light.position, position);
  const distanceSq = dot(toLight, toLight);
  const lightDir = normalize(toLight);
  // On the light itself there is no direction to light a surface from.
  if (distanceSq === 0) return { lightDir, attenuation: 0 };
  const cone =
    light.type === 'spot'
      ? coneAttenuation(-dot(light.forward, lightDir), light.innerConeAngle, light.outerConeAngle)
      : 1;
  const { profile, right, up, forward } = light;
  const candela = profile
    ? sampleProfile(
        profile,
        [right, up, forward].map((axis) => -dot(axis, lightDir)),
      )
    : 1;
  return { lightDir, attenuation: falloffAt(light.falloff, distanceSq, light.range) * (mask ?? cone) * candela };
}
