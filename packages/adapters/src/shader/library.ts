// Writes the functions that light one kind of surface. All that is fixed for a bake is written into them as numbers.

import source from 'virtual:baked-glsl';
import { VOLUME_ROW } from '@lambent/scene/internal';
import type { FileLight } from '../lights';
import { accessorsOf, inLanguage, type Language, type TextureName } from './language';

/** Names in the shaders, with their values. A list is a vector, and true is a macro that is only defined. */
export type Constants = Record<string, number | readonly number[] | string | true>;

/** Gives the name of a texture in a shader, and that of its sampler. */
export type Namer = (texture: TextureName) => [name: string, sampler: string];

/** A file's numbers go into a shader as numbers, whatever it has put in their place. */
export function literal(value: number | readonly number[]): string {
  if (Array.isArray(value)) return `vec${value.length}(${value.map((own) => literal(Number(own)))})`;
  if (!Number.isFinite(Math.fround(value as number)))
    throw new RangeError('The baked file has a number that is not finite.');
  return `(${(value as number).toExponential(8)})`;
}

/** Keeps the lines that the #ifdefs choose. */
function preprocess(text: string, constants: Constants): string {
  const open: boolean[] = [];
  return text
    .split('\n')
    .filter((line) => {
      const [directive, name] = line.split(' ');
      if (directive === '#ifdef') open.push(name in constants);
      else if (directive === '#else') open.push(!open.pop());
      else if (directive === '#endif') open.pop();
      return line[0] !== '#' && open.every(Boolean);
    })
    .join('\n');
}

export function matchLights(lights: readonly FileLight[], holdsLights: boolean): string {
  const matchOf = ({ place, baked, channel }: FileLight): string =>
    `found = matchLight(found, way, ${literal(place)}, ${literal([0, 1, 2, 3].map((own) => +(baked && own === channel)))}, ${literal(+!(baked && holdsLights))});\n`;
  return lights.map(matchOf).join('');
}

/** Every name that it declares starts with `lambent_`, so that none meets an engine's own. */
export function library(
  constants: Constants,
  textures: readonly TextureName[],
  language: Language,
  nameOf: Namer,
): string {
  const accessors = textures.map((texture) =>
    accessorsOf(texture, language, ...nameOf(texture)).replaceAll('ROW', String(VOLUME_ROW)),
  );
  const text =
    accessors.join('') +
    preprocess(source, constants).replace(/\b(probes\.)?\w+/g, (word) => {
      const value = Object.hasOwn(constants, word) ? constants[word] : word;
      return typeof value === 'string' ? value : literal(value as number);
    });
  const declared = new Set(
    [...text.matchAll(/^(?:global \w+ (\w+)|\w+ (\w+)(?:\(.*\))? \{)/gm)].map(([, variable, name]) => variable ?? name),
  );
  return inLanguage(
    language,
    text.replace(/(?<![.\w])\w+/g, (word) => (declared.has(word) ? `lambent_${word}` : word)),
  );
}
