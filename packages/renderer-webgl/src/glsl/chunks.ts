import area from './chunks/area.glsl';
import brdf from './chunks/brdf.glsl';
import falloff from './chunks/falloff.glsl';
import fog from './chunks/fog.glsl';
import indirect from './chunks/indirect.glsl';
import layers from './chunks/layers.glsl';
import lights from './chunks/lights.glsl';
import toneMapping from './chunks/tone-mapping.glsl';
import vertexLights from './chunks/vertex-lights.glsl';
import { chunkConstants } from './constants';
import { declareInputs } from './declarations';

/**
 * The renderer's own lighting functions, in GLSL ES 3.00 for `highp` floats and integers. Put `constants` first,
 * `brdf` before `indirect`, both before `layers`, `falloff` before `lights`, and that before `area`.
 * All of them, in this order, compile together.
 */
export const chunks: Record<
  'constants' | 'brdf' | 'indirect' | 'layers' | 'falloff' | 'lights' | 'area' | 'vertexLights' | 'fog' | 'toneMapping',
  string
> = {
  constants: chunkConstants() + declareInputs(),
  brdf,
  indirect,
  layers,
  falloff,
  lights,
  area,
  vertexLights,
  fog,
  toneMapping,
};
