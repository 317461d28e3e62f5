// How the commands light a scene, from their flags and their recipe.

import { loadEnvironment, type StudioOptions, studioLighting, type WorkOptions } from '@lambent/bake';
import { type EnvironmentMap, type Light, type LightProfile, type ReadonlyVec, radians } from '@lambent/math';
import type { Scene } from '@lambent/scene';
import type { Recipe } from '@lambent/scene/recipe';
import { type Command, Option } from 'commander';
import { numberBetween, repeatable } from './flags';
import type { Context } from './runner';

export interface LightingFlags {
  sky?: number;
  env?: string;
  envRotation?: number;
  envIntensity?: number;
  ies?: string[];
}

export function addLighting(command: Command): Command {
  const sky = new Option('--sky <radiance>', 'light it with a uniform white sky; 0 is darkness');
  return command
    .addOption(sky.argParser(numberBetween(0, 1e9)).conflicts('env'))
    .option('--env <image>', 'light it with a panorama, or a cube from "bake env"')
    .option('--env-rotation <degrees>', 'turn the environment about +Y', numberBetween(-360, 360))
    .option('--env-intensity <factor>', "scale the environment's light", numberBetween(0, 1e9))
    .option('--ies <light=file>', "give a light, by name or number, a luminaire's candela (repeatable)", repeatable);
}

interface Assignment {
  flag: string;
  name: string;
  profile?: LightProfile;
}

/** What the flags and the recipe light scenes with, once their files are read. It is plain data, and names no file to read. */
export interface LightingData extends Pick<LightingFlags, 'sky' | 'envRotation' | 'envIntensity'> {
  environment?: EnvironmentMap;
  assignments: Assignment[];
  recipe: Pick<Recipe, 'lights' | 'sceneLights'> & { rotation?: number; intensity?: number };
}

export const STUDIO_NOTE =
  'The scene has no lights, so it gets the default studio lighting. Pass --env or --sky to light it yourself.';

function assigned(lights: Light[], { flag, name }: Assignment): Light[] {
  const local = lights.filter(({ type }) => type === 'point' || type === 'spot');
  const named = local.filter((light) => light.name === name || String(lights.indexOf(light)) === name);
  if (named.length > 0) return named;
  const names = new Set(local.map((light) => (light.name ? `"${light.name}"` : lights.indexOf(light))));
  const choice = names.size > 0 ? `Before the = goes one of ${[...names].join(', ')}.` : 'It has none.';
  throw new Error(`--ies ${flag}: that names no point or spot light of the scene. ${choice}`);
}

/** Reads the files once, however many scenes there are. `size` is how finely a panorama is to be prefiltered. */
export async function loadLighting(
  { protectInput, warn }: Context,
  flags: LightingFlags,
  recipe: Recipe,
  options: Pick<WorkOptions, 'threads'> & { size?: number },
): Promise<Lighting> {
  const profiles = new Map<string, LightProfile>();
  const assignments: Assignment[] = [];
  for (const flag of flags.ies ?? []) {
    const [, name, path] = flag.match(/^(.+?)=(.+)$/s) ?? [];
    if (path && !profiles.has(path)) {
      await protectInput(path);
      profiles.set(path, await (await import('@lambent/scene/ies')).loadIes(path, { onWarning: warn }));
    }
    assignments.push({ flag, name, profile: profiles.get(path) });
  }
  // Either of --sky and --env replaces both in a recipe.
  const overridden = (flags.sky ?? flags.env) !== undefined;
  const image = overridden ? flags.env : recipe.environment?.image;
  if (image !== undefined) await protectInput(image);
  return new Lighting({
    sky: overridden ? flags.sky : recipe.sky,
    environment: image === undefined ? undefined : await loadEnvironment(image, { ...options, onWarning: warn }),
    envRotation: flags.envRotation,
    envIntensity: flags.envIntensity,
    assignments,
    recipe: {
      lights: recipe.lights,
      sceneLights: recipe.sceneLights,
      rotation: recipe.environment?.rotation,
      intensity: recipe.environment?.intensity,
    },
  });
}

export class Lighting {
  constructor(readonly data: LightingData) {}

  /** The scene with the lights and the sky that the user gave. That sky replaces one that a bake has stored. */
  added(scene: Scene): Scene {
    const { sky, environment, assignments } = this.data;
    const lights = this.withRecipeLights(scene).map((light) => ({ ...light }));
    for (const assignment of assignments) {
      const { profile } = assignment;
      for (const light of assigned(lights, assignment)) Object.assign(light, { profile, intensity: 1 });
    }
    if (sky === undefined && !environment) return { ...scene, lights };
    return { ...scene, lights, environment, ambient: [sky ?? 0, sky ?? 0, sky ?? 0] };
  }

  /** Whether the studio may stand in. It does not if the user asked for a dark sky. */
  get allowsStudio(): boolean {
    return this.data.sky === undefined;
  }

  /** Finishes a scene that `added` returned: gives it the studio if it is to have that, and sets its environment. */
  async finished(scene: Scene, studio?: StudioOptions & { viewDirection?: ReadonlyVec }): Promise<Scene> {
    const { envRotation, envIntensity, recipe: own } = this.data;
    const standIn = studio && (await studioLighting(studio.viewDirection, studio));
    const lit = standIn ? { ...scene, ...standIn, lights: [...scene.lights, ...standIn.lights] } : scene;
    if (!lit.environment) {
      if ((envRotation ?? envIntensity) === undefined) return lit;
      throw new Error('--env-rotation and --env-intensity need an environment. Add --env.');
    }
    const asked = envRotation === undefined ? own.rotation : radians(envRotation);
    // The studio is turned to suit the camera, and a stored sky as it was for the bake.
    const { rotation: given = 0, intensity } = lit.environment;
    const rotation = standIn ? given + (asked ?? 0) : (asked ?? given);
    return {
      ...lit,
      environment: { ...lit.environment, rotation, intensity: envIntensity ?? own.intensity ?? intensity },
    };
  }

  /** A file that was baked with the recipe has its lights already, and knows which of them its lightmap holds. */
  private withRecipeLights({ meshes, lights }: Scene): Light[] {
    const { lights: given, sceneLights = true } = this.data.recipe;
    const placeOf = ({ type, position, direction }: Light): string => `${type} ${position} ${direction}`;
    const stored = new Map(
      meshes.some(({ lightmap }) => lightmap) ? lights.map((light) => [placeOf(light), light]) : [],
    );
    if (sceneLights) return [...lights, ...given.filter((light) => !stored.has(placeOf(light)))];
    return given.map((light) => {
      const { baked, shadowMaskChannel } = stored.get(placeOf(light)) ?? {};
      return baked ? { ...light, baked, shadowMaskChannel } : light;
    });
  }
}
