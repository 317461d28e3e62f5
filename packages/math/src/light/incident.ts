import { newMat4, transformHomogeneous } from '../algebra/mat4';
import {
  copy,
  dot,
  newVec3,
  normalize,
  type ReadonlyVec,
  scale,
  subtract,
  type Vec3,
  type Vec4,
} from '../algebra/vec3';
import { coneAttenuation } from './cone';
import { filterCookie, projectCookie, worldToLight } from './cookie';
import { falloffAt } from './falloff';
import { type Cookie, checkResolved, isAreaLight, lightArea, type ResolvedLight } from './light';
import { type LightProfile, sampleProfile } from './profile';

/** What reaches a point from one light. For `out`, pass the result of an earlier call. */
export interface IncidentLight {
  /** The unit direction from the point to the light. It is zero at the light's own position. */
  lightDir: Vec3;
  /** Distance × cone or cookie × profile. Times colour and intensity, it is the irradiance facing the light. */
  attenuation: number;
  /** The colour of a coloured cookie, with a largest channel of 1. Without one it is undefined. */
  tint?: Vec3;
}

const toLight: Vec3 = [NaN, NaN, NaN];
const lightDir: Vec3 = [NaN, NaN, NaN];
const lightFromWorld = /* @__PURE__ */ newMat4();
const lightCoord: Vec4 = [NaN, NaN, NaN, NaN];
const local: Vec3 = [NaN, NaN, NaN];

/** One step towards `IncidentLight`. The first finds the direction, and each other multiplies `out.attenuation`. */
interface Step {
  appliesTo(light: ResolvedLight): boolean;
  apply(light: ResolvedLight, out: IncidentLight, position: ReadonlyVec): void;
}

/** V8 compiles each function of a list alone, and so has room to inline its terms, which would otherwise allocate. */
const STEPS: readonly Step[] = [
  {
    appliesTo: () => true,
    apply(light, out, position) {
      if (light.type === 'directional') scale(light.forward, -1, lightDir);
      else normalize(subtract(light.position, position, toLight), lightDir);
      out.attenuation = 1;
      if (out.tint && light.cookie?.channels !== 3) out.tint = undefined;
    },
  },
  {
    appliesTo: (light) => light.type !== 'directional',
    apply(light, out) {
      const distanceSq = dot(toLight, toLight);
      // On the light itself there is no direction to light a surface from.
      out.attenuation *= distanceSq === 0 ? 0 : falloffAt(light.falloff, distanceSq, light.range);
    },
  },
  {
    appliesTo: (light) => light.type === 'spot' && !light.cookie,
    apply(light, out) {
      out.attenuation *= coneAttenuation(-dot(light.forward, lightDir), light.innerConeAngle, light.outerConeAngle);
    },
  },
  {
    appliesTo: (light) => !!light.cookie,
    apply(light, out, position) {
      transformHomogeneous(worldToLight(light, lightFromWorld), position, lightCoord);
      const cookie = light.cookie as Cookie;
      const passed = projectCookie(light.type, cookie, lightCoord);
      out.attenuation *= passed;
      if (cookie.channels === 3)
        out.tint = scale(filterCookie(light.type, cookie, lightCoord), 1 / (passed || 1), out.tint);
    },
  },
  {
    appliesTo: isAreaLight,
    apply(light, out) {
      out.attenuation *= lightArea(light) * Math.max(-dot(light.forward, lightDir), 0);
    },
  },
  {
    appliesTo: (light) => !!light.profile,
    apply({ profile, right, up, forward }, out) {
      for (let i = 0; i < 3; i++) local[i] = -dot(i === 0 ? right : i === 1 ? up : forward, lightDir);
      out.attenuation *= sampleProfile(profile as LightProfile, local);
    },
  },
];

/**
 * What reaches a position in world space from a light that `resolveLight` has resolved, shadows aside. An area light is
 * taken to be small, and at its centre.
 *
 * @example
 * const lamp = resolveLight({ type: 'point', position: [0, 2, 0] });
 * incidentLight(lamp, [0, 0, 0]); // { lightDir: [0, 1, 0], attenuation: 0.25 }
 */
export function incidentLight(
  light: ResolvedLight,
  position: ReadonlyVec,
  out: IncidentLight = { lightDir: newVec3(), attenuation: 0 },
): IncidentLight {
  checkResolved(light);
  for (let i = 0; i < STEPS.length; i++) if (STEPS[i].appliesTo(light)) STEPS[i].apply(light, out, position);
  copy(lightDir, out.lightDir);
  return out;
}
