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
  path: string;
}

function assigned(lights: Light[], { flag, name }: Assignment): Light[] {
  const local = lights.filter(({ type }) => type === 'point' || type === 'spot');
  const named = local.filter((light) => light.name === name || String(lights.indexOf(light)) === name);
  if (named.length > 0) return named;
  const names = new Set(local.map((light) => (light.name ? `"${light.name}"` : lights.indexOf(light))));
  const choice = names.size > 0 ? `Before the = goes one of ${[...names].join(', ')}.` : 'It has none.';
  throw new Error(`--ies ${flag}: that names no point or spot light of the scene. ${choice}`);
}

/** What the flags and the recipe light scenes with. Its files are read once, however many scenes there are. */
export class Lighting {
  private environment?: EnvironmentMap;
  private readonly profiles = new Map<string, LightProfile>();
  private readonly assignments: Assignment[];
  /** Either of `--sky` and `--env` replaces both in a recipe. */
  private readonly sky?: number;
  private readonly image?: string | URL;

  constructor(
    private readonly context: Context,
    private readonly flags: LightingFlags,
    private readonly recipe: Recipe,
  ) {
    const overridden = (flags.sky ?? flags.env) !== undefined;
    this.sky = overridden ? flags.sky : recipe.sky;
    this.image = overridden ? flags.env : recipe.environment?.image;
    this.assignments = (flags.ies ?? []).map((flag) => {
      const [, name, path] = flag.match(/^(.+?)=(.+)$/s) ?? [];
      return { flag, name, path };
    });
  }

  /** Reads the files. `size` is how finely a panorama is to be prefiltered. */
  async load(options: Pick<WorkOptions, 'threads'> & { size?: number }): Promise<void> {
    const { protectInput, warn } = this.context;
    for (const { path } of this.assignments.filter((assignment) => assignment.path)) {
      await protectInput(path);
      this.profiles.set(path, await (await import('@lambent/scene/ies')).loadIes(path, { onWarning: warn }));
    }
    if (this.image === undefined) return;
    await protectInput(this.image);
    this.environment = await loadEnvironment(this.image, { ...options, onWarning: warn });
  }

  /** The scene with the lights and the sky that the user gave. That sky replaces one that a bake has stored. */
  added(scene: Scene): Scene {
    const { sky, environment } = this;
    const lights = [...scene.lights.map((light) => ({ ...light })), ...this.recipeLights(scene)];
    for (const assignment of this.assignments) {
      const profile = this.profiles.get(assignment.path);
      for (const light of assigned(lights, assignment)) Object.assign(light, { profile, intensity: 1 });
    }
    if (sky === undefined && !environment) return { ...scene, lights };
    return { ...scene, lights, environment, ambient: [sky ?? 0, sky ?? 0, sky ?? 0] };
  }

  /** Whether the studio may stand in. It does not if the user asked for a dark sky. */
  get allowsStudio(): boolean {
    return this.sky === undefined;
  }

  noteStudio(): void {
    this.context.note(
      'The scene has no lights, so it gets the default studio lighting. Pass --env or --sky to light it yourself.',
    );
  }

  /** Finishes a scene that `added` returned: gives it the studio if it is to have that, and sets its environment. */
  async finished(scene: Scene, studio?: StudioOptions & { viewDirection?: ReadonlyVec }): Promise<Scene> {
    const { envRotation, envIntensity } = this.flags;
    const own = this.recipe.environment;
    const standIn = studio && (await studioLighting(studio.viewDirection, studio));
    const lit = standIn ? { ...scene, ...standIn, lights: [...scene.lights, ...standIn.lights] } : scene;
    if (!lit.environment) {
      if ((envRotation ?? envIntensity) === undefined) return lit;
      throw new Error('--env-rotation and --env-intensity need an environment. Add --env.');
    }
    const asked = envRotation === undefined ? own?.rotation : radians(envRotation);
    // The studio is turned to suit the camera, and a stored sky as it was for the bake.
    const { rotation: given = 0, intensity } = lit.environment;
    const rotation = standIn ? given + (asked ?? 0) : (asked ?? given);
    return {
      ...lit,
      environment: { ...lit.environment, rotation, intensity: envIntensity ?? own?.intensity ?? intensity },
    };
  }

  /** A file that was baked with the recipe has its lights already. */
  private recipeLights({ meshes, lights }: Scene): Light[] {
    const placeOf = ({ type, position, direction }: Light): string => `${type} ${position} ${direction}`;
    const stored = new Set(meshes.some(({ lightmap }) => lightmap) ? lights.map(placeOf) : []);
    return this.recipe.lights.filter((light) => !stored.has(placeOf(light))).map((light) => ({ ...light }));
  }
}
