// Puts each pass's shaders together from the chunks.

import { ATTRIBUTES, FRAME_BLOCK, MAX_UV_SETS } from '../layout';
import type { ShadowFilter } from '../options';
import { chunks } from './chunks';
import { declareBlock, declareModelLobes, defineAll, defineFlags, passConstants } from './declarations';
import { declareMaterial } from './material';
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
import gbufferPacking from './passes/gbuffer-packing.glsl';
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
import type { Variant } from './variant';

type Primitive = 'mesh' | 'screen' | 'volume';

/** For each pass: what it draws, the flags that it defines, and the files that end its fragment shader. */
const PASSES = {
  depth: ['mesh', 'DEPTH_ONLY', depth],
  clustered: ['mesh', 'GENERAL_LIGHTS', material, clusterLookup, clustered],
  clusteredNoGrids: ['mesh', 'GENERAL_LIGHTS NO_GRIDS', material, clusterLookup, clustered],
  clusteredPlain: ['mesh', '', material, clusterLookup, clustered],
  base: ['mesh', 'VERTEX_LIGHTS PIXEL_LIGHT DIRECTIONAL_LIGHT', material, forward],
  maskedBase: ['mesh', 'VERTEX_LIGHTS PIXEL_LIGHT DIRECTIONAL_LIGHT SHADOW_MASK', material, forward],
  addDirectional: ['mesh', 'PIXEL_LIGHT DIRECTIONAL_LIGHT', material, forward],
  addLocal: ['mesh', 'PIXEL_LIGHT LOCAL_LIGHT', material, forward],
  addPlain: ['mesh', 'PIXEL_LIGHT', material, forward],
  vertexLit: ['mesh', 'VERTEX_LIGHTS', material, forward],
  gbuffer: ['mesh', '', material, gbufferPacking, gbufferWrite],
  normals: ['mesh', 'NORMALS_ONLY', material, gbufferPacking, gbufferWrite],
  unlit: ['mesh', 'UNLIT_LAYER', material, unlit],
  collectShadows: ['screen', '', gbufferPacking, gbufferRead, collectShadows],
  deferredMain: ['volume', 'DIRECTIONAL_LIGHT SHADOW_MASK', gbufferPacking, gbufferRead, deferredLight],
  deferredDirectional: ['volume', 'DIRECTIONAL_LIGHT', gbufferPacking, gbufferRead, deferredLight],
  deferredLocal: ['volume', 'LOCAL_LIGHT', gbufferPacking, gbufferRead, deferredLight],
  deferredPlain: ['volume', '', gbufferPacking, gbufferRead, deferredLight],
  background: ['screen', '', environment, background],
  output: ['screen', '', output],
  antialias: ['screen', '', antialias],
  debug: ['screen', '', gbufferPacking, gbufferRead, clusterLookup, debug],
} satisfies Record<string, [Primitive, string, ...string[]]>;

export type PassName = keyof typeof PASSES;

function defineFilter(filter: ShadowFilter): string {
  const width = filter.startsWith('tent') ? Number(filter.slice(4)) : 0;
  // The radius reaches the centre of the farthest texel that is read. PCSS follows the receiver's plane beyond it.
  const radius = filter === 'pcss' ? 1 : width > 0 ? (width + 1) / 2 - 0.25 : 0.5;
  return (
    defineAll({ SHADOW_TENT: width, FILTER_RADIUS: radius.toFixed(2) }) +
    defineFlags({ SHADOW_PCSS: filter === 'pcss' })
  );
}

function declareUvSets(): string[] {
  return Array.from({ length: MAX_UV_SETS }, (_, set) => `layout(location = ${ATTRIBUTES.UV + set}) in vec2 uv${set};`);
}

export function passSources(
  pass: PassName,
  { defines, models, maps }: Variant,
  filter: ShadowFilter,
  swiftShader: boolean,
): [vertex: string, fragment: string] {
  const [primitive, flags, ...ending] = PASSES[pass];
  const head = [
    '#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\nprecision highp samplerCube;',
    chunks.constants,
    passConstants(),
    flags.replace(/(\w+) ?/g, '#define $1\n'),
    defineFlags({ SWIFTSHADER: swiftShader }),
    defines,
    declareBlock(FRAME_BLOCK),
    view,
  ];
  // Leaving out what a pass cannot use shortens the first frame.
  const lit = !['depth', 'background', 'output', 'antialias'].includes(pass);
  const visibleLights = lit ? [chunks.brdf, declareModelLobes(models), chunks.falloff, chunks.lights] : [];
  const shadowing = lit ? ['#define FRAGMENT', defineFilter(filter), shadowFilter, shadows, direct] : [];
  if (primitive !== 'mesh') {
    const vertex = primitive === 'screen' ? [screenVertex] : [...visibleLights, volumeVertex];
    return [
      [...head, ...vertex].join('\n'),
      [...head, ...visibleLights, ...shadowing, chunks.toneMapping, ...ending].join('\n'),
    ];
  }
  const shared = (direction: string): string[] => [
    `#define VARYING ${direction}`,
    declareMaterial(),
    maps.source,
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
