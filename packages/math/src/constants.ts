// Every constant here is also compiled into the kernels and the shaders, so that no form of the model holds its own copy.

/** Reflectance of a typical non-metal seen head on, in linear colour. */
export const DIELECTRIC_F0 = 0.04;

/** Floor on α in the glTF and Standard BRDFs. At 0 the highlight would be infinitely small and bright. */
export const MIN_ALPHA = 0.002;

/** Floor on |l + v|², which is 0 when the light is exactly opposite the eye. */
export const MIN_HALF_LENGTH_SQ = 1e-30;

/** Floor on the denominator of the Smith term, which is 0 when light and eye both graze the surface. */
export const MIN_VISIBILITY_DENOMINATOR = 1e-12;

/** URP's floor on α, 2⁻⁷: its square is the smallest normal half float. */
export const URP_MIN_ALPHA = 0.0078125;

/** What URP adds to the GGX denominator. It lowers the sharpest highlight by 26%. */
export const URP_GGX_BIAS = 1e-5;

/** URP's floor on (l·h)². */
export const URP_MIN_LOH_SQ = 0.1;

/** URP's floor on the squared distance to a light, 2⁻¹⁴. */
export const URP_MIN_DISTANCE_SQ = 0.00006103515625;

/** URP's floor on a light's squared range. */
export const URP_MIN_RANGE_SQ = 1e-4;

/** The Standard shader's floor on |l + v|². */
export const STANDARD_MIN_HALF_LENGTH_SQ = 1e-3;

/** What the Standard shader adds to the GGX denominator. It sets the peak above a smoothness of 0.87. */
export const STANDARD_GGX_BIAS = 1e-7;

/** What the Standard shader adds to the Smith denominator. */
export const STANDARD_VISIBILITY_BIAS = 1e-5;

/** Floor on the squared distance to a light: a micrometre, so that 1/d² is finite on the light itself. */
export const MIN_DISTANCE_SQ = 1e-12;

/** The 25 of Unity's built-in falloff, 1 / (1 + 25q). */
export const BUILTIN_QUADRATIC = 25;

/** The built-in falloff fades to 0 over this last part of q, which is the last 20% of the range. */
export const BUILTIN_FADE_WIDTH = 0.36;

/** Floor on cos(inner) − cos(outer), so that a hard-edged cone still has a slope. */
export const MIN_CONE_WIDTH = 0.001;

/** Unity's floor on the squared distance to a vertex light. */
export const VERTEX_MIN_DISTANCE_SQ = 1e-6;

/** Doublings of the Blinn-Phong exponent from roughest (2) to smoothest (2048), as in URP's Simple Lit. */
export const SHININESS_OCTAVES = 10;

/** A Phong highlight is as wide as a Blinn-Phong one whose exponent is this many times larger. */
export const BLINN_PER_PHONG_EXPONENT = 4;

/** The cosine-weighted mean of Schlick's weight (1 − cos θ)⁵ over the hemisphere. */
export const MEAN_SCHLICK_WEIGHT: number = 1 / 21;

/** Rec. 709 luminance weights. */
export const LUMINANCE_R = 0.2126;
export const LUMINANCE_G = 0.7152;
export const LUMINANCE_B = 0.0722;

/** AgX spans 10 stops below middle grey and 6.5 above it. */
export const AGX_LOWEST_STOP = -12.47393;
export const AGX_STOPS = 16.5;
