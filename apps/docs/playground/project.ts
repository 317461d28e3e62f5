// All that a bake depends on. None of it is ever changed in place: an edit makes a new project.

import { type Environment, type Light, radians, type Vec3 } from '@lambent/math';
import type { Scene } from '@lambent/scene';
import type { BakeableGltf } from '@lambent/scene/baked-gltf';
import type { Surveyor } from './survey';

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

export interface Model {
  name: string;
  /** Its scene has no bake, whatever the file holds. */
  source: BakeableGltf;
  survey: Surveyor;
  /** The site's own model, which a recipe must bring with it. */
  sample?: NamedFile;
  /** The sky that the file's bake has stored. */
  sky?: Sky;
  /** Where glowing surfaces light it, real time has this in their place until there is a bake. */
  standIn?: Environment;
}

export interface Sky {
  name: string;
  /** A factor on a panorama or, where there is none, the radiance of a uniform sky. */
  strength: number;
  /** Degrees about +Y. */
  rotation: number;
  map?: Environment;
  /** What the map was made from. A stored one has no file. */
  file?: NamedFile;
  /** The uniform light of a stored sky, which has no strength of its own. */
  ambient?: Vec3;
}

export interface Project {
  readonly model: Model;
  readonly lights: readonly Light[];
  readonly sky: Sky;
}

export interface Bake {
  project: Project;
  scene: Scene;
  /** Writes it as a GLB. A bake that came in the model's file needs none. */
  encode?(): Uint8Array;
}

export const NO_SKY: Sky = { name: 'None', strength: 0, rotation: 0 };

export function sceneOf({ model, lights, sky }: Project): Scene {
  const { map, strength, rotation } = sky;
  const uniform = map ? 0 : strength;
  return {
    ...model.source.scene,
    lights: [...lights],
    ambient: sky.ambient ?? [uniform, uniform, uniform],
    environment: map && { ...map, intensity: strength, rotation: radians(rotation) },
  };
}

/** Whether nothing but the model's own glow lights it. */
export const needsStandIn = ({ model, lights, sky }: Project): boolean =>
  !!model.standIn && lights.length === 0 && sky.strength === 0 && !sky.ambient;

/** Few digits keep a recipe short. */
export const rounded = (value: number, digits = 3): number => +value.toPrecision(digits);
