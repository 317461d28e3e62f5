import {
  addScaled,
  distance,
  dot,
  environmentIrradiance,
  identity,
  incidentLight,
  isAreaLight,
  lightIlluminance,
  luminance,
  maxComponent,
  multiply,
  normalMatrix,
  type ReadonlyVec,
  type ResolvedLight,
  resolveLight,
  scale,
  transformNormal,
  type Vec3,
} from '@lambent/math';
import { sampleVolume } from '@lambent/math/internal';
import type { Scene } from '../../scene/scene';
import { Enclosures } from '../enclosures';
import type { Ray } from './lazy-bvh';
import { type Hit, Raycaster } from './raycaster';
import { bakedLuxAt, coverageAt, emittedLuminanceAt, transmittanceAt } from './texels';

/** A ray passes through at most this many blended or glass surfaces. */
const MAX_LAYERS = 4;

/** At each point, shadow rays go to the brightest lights: this many, or until the rest could add only this share. */
const MAX_SHADOW_RAYS = 16;
const NEGLIGIBLE_SHARE = 0.1;

/** A ray that leaves a surface starts this share of the eye's distance away from it. */
const RAY_OFFSET = 1e-6;

interface LightSample {
  light: ResolvedLight;
  lightDir: Vec3;
  lux: number;
}

const isSeen = (hit: Hit): boolean => (hit.front || !!hit.mesh.material.doubleSided) && coverageAt(hit) > 0;

/** Reads what the CPU renderer's meter does: the luminance of a white diffuse surface, or of an emitter. */
export class Meter {
  private readonly lights: ResolvedLight[];
  private readonly enclosures: Enclosures;
  private readonly raycaster: Raycaster;

  constructor(private readonly scene: Scene) {
    this.lights = scene.lights.map(resolveLight);
    this.enclosures = new Enclosures(scene.meshes, this.lights);
    this.raycaster = new Raycaster(this.enclosures.meshes);
  }

  /** The brightest of the lit surfaces that show along a ray, or 0. */
  read(ray: Ray): number {
    let reading = 0;
    for (let layer = 0, { near } = ray; layer < MAX_LAYERS; layer++) {
      const hit = this.raycaster.cast({ ...ray, near }, isSeen);
      if (hit && hit.mesh.material.model !== 'unlit') reading = Math.max(reading, this.readSurface(ray, hit));
      if (!hit || maxComponent(transmittanceAt(hit, ray.direction)) === 0) break;
      near = hit.distance;
    }
    return reading;
  }

  private readSurface(ray: Ray, hit: Hit): number {
    const { ambient, environment, probes } = this.scene;
    const { lightmap, matrix = identity(), receiveShadows = true, layers = 1 } = hit.mesh;
    const normal = scale(transformNormal(normalMatrix(matrix), hit.normal), hit.front ? 1 : -1);
    const surface = addScaled(ray.origin, ray.direction, hit.distance);
    const position = addScaled(surface, normal, RAY_OFFSET * hit.distance);

    const samples: LightSample[] = [];
    for (const light of this.lights) {
      if (!(light.layers & layers)) continue;
      if (light.baked && (lightmap?.holdsLights || isAreaLight(light))) continue;
      if (light.type !== 'directional' && distance(light.position, position) >= light.range) continue;
      const { lightDir, attenuation, tint } = incidentLight(light, position);
      const white = isAreaLight(light)
        ? lightIlluminance(light, position, normal)
        : light.intensity * attenuation * dot(normal, lightDir);
      const lux = luminance(tint ? multiply(light.color, tint) : light.color) * white;
      if (lux > 0) samples.push({ light, lightDir, lux });
    }
    const lux = this.directLux(samples, position, receiveShadows) + (lightmap ? bakedLuxAt(hit, lightmap) : 0);
    const sky = luminance(ambient) + (environment ? luminance(environmentIrradiance(environment, normal)) : 0);
    const probed = probes && !lightmap ? luminance(sampleVolume(probes.volume, surface, normal).diffuse) : 0;
    return Math.max(lux / Math.PI + probed + ((lightmap ?? probes)?.holdsSky ? 0 : sky), emittedLuminanceAt(hit));
  }

  /** The lux that gets through. Lights that get no ray are taken to be shadowed as often as those that do. */
  private directLux(samples: LightSample[], position: ReadonlyVec, shadowed: boolean): number {
    const castsHere = ({ light }: LightSample): boolean => shadowed && light.castShadows;
    const total = (some: LightSample[]): number => some.reduce((sum, { lux }) => sum + lux, 0);
    const casting = samples.filter(castsHere).sort((a, b) => b.lux - a.lux);
    let rest = total(casting);
    let lux = total(samples.filter((sample) => !castsHere(sample)));
    let [rays, clear] = [0, 0];
    for (const sample of casting.slice(0, MAX_SHADOW_RAYS)) {
      if (rest < NEGLIGIBLE_SHARE * lux) break;
      const visibility = this.visibility(sample, position);
      lux += sample.lux * visibility;
      rest -= sample.lux;
      clear += visibility;
      rays++;
    }
    return lux + (rest * clear) / (rays || 1);
  }

  private visibility({ light, lightDir }: LightSample, origin: ReadonlyVec): number {
    const far = light.type === 'directional' ? Infinity : distance(light.position, origin) * (1 - RAY_OFFSET);
    const transmittance: Vec3 = [1, 1, 1];
    this.raycaster.cast({ origin, direction: lightDir, near: 0, far }, (hit) => {
      const { mesh } = hit;
      // The light sees the other side from this ray.
      const culled = mesh.castShadows === 'on' && hit.front && !mesh.material.doubleSided;
      if (culled || mesh.castShadows === 'off' || this.enclosures.backdrops.has(mesh)) return false;
      if (!(light.layers & (mesh.layers ?? 1))) return false;
      const shell = this.enclosures.shellOf(light);
      if (!(shell?.meshes.has(mesh) && far - hit.distance < shell.radius))
        multiply(transmittance, transmittanceAt(hit, lightDir), transmittance);
      return maxComponent(transmittance) === 0;
    });
    return 1 - light.shadowStrength * (1 - luminance(transmittance));
  }
}
