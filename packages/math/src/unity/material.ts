import { perChannel, type Vec3 } from '../algebra/vec3';
import { checkNumber, checkOptionNames } from '../data/check';
import type { Material } from '../data/material';
import {
  type EitherCase,
  gammaToLinearSpace,
  readPipeline,
  toLinear,
  type UnityPipeline,
  type UnityProject,
} from './project';
import { readMaps, TEXTURE_FIELDS, type UnityTextures } from './textures';
import { readColor, readEnum, type Spellings, type UnityColor } from './values';

const RENDERING_MODES: Spellings<Material> = [
  [{ alphaMode: 'opaque' }, 'Opaque', 0],
  [{ alphaMode: 'mask' }, 'Cutout', 1],
  [{ alphaMode: 'blend' }, 'Fade', 2],
  [{ alphaMode: 'blend', preserveSpecular: true }, 'Transparent', 3],
];

/** A URP Lit or built-in Standard material. Anything left out has the default in that shader's properties. */
export interface UnityMaterial extends UnityProject, UnityTextures {
  name?: string;
  /** The default is opaque white. */
  color?: UnityColor;
  /** The default is 0. */
  metallic?: number;
  /** The default is 0.5. With a map it multiplies that, and is Standard's `_GlossMapScale`, whose default is 1. */
  smoothness?: number;
  /** The specular colour. Giving it selects the specular workflow. */
  specularColor?: UnityColor;
  /** The colour that the HDR picker shows beside `emissionIntensity` or, with no intensity, a file's `_EmissionColor`. */
  emissionColor?: UnityColor;
  /** The HDR picker's intensity, in stops. */
  emissionIntensity?: number;
  /**
   * A number is Standard's `_Mode`. URP's Alpha Clipping is `Cutout`. `Transparent` keeps its highlights, and URP's
   * is `Fade` without Preserve Specular Lighting. The default is `Opaque`.
   */
  renderingMode?: EitherCase<'Opaque' | 'Cutout' | 'Fade' | 'Transparent'> | 0 | 1 | 2 | 3;
  /** The default is 0.5. */
  alphaCutoff?: number;
}

// biome-ignore format: a list of words
const MATERIAL_FIELDS: (keyof UnityMaterial)[] = [
  'pipeline', 'name', 'color', 'metallic', 'smoothness', 'specularColor', 'emissionColor', 'emissionIntensity',
  'renderingMode', 'alphaCutoff', 'colorSpace',
];

/** The picker stores the colour times 2 to its intensity. URP Lit marks that as HDR, and so linear; Standard does not. */
function emissionOf(
  prefix: string,
  { emissionColor, emissionIntensity }: UnityMaterial,
  pipeline: UnityPipeline,
): Vec3 {
  const color = readColor(`${prefix} emissionColor`, emissionColor ?? [0, 0, 0], true);
  const factor = 2 ** checkNumber(`${prefix} emissionIntensity`, emissionIntensity ?? 0, -32, 32);
  if (factor !== 1 && color.slice(0, 3).some((channel) => channel > 1))
    throw new RangeError(
      `${prefix} emissionColor is above 1, so it includes its intensity. Leave emissionIntensity out.`,
    );
  return pipeline === 'urp' ? perChannel((c) => color[c] * factor) : toLinear(color, factor);
}

/**
 * The material that looks as this one does in Unity, with linear colours and perceptual roughness.
 *
 * @example
 * const paint = fromUnityMaterial({ pipeline: 'urp', color: 'FF8000', smoothness: 0.8 });
 * paint.baseColor; // [1, 0.216, 0]
 * paint.roughness; // 0.2
 */
export function fromUnityMaterial(unity: UnityMaterial): Material {
  checkOptionNames('fromUnityMaterial', unity, [...MATERIAL_FIELDS, ...TEXTURE_FIELDS]);
  const prefix = 'fromUnityMaterial:';
  const pipeline = readPipeline(prefix, unity);
  if (pipeline === 'urp' && unity.renderingMode === 1)
    throw new RangeError(
      `${prefix} renderingMode is 1: Cutout as a _Mode, but Transparent as URP's _Surface. Give the name.`,
    );
  const color = readColor(`${prefix} color`, unity.color ?? [1, 1, 1]);
  const metallic = checkNumber(`${prefix} metallic`, unity.metallic ?? 0, 0, 1);
  const { specularColor } = unity;
  const scalesMap = pipeline === 'builtin' && (unity.metallicGlossMap ?? unity.specGlossMap);
  const smoothness = checkNumber(`${prefix} smoothness`, unity.smoothness ?? (scalesMap ? 1 : 0.5), 0, 1);
  return {
    name: unity.name,
    model: pipeline === 'urp' ? 'urp' : 'standard',
    baseColor: toLinear(color),
    opacity: color[3],
    // Standard marks its metallic slider as gamma, and URP does not.
    metallic: pipeline === 'urp' ? metallic : gammaToLinearSpace(metallic),
    roughness: 1 - smoothness,
    specular: specularColor === undefined ? undefined : toLinear(readColor(`${prefix} specularColor`, specularColor)),
    emissive: emissionOf(prefix, unity, pipeline),
    ...readEnum(`${prefix} renderingMode`, unity.renderingMode ?? 'Opaque', RENDERING_MODES),
    alphaCutoff: checkNumber(`${prefix} alphaCutoff`, unity.alphaCutoff ?? 0.5, 0, 1),
    ...readMaps(prefix, unity, smoothness),
  };
}
