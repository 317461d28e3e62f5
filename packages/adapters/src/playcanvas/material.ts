// Shows a bake in PlayCanvas's StandardMaterial, by replacing some of its shader chunks.

import { type GraphicsDevice, ShaderChunks, type StandardMaterial, type Texture } from 'playcanvas';
import type { Surface } from '../bake';
import { declare, inLanguage, type Language, patch } from '../shader/language';

/** The UVs of backs are loaded as this set. The later ones have the locations of instances' matrices. */
export const BACK_SET = 5;

/** The semantic of the attribute that has the offset of each instance. */
export const OFFSET_SEMANTIC = 'ATTR13';

const MARK = 'LAMBENT_BAKE';

/** It is called for every light, and its result weighs all of that light. PlayCanvas falls off as 1 / (d² + 1). */
const LAMBERT = `global float lambentDiffuseFactor;
float getLightDiffuse(vec3 worldNormal, vec3 viewDir, vec3 lightDirNorm) {
vec3 factors = lambent_lightFactors(-lightDirNorm);
lambentDiffuseFactor = factors.x;
return max(dot(worldNormal, -lightDirNorm), 0.0) * factors.y * (1.0 + min(factors.z * 1e4, 1.0) / max(factors.z, 1e-4));
}
`;

/** The weights of a reflection are Karis's fit to the split sum, with Fdez-Agüera's multiple scattering. */
const INDIRECT = `
vec3 reflected = vec3(0.0);
float bakedOcclusion = 1.0;
#ifdef LIT_AO
bakedOcclusion = litArgs_ao;
#endif
#ifdef LIT_SPECULAR
vec4 fit = (1.0 - litArgs_gloss) * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
vec2 dfg = vec2(-1.04, 1.04) * (min(fit.x * fit.x, exp2(-9.28 * max(dot(dViewDirW, litArgs_worldNormal), 0.0))) * fit.x + fit.y) + fit.zw;
reflected = (litArgs_specularity * dfg.x + dfg.y) * (1.0 + litArgs_specularity * (1.0 / (dfg.x + dfg.y) - 1.0));
dSpecularLight += reflected * bakedOcclusion * lambent_mirror(reflect(-dViewDirW, litArgs_worldNormal), 1.0 - litArgs_gloss);
#endif
#ifdef LIT_CLEARCOAT
ccFresnel = 0.04 + 0.96 * pow(1.0 - clamp(dot(dViewDirW, litArgs_clearcoat_worldNormal), 0.0, 1.0), 5.0);
ccReflection += ccFresnel * lambent_mirror(reflect(-dViewDirW, litArgs_clearcoat_worldNormal), 1.0 - litArgs_clearcoat_gloss);
#endif
#ifdef LIT_REFRACTION
reflected = mix(reflected, vec3(1.0), litArgs_transmission);
#endif
dDiffuseLight += baked.rgb * (1.0 - reflected) * mix(bakedOcclusion, 1.0, baked.a);
`;

/** An unlit material's colour is its emission, which a lightmap multiplies. */
const UNLIT = 'litArgs_emission *= 3.14159265 * baked.rgb;\n';

function vertexChunks(
  language: Language,
  { texCoord, twoSided, offsetAttribute }: NonNullable<Surface<Texture>['lightmap']>,
): Record<string, string> {
  const [output, uniform] = language === 'wgsl' ? ['output.', 'uniform.'] : ['', ''];
  const [front, back] = [texCoord, twoSided ? BACK_SET : texCoord].map((set) => `vertex_texCoord${set}`);
  const declared = [
    `#ifndef UV${texCoord}\n${variable(language, 'attribute', 'vec2', front)}#endif\n`,
    twoSided ? variable(language, 'attribute', 'vec2', back) : '',
    variable(language, offsetAttribute ? 'attribute' : 'uniform', 'vec2', 'lambentOffset'),
    variable(language, 'varying', 'vec4', 'lambentUvs'),
  ];
  return {
    litUserDeclarationVS: declared.join(''),
    litUserMainEndVS: inLanguage(
      language,
      `${output}lambentUvs = vec4(${front}, ${back}) + ${offsetAttribute ? '' : uniform}lambentOffset.xyxy;`,
    ),
  };
}

