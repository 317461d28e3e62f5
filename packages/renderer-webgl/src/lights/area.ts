// What area lights add to the renderer.

import { shadingLtcTable } from '@lambent/math/internal/ltc-table';
import area from '../glsl/chunks/area.glsl';
import areaLights from '../glsl/passes/area-lights.glsl';

export const glsl: string = area + areaLights;
export const table: ReturnType<typeof shadingLtcTable> = shadingLtcTable();
