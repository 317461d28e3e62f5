import {
  type Light,
  type PackedSH9,
  resolveLight,
  SHADING_MODELS,
  type ShadingModel,
  type VertexLight,
} from '@lambent/math';
import { checkChoice, checkVector } from '@lambent/math/internal';
import { placeDfg } from './dfg';
import type { Kernels } from './kernels';
import { PLANE_STRIDE, PlaneStream } from './planes';
import { checkKernels } from './runtime/instance';
import { lightRecord } from './world/lights';

/** Surface points as planar arrays: a vector or colour is all its x values, then all its y, then all its z. */
export interface SurfaceBatch {
  position: Float32Array;
  /** Need not be of unit length. */
  normal: Float32Array;
  /** Towards the eye. Need not be of unit length. */
  view: Float32Array;
  albedo: Float32Array;
  /** Perceptual roughness. */
  roughness: Float32Array;
  metallic?: Float32Array;
  /** Giving it selects the specular workflow, which ignores `metallic`. */
  specular?: Float32Array;
  /** Ambient irradiance over π. */
  indirectDiffuse?: Float32Array;
  /** Ambient radiance along the mirror direction. The default is `indirectDiffuse`, as under a uniform sky. */
  indirectSpecular?: Float32Array;
}

export interface ShadeOptions {
  surfaces: SurfaceBatch;
  lights: readonly Light[];
  /** The default is `gltf`. */
  model?: ShadingModel;
  /** For each light, how much of it each point sees: 0 in full shadow and 1 outside it. */
  visibility?: readonly (Float32Array | undefined)[];
}

/** Lights any number of points with any number of lights. Returns radiance as planes of red, green and blue. */
export function shadeBatch(kernels: Kernels, options: ShadeOptions, out?: Float32Array): Float32Array {
  const { surfaces, lights, visibility = [] } = options;
  const model = checkChoice('model', options.model ?? 'gltf', SHADING_MODELS);
  if (visibility.length > lights.length) throw new RangeError('visibility has more entries than there are lights.');
  if (surfaces.indirectSpecular && !surfaces.indirectDiffuse)
    throw new RangeError('indirectSpecular needs indirectDiffuse too.');
  return checkKernels(kernels).scoped((arena) => {
    const stream = new PlaneStream(arena, surfaces.position.length / 3);
    const optional = (name: string, values: Float32Array | undefined, planes: number): number =>
      values ? stream.input(name, values, planes) : 0;
    const indirectDiffuse = optional('indirectDiffuse', surfaces.indirectDiffuse, 3);
    const radiance = arena.allocate(3 * PLANE_STRIDE);
    const planes = arena.record('Surfaces', {
      stride: PLANE_STRIDE,
      position: stream.input('position', surfaces.position, 3),
      normal: stream.input('normal', surfaces.normal, 3),
      view: stream.input('view', surfaces.view, 3),
      albedo: stream.input('albedo', surfaces.albedo, 3),
      roughness: stream.input('roughness', surfaces.roughness, 1),
      metallic: surfaces.specular ? 0 : optional('metallic', surfaces.metallic, 1),
      specular: optional('specular', surfaces.specular, 3),
      indirectDiffuse,
      indirectSpecular: optional('indirectSpecular', surfaces.indirectSpecular, 3) || indirectDiffuse,
      radiance,
    });
    const lightList = arena.records(
      'Light',
      lights.map((light, i) => ({
        ...lightRecord(arena, resolveLight(light, i), [0, 0, 0]),
        visibility: optional(`visibility[${i}]`, visibility[i], 1),
      })),
    );
    const dfg = model === 'gltf' && indirectDiffuse ? placeDfg(kernels, arena) : 0;
    const scratch = arena.allocate(kernels.call.shadeScratchBytes());
    const modelIndex = SHADING_MODELS.indexOf(model);
    return stream.run(
      radiance,
      (points) => kernels.call.shadePlanes(modelIndex, planes, points, lightList, lights.length, dfg, scratch),
      out,
    );
  });
}

export interface VertexShadeOptions {
  /** Planar, as in `SurfaceBatch`. */
  position: Float32Array;
  /** Planar, and of unit length. */
  normal: Float32Array;
  lights?: readonly VertexLight[];
  sh?: PackedSH9;
}

/** Unity's vertex lights plus `ShadeSH9`, as planes of red, green and blue. Multiply them by the diffuse colour. */
export function shadeVertexBatch(
  kernels: Kernels,
  { position, normal, lights = [], sh }: VertexShadeOptions,
): Float32Array {
  return checkKernels(kernels).scoped((arena) => {
    const stream = new PlaneStream(arena, position.length / 3);
    const radiance = arena.allocate(3 * PLANE_STRIDE);
    const planes = arena.record('Surfaces', {
      stride: PLANE_STRIDE,
      position: stream.input('position', position, 3),
      normal: stream.input('normal', normal, 3),
      radiance,
    });
    // With these defaults the cone factor is 1 in every direction.
    const lightList = arena.records(
      'VertexLight',
      lights.map((light) => ({ ...light, cosOuter: -1, slope: 1, ...light.cone })),
    );
    const packed = sh ? [sh.SHAr, sh.SHAg, sh.SHAb, sh.SHBr, sh.SHBg, sh.SHBb, sh.SHC].flat() : new Float32Array(28);
    const coefficients = arena.copyFloats(checkVector('sh', packed, 28));
    return stream.run(radiance, (points) =>
      kernels.call.shadeVertices(planes, points, lightList, lights.length, coefficients),
    );
  });
}
