// What a recipe may hold. The published JSON Schema is made from this. Each message follows the path of the fault.

import {
  FALLOFF_CURVES,
  LIGHT_BAKE_MODES,
  LIGHT_IMPORTANCES,
  LIGHT_TYPES,
  MAX_LIGHTS,
  MESH_BAKE_MODES,
  SHADOW_CASTING,
} from '@lambent/math';
import * as v from 'valibot';
import { InputError } from '../../io/errors';

type Schema = v.GenericSchema;

const shown = (input: unknown): string => JSON.stringify(input)?.slice(0, 40) ?? 'missing';

const mustBe =
  (wanted: string) =>
  ({ input }: v.BaseIssue<unknown>): string =>
    `is ${shown(input)}, but must be ${wanted}.`;

const FLOAT32_MAX = 3.4e38;

function number(min = -FLOAT32_MAX, max = FLOAT32_MAX): Schema {
  const range = max < FLOAT32_MAX ? ` from ${min} to ${max}` : min > -FLOAT32_MAX ? ` of at least ${min}` : '';
  const message = mustBe(`a number${range}`);
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

const positive = v.pipe(v.number(mustBe('a number above 0')), v.gtValue(0, mustBe('a number above 0')));
const bits = mustBe('a mask of 32 bits, as a whole number');
const mask = v.pipe(v.number(bits), v.integer(bits), v.minValue(-(2 ** 31), bits), v.maxValue(2 ** 32 - 1, bits));
const flag = v.boolean(mustBe('true or false'));
const file = v.pipe(v.string(mustBe('the name of a file')), v.nonEmpty(mustBe('the name of a file')));

const oneOf = (values: readonly string[]): Schema => v.picklist(values, mustBe(`one of ${values.join(', ')}`));

function listOf(count: number, item: Schema, kind = 'numbers'): Schema {
  const message = mustBe(`a list of ${count} ${kind}`);
  return v.pipe(v.array(item, message), v.length(count, message));
}

/** An object whose fields each have a schema and a description. It has no others, and needs only those in `required`. */
function fields(rows: Record<string, [Schema, string]>, required: string[] = []): Schema {
  const entries = Object.entries(rows).map(([key, [schema, description]]) => {
    const described = v.pipe(schema, v.description(description));
    return [key, required.includes(key) ? described : v.exactOptional(described)];
  });
  return v.strictObject(Object.fromEntries(entries), (issue) => {
    if (issue.expected === 'never') return `is not a field. Choose from ${Object.keys(rows).join(', ')}.`;
    return issue.expected === 'Object' ? mustBe('an object')(issue) : 'is missing.';
  });
}

const vector = listOf(3, number());
const color = listOf(3, number(0));
const inRadians = mustBe('in radians, from 0 to π/2');
const cone = v.pipe(v.number(inRadians), v.minValue(0, inRadians), v.maxValue(Math.fround(Math.PI / 2), inRadians));

const LIGHT_SETTINGS: Record<string, [Schema, string]> = {
  color: [color, "A light's linear colour."],
  intensity: [number(0), 'Lux for a directional light, nits for a rect or a disk, else candela.'],
  sourceRadius: [number(0), 'The radius of a point or spot light, or the half angle in radians of a directional one.'],
  layers: [mask, 'A mask of bits. A light reaches only the meshes that share one with it.'],
};

const light = fields(
  {
    type: [oneOf(LIGHT_TYPES), 'The kind of light.'],
    name: [v.string(mustBe('text')), 'What messages and --ies call it.'],
    ...LIGHT_SETTINGS,
    position: [vector, 'Where it is.'],
    direction: [vector, 'The way it shines.'],
    up: [vector, 'Where the top of a cookie or an area light points.'],
    size: [listOf(2, positive), "An area light's width, and its height along up."],
    range: [positive, 'The distance at which it has faded to nothing.'],
    falloff: [oneOf(FALLOFF_CURVES), 'How it fades with distance.'],
    innerConeAngle: [cone, 'The half angle in radians inside which a spot is at full brightness.'],
    outerConeAngle: [cone, 'The half angle in radians outside which a spot is dark.'],
    cookie: [
      v.union([file, listOf(6, file, 'files')], mustBe('the name of an image, or a list of 6')),
      'An image to shine through or, for a point light, six cube faces.',
    ],
    cookieSize: [positive, "The width of one repeat of a directional light's cookie."],
    profile: [file, 'An IES file.'],
    castShadows: [flag, 'Whether meshes block it.'],
    shadowStrength: [number(0, 1), 'How dark its shadows are.'],
    importance: [oneOf(LIGHT_IMPORTANCES), 'Whether the forward path shades it for each pixel.'],
    bake: [oneOf(LIGHT_BAKE_MODES), 'How much of its light a bake holds.'],
  },
  ['type'],
);

export const objectSchema: Schema = fields({
  visible: [flag, 'False leaves out its meshes and lights.'],
  castShadows: [
    v.union([flag, oneOf(SHADOW_CASTING)], mustBe(`true, false or one of ${SHADOW_CASTING.join(', ')}`)),
    'Whether its meshes and lights cast shadows.',
  ],
  receiveShadows: [flag, 'Whether lights cast shadows on its meshes.'],
  ...LIGHT_SETTINGS,
  bake: [oneOf([...MESH_BAKE_MODES, ...LIGHT_BAKE_MODES]), 'How a bake treats its meshes, or its lights.'],
  texelScale: [positive, "A factor on the density of its meshes' texels."],
});

export const recipeSchema: Schema = fields({
  $schema: [v.string(mustBe('text')), 'Where an editor finds this schema.'],
  environment: [
    fields({
      image: [file, 'A panorama, or a cube from "lambent bake env". Without one, the rest applies to the studio.'],
      rotation: [number(-360, 360), 'Degrees to turn it about +Y.'],
      intensity: [number(0, 1e9), 'A factor on its light.'],
    }),
    'The light from all round.',
  ],
  sky: [number(0, 1e9), 'The radiance of a uniform white sky. 0 is darkness.'],
  lights: [
    v.pipe(v.array(light, mustBe('a list')), v.maxLength(MAX_LIGHTS, `has more than the limit of ${MAX_LIGHTS}.`)),
    "Lights to add to the scene's own.",
  ],
  sceneLights: [flag, "False leaves out the scene's own lights."],
  objects: [
    v.record(v.string(), objectSchema, mustBe('an object')),
    'Settings for nodes and their children, by name. A * stands for any text.',
  ],
});

/** A path such as `lights[0].size` or `objects["Door*"].bake`. */
export function pathText(keys: readonly unknown[]): string {
  const step = (key: unknown): string => (/^[a-z$]\w*$/i.test(String(key)) ? `.${key}` : `[${JSON.stringify(key)}]`);
  return keys.map(step).join('').replace(/^\./, '');
}

/** Throws an InputError that names the first fault by its path, which starts with `keys`. */
export function checkAgainst(schema: Schema, value: unknown, keys: readonly unknown[] = []): void {
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
  if (!issue) return;
  const path = pathText([...keys, ...(issue.path ?? []).map(({ key }) => key)]);
  throw new InputError(`${path || 'it'} ${issue.message}`);
}