function variable(language: Language, kind: string, type: string, name: string): string {
  return language === 'wgsl' ? `${kind} ${name}: ${inLanguage(language, type)};\n` : `${kind} ${type} ${name};\n`;
}

function chunksOf(
  material: StandardMaterial,
  device: GraphicsDevice,
  { shading, lightmap }: Surface<Texture>,
): Record<string, string> {
  const language: Language = device.isWebGPU ? 'wgsl' : 'glsl';
  const own = (name: string): string =>
    material.getShaderChunks(language).get(name) ?? ShaderChunks.get(device, language).get(name) ?? '';
  const replace = (name: string, expected: string | RegExp, replacement: string): string =>
    patch(own(name), expected, replacement, 'PlayCanvas');
  const [uniform, isFront] = language === 'wgsl' ? ['uniform.', 'pcFrontFacing'] : ['', 'gl_FrontFacing'];
  const uv = lightmap ? `mix(lambentUvs.zw, lambentUvs.xy, float(${isFront}))` : 'vec2(0.0)';
  const normals = material.useLighting ? 'dVertexNormalW, litArgs_worldNormal' : 'vec3(1.0), vec3(1.0)';
  const gather = `\nvec4 baked = lambent_gather(${uniform}lambentFromWorld, vPositionW, ${normals}, ${uv});\n`;
  const head = [
    variable(language, 'uniform', 'mat4', 'lambentFromWorld'),
    ...shading.textures.map(([name]) => declare(name, language, 'uff')),
    shading.library(language),
    '\n',
  ];
  const backend = replace('litForwardBackendPS', /evaluateBackend\(\).*\{/, `$&${inLanguage(language, gather)}`);
  const diffuse = /(dDiffuseLight (?:\+=|= dDiffuseLight \+)) (\(*dAtten \* lightColor.*|punctualDiffuse);/g;
  const vertex = Object.entries(lightmap ? vertexChunks(language, lightmap) : {});
  return {
    ...Object.fromEntries(vertex.map(([name, code]) => [name, `${own(name)}\n${code}`])),
    litUserDeclarationPS: `${own('litUserDeclarationPS')}\n${lightmap ? variable(language, 'varying', 'vec4', 'lambentUvs') : ''}`,
    litForwardPreCodePS: own('litForwardPreCodePS') + head.join(''),
    litForwardBackendPS: patch(
      backend,
      '#include "endPS"',
      `${inLanguage(language, material.useLighting ? INDIRECT : UNLIT)}$&`,
      'PlayCanvas',
    ),
    lightDiffuseLambertPS: replace(
      'lightDiffuseLambertPS',
      /[\s\S]*getLightDiffuse[\s\S]*/,
      inLanguage(language, LAMBERT),
    ),
    lightFunctionLightPS: replace('lightFunctionLightPS', diffuse, '$1 lambentDiffuseFactor * $2;'),
    clusteredLightPS: replace('clusteredLightPS', diffuse, '$1 lambentDiffuseFactor * $2;'),
  };
}

/** A material's clones have its defines. */
export const isShown = (material: StandardMaterial): boolean => material.defines.has(MARK);

/** `fromWorld` is the matrix from the world to the file's own space, which its owner keeps up to date. */
export function show(
  material: StandardMaterial,
  device: GraphicsDevice,
  surface: Surface<Texture>,
  fromWorld: Float32Array,
): void {
  const { shading, lightmap } = surface;
  const chunks = material.getShaderChunks(device.isWebGPU ? 'wgsl' : 'glsl');
  for (const [name, code] of Object.entries(chunksOf(material, device, surface))) chunks.set(name, code);
  material.shaderChunksVersion ||= '2.24';
  material.setDefine(MARK, true);
  for (const [name, texture] of shading.textures) material.setParameter(name, texture);
  material.setParameter('lambentFromWorld', fromWorld);
  if (shading.holdsSky) material.useSkybox = false;
  if (lightmap) {
    for (const set of [lightmap.texCoord, ...(lightmap.twoSided ? [BACK_SET] : [])])
      material.setAttribute(`vertex_texCoord${set}`, `TEXCOORD${set}`);
    if (lightmap.offsetAttribute) material.setAttribute('lambentOffset', OFFSET_SEMANTIC);
    else material.setParameter('lambentOffset', lightmap.offset);
  }
  material.update();
}
