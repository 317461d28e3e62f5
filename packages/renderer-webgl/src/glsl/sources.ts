// Puts each pass's shaders together from the chunks.

import { SHADING_MODELS } from '@lambent/math';
import { ATTRIBUTES, FRAME_BLOCK, MAX_UV_SETS, PROBE_BLOCK } from '../layout';
import type { ShadowMapFilter } from '../options';
import brdf from './chunks/brdf.glsl';
import falloff from './chunks/falloff.glsl';
import fog from './chunks/fog.glsl';
import indirect from './chunks/indirect.glsl';
import layers from './chunks/layers.glsl';
import lights from './chunks/lights.glsl';
import toneMapping from './chunks/tone-mapping.glsl';
import vertexLights from './chunks/vertex-lights.glsl';
import { declareBlock, declareInputs, declareModelLobes, defineAll, defineEnum, defineFlags } from './declarations';
import { declareMaterial } from './material';
import ambient from './passes/ambient.glsl';
import antialias from './passes/antialias.glsl';
import background from './passes/background.glsl';
import bakedTextures from './passes/baked-textures.glsl';
import clusterLookup from './passes/cluster-lookup.glsl';
import clustered from './passes/clustered.glsl';
import collectShadows from './passes/collect-shadows.glsl';
import debug from './passes/debug.glsl';
import deferredLight from './passes/deferred-light.glsl';
import depth from './passes/depth.glsl';
import direct from './passes/direct.glsl';
import display from './passes/display.glsl';
import environment from './passes/environment.glsl';
import forward from './passes/forward.glsl';
import gbufferPacking from './passes/gbuffer-packing.glsl';
import gbufferRead from './passes/gbuffer-read.glsl';
import gbufferWrite from './passes/gbuffer-write.glsl';
import glass from './passes/glass.glsl';
import layered from './passes/layered.glsl';
import lightmap from './passes/lightmap.glsl';
import material from './passes/material.glsl';
import opacity from './passes/opacity.glsl';
import output from './passes/output.glsl';
import probes from './passes/probes.glsl';
import screenVertex from './passes/screen-vertex.glsl';
import shadingPoint from './passes/shading-point.glsl';
import shadowFilter from './passes/shadow-filter.glsl';
import shadows from './passes/shadows.glsl';
import surfaceInterface from './passes/surface-interface.glsl';
import surfaceVertex from './passes/surface-vertex.glsl';
import tint from './passes/tint.glsl';
import unlit from './passes/unlit.glsl';
import view from './passes/view.glsl';
import volumeVertex from './passes/volume-vertex.glsl';
import type { Variant } from './variant';

type Primitive = 'mesh' | 'screen' | 'volume' | 'vertices';

export type FeatureName = 'areaLights' | 'deformation' | 'occlusion';

/** What the programs of a frame share. */
export interface SharedSource {
  filter: ShadowMapFilter;
  defines: string;
  /** The GLSL of the features that have been loaded. It takes the place of their names in a pass. */
  features: Partial<Record<FeatureName, { glsl: string }>>;
}

/** What the `deform` pass writes for each vertex. */
export const posedVaryings = ({ defines }: Variant): string[] =>
  ['posedPosition', 'posedNormal', 'posedTangent'].slice(0, defines.includes('TANGENTS') ? 3 : 2);

const beforeArea = /* @__PURE__ */ [clusterLookup, material, bakedTextures, lightmap, probes, ambient].join('');
const surface = [beforeArea, shadingPoint, glass];
/** Area lights are summed with the ambient light, in each path's first pass over a mesh. */
const withArea = [beforeArea, 'areaLights', shadingPoint, glass];

/** For each pass: what it draws, the flags that it defines, and the files that end its fragment shader. */
const PASSES = {
  depth: ['mesh', 'DEPTH_ONLY', depth],
  tint: ['mesh', '', material, tint],
  clustered: ['mesh', 'GENERAL_LIGHTS', ...withArea, toneMapping, display, clustered],
  clusteredNoGrids: ['mesh', 'GENERAL_LIGHTS NO_GRIDS', ...withArea, toneMapping, display, clustered],
  clusteredPlain: ['mesh', '', ...withArea, toneMapping, display, clustered],
  clusteredSun: ['mesh', 'LONE_SUN NO_GRIDS', ...surface, toneMapping, display, clustered],
  base: ['mesh', 'VERTEX_LIGHTS PIXEL_LIGHT DIRECTIONAL_LIGHT', ...withArea, forward],
  maskedBase: ['mesh', 'VERTEX_LIGHTS PIXEL_LIGHT DIRECTIONAL_LIGHT SHADOW_MASK', ...withArea, forward],
  addDirectional: ['mesh', 'ADDITIVE PIXEL_LIGHT DIRECTIONAL_LIGHT', ...surface, forward],
  addLocal: ['mesh', 'ADDITIVE PIXEL_LIGHT LOCAL_LIGHT', ...surface, forward],
  addPlain: ['mesh', 'ADDITIVE PIXEL_LIGHT', ...surface, forward],
  vertexLit: ['mesh', 'VERTEX_LIGHTS', ...surface, forward],
  gbuffer: ['mesh', '', ...withArea, gbufferPacking, gbufferWrite],
  normals: ['mesh', 'NORMALS_ONLY', ...surface, gbufferPacking, gbufferWrite],
  unlit: ['mesh', 'UNLIT_LAYER', ...surface, unlit],
  collectShadows: ['screen', '', gbufferPacking, gbufferRead, collectShadows],
  deferredMain: ['volume', 'DIRECTIONAL_LIGHT SHADOW_MASK', gbufferPacking, gbufferRead, deferredLight],
  deferredDirectional: ['volume', 'DIRECTIONAL_LIGHT', gbufferPacking, gbufferRead, deferredLight],
  deferredLocal: ['volume', 'LOCAL_LIGHT', gbufferPacking, gbufferRead, deferredLight],
  deferredPlain: ['volume', '', gbufferPacking, gbufferRead, deferredLight],
  occlusion: ['screen', '', gbufferPacking, gbufferRead, 'occlusion'],
  deform: ['vertices', '', 'deformation'],
  background: ['screen', '', environment, display, background],
  output: ['screen', '', output],
  antialias: ['screen', '', antialias],
  debug: ['screen', '', gbufferPacking, gbufferRead, clusterLookup, debug],
} satisfies Record<string, [Primitive, string, ...string[]]>;

