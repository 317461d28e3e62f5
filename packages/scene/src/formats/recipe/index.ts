import { type Cookie, type Light, type LightProfile, radians, resolveLight } from '@lambent/math';
import { platform } from '#platform';
import { entryOf } from '../../entry';
import { InputError, inFile } from '../../io/errors';
import { isBytes, nameOf, readSource, type Source } from '../../io/source';
import type { LoadGltfOptions } from '../gltf/document';
import type { ObjectSettings } from './objects';
import { parseJson } from './parse';
import { checkAgainst, objectSchema, recipeSchema } from './schema';

export type { ObjectSettings } from './objects';

/** How a scene is to be lit and baked. */
export interface Recipe {
  /** `image` is for `loadEnvironment`, and `rotation` is in radians. */
  environment?: { image?: URL; rotation?: number; intensity?: number };
  /** The radiance of a uniform white sky. */
  sky?: number;
  /** Lights to add to the scene's own, with their cookies and profiles read. */
  lights: Light[];
  /** False leaves out the scene's own lights, so that `lights` has all that there are. */
  sceneLights?: boolean;
  /** For the option of `loadGltf` of the same name. */
  objects: Record<string, ObjectSettings>;
}

/** The options of `loadRecipe`, which mean what those of `loadGltf` do. */
export type LoadRecipeOptions = Pick<LoadGltfOptions, 'allowedFolders' | 'onRead' | 'onWarning'>;

interface RecipeJson extends Partial<Pick<Recipe, 'sky' | 'sceneLights' | 'objects'>> {
  environment?: { image?: string; rotation?: number; intensity?: number };
  lights?: (Omit<Light, 'cookie' | 'profile'> & { cookie?: string | string[]; profile?: string })[];
}

const RECIPE_FILE = { maxBytes: 2 ** 24 };

const naming = <Result>(name: string, work: Promise<Result>): Promise<Result> =>
  work.catch((cause) => Promise.reject(inFile(name, cause)));

async function readRecipe(source: Source, options: LoadRecipeOptions): Promise<Recipe> {
  const json = parseJson(await readSource(source, RECIPE_FILE)) as RecipeJson;
  checkAgainst(recipeSchema, json);
  const { environment, sky, sceneLights, objects = {} } = json;
  // Valibot's record passes over names such as "constructor".
  for (const [pattern, settings] of Object.entries(objects)) checkAgainst(objectSchema, settings, ['objects', pattern]);

  async function locate(name: string): Promise<URL> {
    if (isBytes(source)) throw new InputError('a recipe that names files must be loaded by its path or URL.');
    const owner = platform.locate(source);
    // A name is a path, in which only the slashes mean anything, and a drive letter starts from the root.
    const path = name.replace(/^[a-z]:[\\/]/i, '/$&').split(/[\\/]/);
    const url = new URL(path.map((part) => part.replace(/[%#?]/g, encodeURIComponent)).join('/'), owner);
    await platform.checkAccess(url, owner, options.allowedFolders ?? [], 'recipe');
    options.onRead?.(url);
    return url;
  }
  const readCookie = async (names: string[]): Promise<Cookie> => {
    const files = await Promise.all(names.map(async (name) => readSource(await locate(name))));
    return (await import('../cookie')).cookieFromFiles(files);
  };
  const readProfile = async (name: string): Promise<LightProfile> =>
    (await import('../ies')).loadIes(await locate(name), { onWarning: options.onWarning });

  const [cookies, profiles] = [new Map<string, Promise<Cookie>>(), new Map<string, Promise<LightProfile>>()];
  const lights: Light[] = [];
  for (const [index, { cookie, profile, ...fields }] of (json.lights ?? []).entries()) {
    const light: Light = fields;
    const at = (field: string, name: unknown): string => `lights[${index}].${field} ${JSON.stringify(name)}`;
    if (cookie)
      light.cookie = await naming(
        at('cookie', cookie),
        entryOf(cookies, String(cookie), () => readCookie([cookie].flat())),
      );
    if (profile)
      light.profile = await naming(
        at('profile', profile),
        entryOf(profiles, profile, () => readProfile(profile)),
      );
    resolveLight({ ...light, name: undefined }, index);
    lights.push(light);
  }
  const rest = { sky, lights, sceneLights, objects };
  if (!environment) return rest;
  const { image, rotation, intensity } = environment;
  const url =
    image === undefined ? undefined : await naming(`environment.image ${JSON.stringify(image)}`, locate(image));
  return { environment: { image: url, rotation: rotation && radians(rotation), intensity }, ...rest };
}

/** Reads a recipe, and the cookies and profiles that it names. An InputError names the file, and a fault by its path there. */
export function loadRecipe(source: Source, options: LoadRecipeOptions = {}): Promise<Recipe> {
  return naming(nameOf(source, 'the recipe'), readRecipe(source, options));
}
