// Writes names, choices and records as GLSL.

import type { MapQuantity, ShadingModel } from '@lambent/math';
import { MATERIAL_FACTORS, type UniformBlock } from '../layout';

/** Turns `alphaMode` into `ALPHA_MODE`, and `half-lambert` into `HALF_LAMBERT`. */
export const macroName = (name: string): string => name.replace(/[A-Z]/g, '_$&').replaceAll('-', '_').toUpperCase();

export function defineAll(values: Record<string, string | number>, prefix = ''): string {
  return Object.entries(values)
    .map(([name, value]) => `#define ${prefix}${name} ${value}\n`)
    .join('');
}

/** Defines each name whose value is truthy, for `#ifdef`. */
export function defineFlags(flags: Record<string, unknown>): string {
  return Object.keys(flags)
    .map((name) => (flags[name] ? `#define ${name}\n` : ''))
    .join('');
}

/** Numbers the choices from 0, as MODEL_GLTF, MODEL_URP and so on for the name `model`. */
export function defineEnum(name: string, choices: readonly string[]): string {
  return defineAll(
    Object.fromEntries(choices.map((choice, index) => [macroName(choice), index])),
    `${macroName(name)}_`,
  );
}

/** What only maps hold, with its type. */
export const MAP_QUANTITIES: Record<string, string> = {
  smoothness: 'float',
  occlusion: 'float',
  iridescenceThickness: 'float',
  normal: 'vec3',
  clearcoatNormal: 'vec3',
  anisotropyDirection: 'vec3',
} satisfies Record<MapQuantity, string>;

/** A material's numbers and colours at one point. What only maps hold is 1 where there is none. */
export function declareInputs(): string {
  const fields = [...MATERIAL_FACTORS, ...Object.entries(MAP_QUANTITIES)];
  return `struct MaterialInputs {${fields.map(([name, type]) => `${type} ${name};`).join('')}};\n`;
}

export function declareBlock({ name, instance, members }: UniformBlock): string {
  const declarations = Object.entries(members).map(([member, type]) => `${type} ${member};`);
  return `layout(std140) uniform ${name} {${declarations.join('')}} ${instance};\n`;
}

/** Declares `modelLobes`, which chooses among only these models, so that a program carries no other. */
export function declareModelLobes(models: readonly ShadingModel[]): string {
  const cases = models
    .filter((model) => model !== 'unlit')
    .map((model, index, lit) => {
      const call = `return ${model.replace(/-(.)/, (_, letter) => letter.toUpperCase())}Lobes(s, l);`;
      return index < lit.length - 1 ? `if (model == MODEL_${macroName(model)}) ${call}` : call;
    });
  return `vec3 modelLobes(int model, Surface s, vec3 l) {\n${cases.join('\n') || 'return vec3(0.0);'}\n}\n`;
}
