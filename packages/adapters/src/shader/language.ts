// The little that differs between GLSL and WGSL. The shaders keep to what can be turned from one to the other word by word.

export type Language = 'glsl' | 'wgsl';

export const TEXTURE_NAMES = ['lambentPage', 'lambentMaps', 'lambentProbes', 'lambentVolume'] as const;
export type TextureName = (typeof TEXTURE_NAMES)[number];

/** The functions that touch each texture: a GLSL signature, and then the expression in each language. @ is its sampler. */
const ACCESS: Record<TextureName, [signature: string, glsl: string, wgsl: string][]> = {
  lambentPage: [
    ['vec3 samplePage(vec2 uv)', 'textureLod(#, uv, 0.0).rgb', 'textureSampleLevel(#, @, uv, 0.0).rgb'],
    ['vec3 pageTexel(ivec2 at)', 'texelFetch(#, at, 0).rgb', 'textureLoad(#, at, 0).rgb'],
  ],
  lambentMaps: [
    [
      'vec4 sampleLayer(vec2 uv, int layer)',
      'textureLod(#, vec3(uv, layer), 0.0)',
      'textureSampleLevel(#, @, uv, layer, 0.0)',
    ],
    ['vec4 layerTexel(ivec2 at, int layer)', 'texelFetch(#, ivec3(at, layer), 0)', 'textureLoad(#, at, layer, 0)'],
  ],
  lambentProbes: [
    ['vec3 sampleProbes(vec2 uv)', 'textureLod(#, uv, 0.0).rgb', 'textureSampleLevel(#, @, uv, 0.0).rgb'],
  ],
  lambentVolume: [
    [
      'vec4 volumeTexel(int i)',
      'texelFetch(#, ivec2(i % ROW, i / ROW), 0)',
      'textureLoad(#, ivec2(i % ROW, i / ROW), 0)',
    ],
  ],
};

/** The functions that read a texture, which a shader knows by `name`, through `sampler`. */
export function accessorsOf(texture: TextureName, language: Language, name: string, sampler: string): string {
  return ACCESS[texture]
    .map(
      ([signature, glsl, wgsl]) =>
        `${signature} {\nreturn ${{ glsl, wgsl }[language].replace('#', name).replace('@', sampler)};\n}\n`,
    )
    .join('');
}

/** Declares a texture as Babylon.js and PlayCanvas read declarations. `unfiltered` is their WGSL type for 32-bit floats. */
export function declare(texture: TextureName, language: Language, unfiltered = 'f32'): string {
  const isArray = texture === 'lambentMaps';
  if (language === 'glsl') return `uniform highp sampler2D${isArray ? 'Array' : ''} ${texture};\n`;
  if (texture === 'lambentVolume') return `var ${texture}: texture_2d<${unfiltered}>;\n`;
  return `var ${texture}: texture_2d${isArray ? '_array' : ''}<f32>;\nvar ${texture}Sampler: sampler;\n`;
}

const TYPE = String.raw`\b(float|int|i?vec[234]|mat4|\w*BakedLight)`;

/** Turns GLSL into a language. In that GLSL, a variable outside any function starts with `global`. */
export function inLanguage(language: Language, glsl: string): string {
  if (language === 'glsl') return glsl.replaceAll('global ', '');
  const members = (list: string): string =>
    list.replace(/(\w+) (\w+);?/g, (all, type, name) => `${name}: ${type}${all.endsWith(';') ? ',' : ''}`);
  return glsl
    .replace(/(struct \w+ \{)([^}]*)\};/g, (_, head, list) => `${head}${members(list)}}`)
    .replace(
      new RegExp(String.raw`${TYPE} (\w+)\((.*)\) \{`, 'g'),
      (_, type, name, list) => `fn ${name}(${members(list)}) -> ${type} {`,
    )
    .replace(
      new RegExp(String.raw`(global )?${TYPE} (\w+)(?:\[(\d+)\])?(?= =|;)`, 'g'),
      (_, global, type, name, length) =>
        `var${global ? '<private>' : ''} ${name}: ${length ? `array<${type}, ${length}>` : type}`,
    )
    .replace(/\b(i?)vec(\d)\b/g, (_, whole, size) => `vec${size}${whole || 'f'}`)
    .replace(
      /\b(float|int|mat4|dFdx|dFdy)\b/g,
      (word) => ({ float: 'f32', int: 'i32', mat4: 'mat4x4f', dFdx: 'dpdx', dFdy: 'dpdy' })[word] as string,
    );
}

/** Replaces part of an engine's shader, and throws if that is not there. */
export function patch(
  source: string | undefined,
  expected: string | RegExp,
  replacement: string,
  engine: string,
): string {
  const found = typeof expected === 'string' ? source?.includes(expected) : source?.match(expected);
  if (!found)
    throw new Error(
      `This version of ${engine} has shaders that Lambent's adapter does not know: they lack ${expected}.`,
    );
  return (source as string).replace(expected, replacement);
}
