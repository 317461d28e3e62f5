import { isAreaLight, type Light, SHADING_MODELS, type ShadingModel, type Vec3 } from '@lambent/math';
import { checkChoice, checkObject, newResolvedLight, refusal, resolveLightInto } from '@lambent/math/internal';
import { placeDfg } from './dfg';
import type { Kernels } from './kernels';
import { type BatchLayers, placeLayers } from './layer-planes';
import { layoutOf } from './layout';
import {
  type BatchLayout,
  type BatchScalars,
  type BatchVectors,
  PLANE_STRIDE,
  type PlaneStream,
  streamOf,
} from './planes';
import * as RECORDS from './records';
import type { RecordValues } from './runtime/arena';
import { checkKernels } from './runtime/instance';
import { addLtcTable, splitByCookie, writeLight } from './world/lights';

/** Surface points in world space. Each field is an array with a value for each point, or one value for them all. */
export interface SurfaceBatch extends BatchLayers {
  position: BatchVectors;
  /** It need not be of unit length. */
  normal: BatchVectors;
  /** The direction towards the eye. It need not be of unit length. */
  view: BatchVectors;
  albedo: BatchVectors;
  /** Perceptual roughness. */
  roughness: BatchScalars;
  metallic?: BatchScalars;
  /** Giving it selects the specular workflow, which ignores `metallic`. */
  specular?: BatchVectors;
  /** Ambient irradiance over π. */
  indirectDiffuse?: BatchVectors;
  /** Ambient radiance along the mirror direction. The default is `indirectDiffuse`, as under a uniform sky. */
  indirectSpecular?: BatchVectors;
}

/** What `shadeBatch` shades. */
export interface ShadeOptions {
  surfaces: SurfaceBatch;
  lights: readonly Light[];
  /** The default is `gltf`. */
  model?: ShadingModel;
  /** The layout of every array of vectors or colours, and of the result. The default is `planar`. */
  layout?: BatchLayout;
  /** For each light, how much of it each point sees: 0 in full shadow and 1 outside it. */
  visibility?: readonly (BatchScalars | undefined)[];
}

const ORIGIN: Readonly<Vec3> = [0, 0, 0];
const resolved = /* @__PURE__ */ newResolvedLight();
const planes: RecordValues<'Surfaces'> = { stride: PLANE_STRIDE };

function placeSurfaces(stream: PlaneStream, surfaces: SurfaceBatch, model: ShadingModel): number {
  const { metallic, specular, indirectDiffuse, indirectSpecular } = checkObject('surfaces', surfaces);
  if (indirectSpecular && !indirectDiffuse) throw new RangeError('indirectSpecular needs indirectDiffuse too.');
  planes.position = stream.vectors('position', surfaces.position);
  planes.normal = stream.vectors('normal', surfaces.normal);
  planes.view = stream.vectors('view', surfaces.view);
  planes.albedo = stream.vectors('albedo', surfaces.albedo);
  planes.roughness = stream.scalars('roughness', surfaces.roughness);
  planes.metallic = specular || metallic == null ? 0 : stream.scalars('metallic', metallic);
  planes.specular = specular ? stream.vectors('specular', specular) : 0;
  planes.indirectDiffuse = indirectDiffuse ? stream.vectors('indirectDiffuse', indirectDiffuse) : 0;
  planes.indirectSpecular = indirectSpecular
    ? stream.vectors('indirectSpecular', indirectSpecular)
    : planes.indirectDiffuse;
  planes.radiance = stream.result;
  planes.layered = 0;
  if (model === 'gltf') placeLayers(stream, surfaces, planes);
  return stream.arena.record(RECORDS.Surfaces, planes);
}

function placeLights(stream: PlaneStream, { lights, visibility }: ShadeOptions): number {
  if (visibility && visibility.length > lights.length) {
    throw new RangeError('visibility has more entries than there are lights.');
  }
  const { arena } = stream;
  const { bytes, words: field } = layoutOf(RECORDS.Light);
  const first = arena.allocate(bytes * lights.length);
  for (let i = 0; i < lights.length; i++) {
    const address = first + i * bytes;
    writeLight(arena, address, resolveLightInto(lights[i], i, resolved), ORIGIN);
    if (isAreaLight(resolved)) addLtcTable(arena, address);
    const seen = visibility?.[i] ?? undefined;
    const plane = seen === undefined ? 0 : stream.scalars('visibility', seen, i);
    arena.heap.words[address / 4 + field.visibility] = plane;
  }
  return first;
}

const isUnusual = (light: Light): boolean =>
  light?.cookie?.channels === 3 || light?.type === 'rect' || light?.type === 'disk';

/** Splits the lights that have coloured cookies. Area lights add to the ambient light, so that must be there. */
function withPlainLights(options: ShadeOptions): ShadeOptions {
  const { lights, visibility, surfaces } = options;
  const cookies = new Map();
  // A range that follows from a light's brightness must be that of the whole light.
  const split = lights.map((light, i) =>
    splitByCookie({ ...light, range: resolveLightInto(light, i, resolved).range }, cookies),
  );
  return {
    ...options,
    surfaces: { ...surfaces, indirectDiffuse: surfaces?.indirectDiffuse ?? ORIGIN },
    lights: split.flat(),
    visibility: visibility?.flatMap((seen, i) => (split[i] ?? [0]).map(() => seen)),
  };
}

/**
 * Lights any number of points with any number of lights, and returns their radiance. A call with `out` and the arrays
 * of an earlier call makes no garbage, but for a few hundred bytes where a light has a cookie, a profile or a table.
 * An area light or a coloured cookie makes more.
 *
 * @example
 * const up = [0, 1, 0];
 * const surfaces = { position: Float32Array.of(0, 0, 0, 0, 1, 0), normal: up, view: up, albedo: [1, 0.5, 0], roughness: 1 };
 * const lights: Light[] = [{ type: 'point', position: [0, 2, 0], intensity: 4 * Math.PI }];
 * shadeBatch(await loadKernels(), { model: 'lambert', layout: 'interleaved', surfaces, lights }); // [1, 0.5, 0, 4, 2, 0]
 */
export function shadeBatch(kernels: Kernels, options: ShadeOptions, out?: Float32Array): Float32Array {
  if (!Array.isArray(options.lights)) throw refusal('lights', options.lights, 'a list');
  const plain = options.lights.some(isUnusual) ? withPlainLights(options) : options;
  const stream = streamOf(checkKernels(kernels));
  const model = checkChoice('model', options.model ?? 'gltf', SHADING_MODELS);
  try {
    stream.open(options.layout);
    const surfaces = placeSurfaces(stream, plain.surfaces, model);
    const lights = placeLights(stream, plain);
    const dfg = model === 'gltf' && planes.indirectDiffuse ? placeDfg(kernels, stream.arena) : 0;
    const scratch = stream.arena.allocate(kernels.call.shadeScratchBytes(planes.layered ? 1 : 0));
    const radiance = stream.start(out);
    for (let slice = 0, points = stream.read(0); points > 0; points = stream.read(++slice)) {
      kernels.call.shadePlanes(
        SHADING_MODELS.indexOf(model),
        surfaces,
        points,
        lights,
        plain.lights.length,
        dfg,
        scratch,
      );
      stream.write(slice, points);
    }
    return radiance;
  } finally {
    stream.close();
  }
}
