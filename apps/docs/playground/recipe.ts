// A project as a recipe, with the files that it names and the commands that repeat the work.

import { degrees, type Light, type LightProfile, mix } from '@lambent/math';
import { encodeCookie } from '@lambent/scene/table';
import { strToU8, zipSync } from 'fflate';
import { type NamedFile, type Project, rounded } from './project';
import { QUALITIES, type Workbench } from './workbench';

/** The start of the name of each file that is made from a model. It is safe in a path and in a shell. */
export function stemOf({ model }: Project): string {
  const stem = model.name
    .replace(/(-lit)?\.\w+$/, '')
    .normalize()
    .replace(/[^\p{L}\p{N}_]+/gu, '-');
  return stem.replace(/^-|-$/g, '').slice(0, 60) || 'model';
}

/** A bake may not be written over its own model. */
export function bakedName(project: Project): string {
  const name = `${stemOf(project)}-lit.glb`;
  return name.toLowerCase() === project.model.name.toLowerCase() ? `${stemOf(project)}-relit.glb` : name;
}

/** Double quotes suit every shell, but only single ones keep a POSIX shell from reading what is between them. */
function quoted(name: string): string {
  const path = name.replace(/^-/, './-');
  if (/^[\w./-]+$/.test(path)) return path;
  return /^[\p{L}\p{M}\p{N} _./()-]+$/u.test(path) ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}

export function commandsOf({ current: project, eye, view, settings, exposure, tracedExposure }: Workbench): string[] {
  const input = `${quoted(project.model.name)} --recipe ${stemOf(project)}.json`;
  const { size, samples } = QUALITIES[settings.quality];
  const point = (values: number[] = []): string => values.map((value) => +value.toPrecision(7)).join();
  // With no reading of the tracer's to go by, the command takes its own.
  const stops = tracedExposure.value ?? (settings.compensation === 0 ? undefined : exposure.value);
  const picture = [
    `--mode traced --size ${settings.pictureWidth}x${Math.max(Math.round(settings.pictureWidth / settings.aspectRatio), 1)}`,
    `--from ${point(eye.position)} --to ${point(view.value?.target)} --fov ${rounded(degrees(eye.fovY), 5)}`,
    ...(settings.model ? [`--model ${settings.model}`] : []),
    ...(stops === undefined ? [] : [`--exposure ${+stops.toFixed(2)}`]),
  ];
  return [
    `npx lambent bake lightmap ${input} --size ${size} --samples ${samples} -o ${bakedName(project)}`,
    `npx lambent render ${input} ${picture.join(' ')} -o ${stemOf(project)}-traced.png`,
  ];
}

/** A profile's own grid as an LM-63 file of type C. A model may hold a profile that is in no file. */
function iesOf({ width, height, firstAngle, lastAngle, data }: LightProfile): Uint8Array {
  const steps = (count: number, from: number, to: number): number[] =>
    Array.from({ length: count }, (_, i) => +mix(from, to, i / (count - 1 || 1)).toFixed(4));
  const [polar, planes] = [steps(height, degrees(firstAngle), degrees(lastAngle)), steps(width, 0, 360)];
  const candela = planes.map((_, x) => polar.map((_, y) => rounded(data[y * width + x], 7)));
  const lines = [[1, -1, 1, height, width, 1, 2, 0, 0, 0], [1, 1, 0], polar, planes, ...candela];
  return strToU8(`IESNA:LM-63-2002\r\nTILT=NONE\r\n${lines.map((line) => line.join(' ')).join('\r\n')}\r\n`);
}

/** The recipe's JSON, and the files that it names. */
function recipeOf(project: Project): [json: object, files: Map<string, Uint8Array>] {
  const { model, lights, sky } = project;
  const [names, files] = [new Map<object, string>(), new Map<string, Uint8Array>()];
  const fileOf = (source: object, extension: string, encode: () => Uint8Array): string => {
    const name = names.get(source) ?? `${stemOf(project)}-${names.size + 1}.${extension}`;
    if (!names.has(source)) files.set(name, encode());
    names.set(source, name);
    return name;
  };
  const describe = ({ profile, cookie, range, ...light }: Light): object => {
    if (typeof light.falloff === 'object')
      throw new Error(`A recipe cannot hold the falloff table of the light "${light.name}".`);
    return {
      ...light,
      range: range === Infinity ? undefined : range,
      profile: profile && fileOf(profile, 'ies', () => iesOf(profile)),
      cookie: cookie && fileOf(cookie, 'exr', () => encodeCookie(cookie, 'exr')),
    };
  };

  const { scene, addedLights } = model.source;
  // A bake's command would drop the lights that an earlier one added, so those count as changed.
  const keepsOwn = addedLights.length === 0 && scene.lights.every((light) => lights.includes(light));
  const { file, map, strength, rotation } = sky;
  const image = file && fileOf(file, file.name.replace(/.*\./s, '').toLowerCase(), () => file.bytes);
  const json = {
    ...(map ? { environment: { image, rotation, intensity: strength } } : !sky.ambient && { sky: strength }),
    ...(!keepsOwn && { sceneLights: false }),
    lights: lights.filter((light) => !keepsOwn || !scene.lights.includes(light)).map(describe),
  };
  if (model.sample) files.set(model.sample.name, model.sample.bytes);
  return [json, files];
}

/** The recipe alone or, if it needs other files, an archive of them all. */
export function recipeFile(bench: Workbench): NamedFile {
  const [json, files] = recipeOf(bench.current);
  const header = ["Put this in the model's folder, and run either command there.", ...commandsOf(bench)];
  const comment = header.flatMap((text) => text.split(/[\r\n\u2028\u2029]/)).map((line) => `// ${line}\n`);
  // A list of numbers is easier to read on one line.
  const body = JSON.stringify(json, null, 2).replace(/\[\n[-+\de.,\s]+\]/g, (list) =>
    JSON.stringify(JSON.parse(list)).replaceAll(',', ', '),
  );
  const stem = stemOf(bench.current);
  const recipe = { name: `${stem}.json`, bytes: strToU8(`${comment.join('')}${body}\n`) };
  if (files.size === 0) return recipe;
  return {
    name: `${stem}-recipe.zip`,
    bytes: zipSync({ [recipe.name]: recipe.bytes, ...Object.fromEntries(files) }, { level: 1 }),
  };
}
