// Puts each pass's shaders together from the chunks.

import type { ShadingModel } from '@lambent/math';
import { ATTRIBUTES, MAX_UV_SETS } from '../layout';
import type { ShadowFilter } from '../options';
import { chunks } from './chunks';
import { declareBlock, declareModelLobes, defineAll, passConstants } from './constants';
import antialias from './passes/antialias.glsl';
import background from './passes/background.glsl';
import clusterLookup from './passes/cluster-lookup.glsl';
import clustered from './passes/clustered.glsl';
import collectShadows from './passes/collect-shadows.glsl';
import debug from './passes/debug.glsl';
import deferredLight from './passes/deferred-light.glsl';
import depth from './passes/depth.glsl';
import direct from './passes/direct.glsl';
import environment from './passes/environment.glsl';
import forward from './passes/forward.glsl';
import gbufferRead from './passes/gbuffer-read.glsl';
import gbufferWrite from './passes/gbuffer-write.glsl';
import material from './passes/material.glsl';
import opacity from './passes/opacity.glsl';
import output from './passes/output.glsl';
import screenVertex from './passes/screen-vertex.glsl';
import shadowFilter from './passes/shadow-filter.glsl';
import shadows from './passes/shadows.glsl';
import surfaceInterface from './passes/surface-interface.glsl';
import surfaceVertex from './passes/surface-vertex.glsl';
import unlit from './passes/unlit.glsl';
import view from './passes/view.glsl';
import volumeVertex from './passes/volume-vertex.glsl';

/** What sets one program of a pass apart from another. */
export interface Variant {
  /** Equal for equal variants. */
  key: string;
  defines: string;
  models: readonly ShadingModel[];
}

export function variant(defines = '', models: readonly ShadingModel[] = []): Variant {
  return { key: defines + models, defines, models };
}

export const defineFlags = (flags: readonly string[]): string => flags.map((flag) => `#define ${flag}\n`).join('');

type Geometry = 'mesh' | 'screen' | 'volume';

/** What each pass draws, its flags and the end of its fragment shader. */
const PASSES = {
  depth: ['mesh', 'DEPTH_ONLY', depth],
  clustered: ['mesh', 'RICH_LIGHTS', material, clusterLookup, clustered],
  clusteredNoGrids: ['mesh', 'RICH_LIGHTS NO_GRIDS', material, clusterLookup, clustered],
  clusteredPlain: ['mesh', '', material, clusterLookup, clustered],
  base: ['mesh', 'VERTEX_LIGHTS PIXEL_LIGHT DIRECTIONAL_LIGHT', material, forward],
  maskedBase: ['mesh', 'VERTEX_LIGHTS PIXEL_LIGHT DIRECTIONAL_LIGHT SHADOW_MASK', material, forward],
  addDirectional: ['mesh', 'PIXEL_LIGHT DIRECTIONAL_LIGHT', material, forward],
  addLocal: ['mesh', 'PIXEL_LIGHT LOCAL_LIGHT', material, forward],
  addPlain: ['mesh', 'PIXEL_LIGHT', material, forward],
  vertexLit: ['mesh', 'VERTEX_LIGHTS', material, forward],
  gbuffer: ['mesh', '', material, gbufferWrite],
  normals: ['mesh', 'NORMALS_ONLY', material, gbufferWrite],
  unlit: ['mesh', 'UNLIT_LAYER', material, unlit],
  collectShadows: ['screen', '', gbufferRead, collectShadows],
  deferredMain: ['volume', 'DIRECTIONAL_LIGHT SHADOW_MASK', gbufferRead, deferredLight],
  deferredDirectional: ['volume', 'DIRECTIONAL_LIGHT', gbufferRead, deferredLight],
  deferredLocal: ['volume', 'LOCAL_LIGHT', gbufferRead, deferredLight],
  deferredPlain: ['volume', '', gbufferRead, deferredLight],
  background: ['screen', '', environment, background],
  output: ['screen', '', output],
  antialias: ['screen', '', antialias],
  debug: ['screen', '', gbufferRead, clusterLookup, debug],
} satisfies Record<string, [Geometry, string, ...string[]]>;

export type PassName = keyof typeof PASSES;

function defineFilter(filter: ShadowFilter): string {
  const width = filter.startsWith('tent') ? Number(filter.slice(4)) : 0;
  // How far from a point the centre of a texel that is read can lie. PCSS follows the receiver's plane instead.
  const reach = filter === 'pcss' ? 1 : width > 0 ? (width + 1) / 2 - 0.25 : 0.5;
  return (
    defineAll({ SHADOW_TENT: width, SHADOW_REACH: reach.toFixed(2) }) +
    defineFlags(filter === 'pcss' ? ['SHADOW_PCSS'] : [])
  );
}

function declareUvSets(): string[] {
  return Array.from({ length: MAX_UV_SETS }, (_, set) => `layout(location = ${ATTRIBUTES.UV + set}) in vec2 uv${set};`);
}

export function passSources(
  pass: PassName,
  { defines, models }: Variant,
  filter: ShadowFilter,
  swiftShader: boolean,
): [vertex: string, fragment: string] {
  const [geometry, flags, ...ending] = PASSES[pass];
  const head = [
    '#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\nprecision highp samplerCube;',
    chunks.constants,
    passConstants(),
    defineFlags([...flags.split(' '), swiftShader ? 'SWIFTSHADER' : ''].filter(Boolean)),
    defines,
    declareBlock('Frame'),
    view,
  ];
  // Leaving out what a pass cannot use shortens the first frame.
  const lit = !['depth', 'background', 'output', 'antialias'].includes(pass);
  const visibleLights = lit ? [chunks.brdf, declareModelLobes(models), chunks.falloff, chunks.lights] : [];
  const shadowing = lit ? ['#define FRAGMENT', defineFilter(filter), shadowFilter, shadows, direct] : [];
  if (geometry !== 'mesh') {
    const vertex = geometry === 'screen' ? [screenVertex] : [...visibleLights, volumeVertex];
    return [
      [...head, ...vertex].join('\n'),
      [...head, ...visibleLights, ...shadowing, chunks.toneMapping, ...ending].join('\n'),
    ];
  }
  const shared = (direction: string): string[] => [
    `#define VARYING ${direction}`,
    declareBlock('Material'),
    surfaceInterface,
  ];
  const vertexLighting = /_LIGHT\b|VERTEX_LIGHTS/.test(flags) ? [...visibleLights, direct, chunks.vertexLights] : [];
  const surfaceLighting = lit
    ? [...visibleLights, ...shadowing, chunks.indirect, chunks.vertexLights, environment]
    : [];
  return [
    [...head, ...vertexLighting, ...shared('out'), ...declareUvSets(), surfaceVertex].join('\n'),
    [...head, ...surfaceLighting, ...shared('in'), opacity, ...ending].join('\n'),
  ];
}
