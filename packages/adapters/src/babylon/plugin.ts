// Shows a bake in Babylon.js's PBR materials, by adding to their GLSL or WGSL.

import { ShaderStore } from '@babylonjs/core/Engines/shaderStore.js';
import type { Material } from '@babylonjs/core/Materials/material.js';
import type { MaterialDefines } from '@babylonjs/core/Materials/materialDefines.js';
import { MaterialPluginBase } from '@babylonjs/core/Materials/materialPluginBase.js';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import type { UniformBuffer } from '@babylonjs/core/Materials/uniformBuffer.js';
import type { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { RegisterClass } from '@babylonjs/core/Misc/typeStore.js';
import type { Surface } from '../bake';
import { declare, inLanguage, type Language, patch, TEXTURE_NAMES } from '../shader/language';

const NAME = 'LambentLightmap';

/** The attribute that has the offset of each thin instance. */
export const OFFSET = 'lambentInstanceOffset';

/** The UVs of backs are loaded as this set, which is the last that Babylon.js has. */
export const BACK_SET = 5;

const WGSL = 1;

/** A hemispheric, an area or a clustered light has no direction of its own to be known by. */
const BEGIN_LIGHT = `$0
#if defined(HEMILIGHT$1) || defined(AREALIGHT$1) || defined(CLUSTLIGHT$1)
isPunctual = 0.0;
#else
isPunctual = 1.0;
#endif
`;

const END_LIGHT = `if (isPunctual > 0.0) {
vec3 factors = lambent_lightFactors(preInfo.L);
shadow *= factors.y;
info.diffuse *= factors.x;
}
$0`;

const indirect = ({ holdsSky, mirrorsSky }: Surface<unknown>['shading']): string => `
#ifdef UNLIT
finalDiffuse *= PI * baked.rgb;
#else
vec3 bakedDiffuse = baked.rgb * surfaceAlbedo * mix(aoOut.ambientOcclusionColor, vec3(1.0), baked.a);
vec3 bakedRadiance = lambent_mirror(reflect(-viewDirectionW, normalW), roughness) * colorSpecularEnvironmentReflectance * aoOut.ambientOcclusionColor;
#if defined(ENVIRONMENTBRDF) && defined(RADIANCEOCCLUSION) && !defined(BENTNORMAL) && !defined(REFLECTIONMAP_SKYBOX)
bakedRadiance /= max(seo, 1e-4);
#endif
#ifndef LEGACY_SPECULAR_ENERGY_CONSERVATION
bakedDiffuse *= 1.0 - baseSpecularEnvironmentReflectance;
#ifdef SS_REFRACTION
bakedDiffuse *= subSurfaceOut.refractionOpacity;
#endif
#endif
#if defined(ENVIRONMENTBRDF) && defined(MS_BRDF_ENERGY_CONSERVATION)
bakedRadiance *= coloredEnergyConservationFactor;
#endif
#ifdef CLEARCOAT
bakedDiffuse *= clearcoatOut.conservationFactor;
bakedRadiance += lambent_mirror(reflect(-viewDirectionW, clearcoatOut.clearCoatNormalW), clearcoatOut.clearCoatRoughness) * (1.0 - clearcoatOut.conservationFactor);
#endif
finalDiffuse += bakedDiffuse + bakedRadiance;
#ifdef REFLECTION
finalIrradiance *= ${+!holdsSky}.0;
finalRadianceScaled *= ${+!mirrorsSky}.0;
#ifdef CLEARCOAT
clearcoatOut.finalClearCoatRadianceScaled *= ${+!mirrorsSky}.0;
#endif
#endif
#endif
`;

/** Babylon.js passes over a place that it cannot find, so they are looked for here, once it has loaded its shaders. */
function checkShaders(language: number): void {
  const { pbrPixelShader, pbrVertexShader } = ShaderStore.GetShadersStore(language);
  if (!pbrPixelShader || !pbrVertexShader) return;
  const { lightFragment } = ShaderStore.GetIncludesShadersStore(language);
  const expected = [
    ...['DEFINITIONS', 'MAIN_END'].map((place) => [pbrVertexShader, `CUSTOM_VERTEX_${place}`]),
    ...['DEFINITIONS', 'BEFORE_LIGHTS', 'BEFORE_FINALCOLORCOMPOSITION'].map((place) => [
      pbrPixelShader,
      `CUSTOM_FRAGMENT_${place}`,
    ]),
    ...['CUSTOM_LIGHT{X}_COLOR', 'aggShadow+=shadow;'].map((text) => [lightFragment, text]),
  ];
  for (const [source, text] of expected) patch(source, text, '', 'Babylon.js');
}

/** What lights a material. `fromWorld` gives the matrix from the world to the file's own space. */
export interface Shown extends Surface<BaseTexture> {
  fromWorld(): Matrix;
}

class BakePlugin extends MaterialPluginBase {
  declare shown?: Shown;

  constructor(material: Material) {
    super(material, NAME, 200, { LAMBENT_SHADING: 0 }, true, true);
  }

  override getClassName(): string {
    return NAME;
  }

  override isCompatible(): boolean {
    return true;
  }

  override copyTo(plugin: BakePlugin): void {
    super.copyTo(plugin);
    plugin.shown = this.shown;
  }

  override prepareDefinesBeforeAttributes(defines: MaterialDefines): void {
    const { shading, lightmap } = this.shown ?? {};
    // Shaders are cached by their defines, so this differs wherever the code does.
    const variant = lightmap ? 4 * lightmap.texCoord + 2 * +!lightmap.twoSided + +!lightmap.offsetAttribute : 0;
    defines.LAMBENT_SHADING = 64 * (shading?.id ?? 0) + variant;
    defines._needUVs ||= Boolean(lightmap);
  }

  override getAttributes(attributes: string[]): void {
    if (this.shown?.lightmap?.offsetAttribute) attributes.push(OFFSET);
  }

  override getSamplers(samplers: string[]): void {
    samplers.push(...TEXTURE_NAMES);
  }

  override getUniforms(): ReturnType<MaterialPluginBase['getUniforms']> {
    const ubo = [
      { name: 'lambentFromWorld', size: 16, type: 'mat4' },
      { name: 'lambentOffset', size: 2, type: 'vec2' },
    ];
    return { ubo, vertex: 'uniform vec2 lambentOffset;', fragment: 'uniform mat4 lambentFromWorld;' };
  }

  override isReadyForSubMesh(): boolean {
    return this.shown?.shading.textures.every(([, texture]) => texture.isReady()) ?? true;
  }

  override bindForSubMesh(uniforms: UniformBuffer): void {
    if (!this.shown) return;
    const { shading, lightmap: { offset: [u, v] = [0, 0] } = {}, fromWorld } = this.shown;
    uniforms.updateMatrix('lambentFromWorld', fromWorld().clone());
    uniforms.updateFloat2('lambentOffset', u, v);
    for (const [name, texture] of shading.textures) uniforms.setTexture(name, texture);
  }

  override getCustomCode(stage: string, given = 0): Record<string, string> {
    checkShaders(given);
    const language: Language = given === WGSL ? 'wgsl' : 'glsl';
    const code = stage === 'vertex' ? this.vertexCode(language) : this.fragmentCode(language);
    // The places are asked for once, before there is anything to show.
    return this.shown ? code : Object.fromEntries(Object.keys(code).map((place) => [place, '']));
  }

  private vertexCode(language: Language): Record<string, string> {
    const { texCoord, twoSided, offsetAttribute } = this.shown?.lightmap ?? {};
    const [input, output, uniform] =
      language === 'wgsl' ? ['vertexInputs.', 'vertexOutputs.', 'uniforms.'] : ['', '', ''];
    const [front, back] = [texCoord, twoSided ? BACK_SET : texCoord].map((set) => `${input}uv${set ? set + 1 : ''}`);
    const offset = offsetAttribute ? input + OFFSET : `${uniform}lambentOffset`;
    const uvs = texCoord === undefined ? 'vec4(0.0)' : `vec4(${front}, ${back}) + ${offset}.xyxy`;
    return {
      CUSTOM_VERTEX_DEFINITIONS:
        varying(language) +
        (offsetAttribute ? `attribute ${language === 'wgsl' ? `${OFFSET}: vec2f` : `vec2 ${OFFSET}`};` : ''),
      CUSTOM_VERTEX_MAIN_END: inLanguage(language, `${output}lambentUvs = ${uvs};`),
    };
  }

  private fragmentCode(language: Language): Record<string, string> {
    const { shading } = this.shown ?? {};
    const [input, uniform, isFront] =
      language === 'wgsl' ? ['fragmentInputs.', 'uniforms.', 'fragmentInputs.frontFacing'] : ['', '', 'gl_FrontFacing'];
    const uv = `mix(${input}lambentUvs.zw, ${input}lambentUvs.xy, float(${isFront}))`;
    const gather = `vec4 baked = lambent_gather(${uniform}lambentFromWorld, ${input}vPositionW, geometricNormalW, normalW, ${uv});\nfloat isPunctual = 0.0;`;
    const textures = shading?.textures.map(([name]) => declare(name, language)).join('');
    return {
      CUSTOM_FRAGMENT_DEFINITIONS: varying(language) + textures + shading?.library(language),
      CUSTOM_FRAGMENT_BEFORE_LIGHTS: inLanguage(language, gather),
      '!#define CUSTOM_LIGHT(\\d+)_COLOR': BEGIN_LIGHT,
      '!aggShadow\\+=shadow;': inLanguage(language, END_LIGHT),
      CUSTOM_FRAGMENT_BEFORE_FINALCOLORCOMPOSITION: shading ? inLanguage(language, indirect(shading)) : '',
    };
  }
}

const varying = (language: Language): string =>
  `varying ${language === 'wgsl' ? 'lambentUvs: vec4f' : 'vec4 lambentUvs'};\n`;

export const isShown = (material: Material): boolean => Boolean(material.pluginManager?.getPlugin(NAME));

export function show(material: Material, shown: Shown): void {
  // A material that is cloned makes its plugins by this name.
  RegisterClass(`BABYLON.${NAME}`, BakePlugin);
  const plugin = material.pluginManager?.getPlugin<BakePlugin>(NAME) ?? new BakePlugin(material);
  plugin.shown = shown;
  plugin.markAllDefinesAsDirty();
}