export type PassName = keyof typeof PASSES;

function defineFilter(filter: ShadowMapFilter): string {
  const width = filter.startsWith('tent') ? Number(filter.slice(4)) : 0;
  // The radius reaches the centre of the farthest texel that is read. PCSS follows the receiver's plane beyond it.
  const radius = filter === 'pcss' ? 1 : width > 0 ? (width + 1) / 2 - 0.25 : 0.5;
  return (
    defineAll({ SHADOW_TENT: width, FILTER_RADIUS: radius.toFixed(2) }) +
    defineFlags({ SHADOW_PCSS: filter === 'pcss' })
  );
}

function declareUvSets(defines: string): string[] {
  return Array.from(
    { length: MAX_UV_SETS - +defines.includes('LIGHTMAP_OFFSET') },
    (_, set) => `layout(location = ${ATTRIBUTES.UV + set}) in vec2 uv${set};`,
  );
}

const VERSION =
  '#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\nprecision highp samplerCube;\n';

export function passSources(
  pass: PassName,
  { defines, models }: Variant,
  { filter, defines: frameDefines, features }: SharedSource,
  { swiftShader, llvmpipe }: Record<'swiftShader' | 'llvmpipe', boolean>,
): [vertex: string, fragment: string] {
  const [primitive, flags, ...parts] = PASSES[pass];
  const gathersArea = parts.includes('areaLights') && defines.includes('AREA_LIGHTS');
  const ending = parts.map((part) =>
    part === 'areaLights' && !gathersArea ? '' : (features[part as FeatureName]?.glsl ?? part),
  );
  if (primitive === 'vertices') return [VERSION + defines + ending.join(''), `${VERSION}void main(){}`];
  const head = [
    VERSION,
    defineEnum('model', SHADING_MODELS),
    declareInputs(),
    flags.replace(/(\w+) ?/g, '#define $1\n'),
    defineFlags({ SWIFTSHADER: swiftShader, LLVMPIPE: llvmpipe }),
    frameDefines,
    gathersArea ? defines : defines.replace('AREA_LIGHTS', 'NO_AREA_LIGHTS'),
    declareBlock(FRAME_BLOCK),
    /define (PROBES|VOLUME)\n/.test(defines) ? declareBlock(PROBE_BLOCK) : '',
    fog,
    view,
  ];
  // Leaving out what a pass cannot use shortens the first frame.
  const lit = !['depth', 'tint', 'background', 'output', 'antialias'].includes(pass);
  const visibleLights = lit ? [brdf, declareModelLobes(models), falloff, lights] : [];
  const shadowing = lit ? ['#define FRAGMENT', defineFilter(filter), shadowFilter, shadows, direct] : [];
  const layering = defines.includes('define LAYERS') ? [layers, layered] : [];
  if (primitive !== 'mesh') {
    const vertex = primitive === 'screen' ? [screenVertex] : [...visibleLights, volumeVertex];
    return [
      [...head, ...vertex].join('\n'),
      [...head, ...visibleLights, ...shadowing, toneMapping, ...ending].join('\n'),
    ];
  }
  const shared = (direction: string): string[] => [`#define VARYING ${direction}`, declareMaterial(), surfaceInterface];
  const vertexLighting = /_LIGHT\b|VERTEX_LIGHTS/.test(flags) ? [...visibleLights, direct, vertexLights] : [];
  const surfaceLighting = lit
    ? [...visibleLights, indirect, ...layering, ...shadowing, vertexLights, environment]
    : pass === 'tint'
      ? [brdf, indirect, ...layering]
      : [];
  return [
    [...head, ...vertexLighting, ...shared('out'), ...declareUvSets(defines), surfaceVertex].join('\n'),
    [...head, ...surfaceLighting, ...shared('in'), opacity, ...ending].join('\n'),
  ];
}
