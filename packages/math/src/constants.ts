// Every constant here is also compiled into the kernels and the shaders, so that no form of the model holds its own copy.

/** Reflectance of a typical non-metal seen head on, in linear colour. */
export const DIELECTRIC_F0 = 0.04;

/** Floor on α in the glTF and Standard BRDFs. At 0 the highlight would be infinitely small and bright. */
export const MIN_ALPHA = 0.002;

/** Floor on |l + v|², which is 0 when the light is exactly opposite the eye. */
export const MIN_HALF_LENGTH_SQ = 1e-30;

/** Floor on the denominator of the Smith term, which is 0 when light and eye both graze the surface. */
export const MIN_VISIBILITY_DENOMINATOR = 1e-12;

/** Floor on the |n·l| that a BSDF is multiplied by, as a coat that leans towards a light is lit where that is 0. */
export const MIN_PROJECTION = 1e-12;

/** URP's floor on α, 2⁻⁷: its square is the smallest normal half float. */
export const URP_MIN_ALPHA = 0.0078125;

/** What URP adds to the GGX denominator. It lowers the sharpest highlight by 26%. */
export const URP_GGX_BIAS = 1e-5;

/** What the 32-bit forms add to |l + v|² in URP's BRDF, so that a sum of pure rounding error gives URP's n·h = 0. */
export const URP_HALF_LENGTH_SQ_BIAS = 1e-11;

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

/** Half-Lambert multiplies n·l by this, as Valve's does. */
export const HALF_LAMBERT_SCALE = 0.5;
/** Half-Lambert adds this to the scaled n·l. */
export const HALF_LAMBERT_BIAS = 0.5;

/** The texels along a side of the table of linearly transformed cosines that shading uses. */
export const LTC_TABLE_SIZE = 32;

/** In real time a disk is the polygon of 16 corners that has its area. This is the reach of a corner, in radii. */
export const DISK_REACH = 1.0130016;
/** The cosines of the first four of those corners. */
export const DISK_COSINES: readonly number[] = [1, 0.9238795, Math.SQRT1_2, 0.3826834];
/** The sines of the same corners. */
export const DISK_SINES: readonly number[] = [0, 0.3826834, Math.SQRT1_2, 0.9238795];

/** θ / (2π sin θ) for an acute angle is the ratio of these two quadratics in cos θ, lowest power first (Hill and Heitz 2016). */
export const ARC_NUMERATOR: readonly number[] = [0.8543985, 0.4965155, 0.0145206];
/** The quadratic that divides `ARC_NUMERATOR`. */
export const ARC_DENOMINATOR: readonly number[] = [3.417594, 4.1616724, 1];

/** Floor on n·v where a highlight is widened by its light's size. */
export const MIN_WIDENED_COSINE = 0.01;

/** The most samples that a texture filter takes along a pixel's footprint. */
export const MAX_ANISOTROPY = 8;

/** The cosine-weighted mean of Schlick's weight (1 − cos θ)⁵ over the hemisphere. */
export const MEAN_SCHLICK_WEIGHT: number = 1 / 21;

/** a, b, c and d in the fit a / (1 + b·xᶜ) + d·x + e of Charlie's shadowing, at α = 1 (Conty and Kulla 2017). */
export const CHARLIE_ROUGH: readonly number[] = [21.5473, 3.82987, 0.19823, -1.9776];
/** The same four at α = 0. */
export const CHARLIE_SMOOTH: readonly number[] = [25.3245, 3.32435, 0.16801, -1.27393];
/** The e of that fit, at α = 1 and at α = 0. */
export const CHARLIE_OFFSET: readonly number[] = [-4.32054, -4.85967];

/** The texels along a side of the table of sheen's albedo. */
export const SHEEN_TABLE_SIZE = 32;

/** Sheen reads an environment in this many directions, on a ring round the normal. */
export const SHEEN_TAPS = 6;
/** The ring's height is the first of these plus the second times the sheen's roughness. Both are fitted to the true lobe. */
export const SHEEN_RING: readonly number[] = [0.3, 0.4];
/** The roughness at which each tap reads the environment, which closes the gaps between them. */
export const SHEEN_TAP_ROUGHNESS = 0.6;

/**
 * The eye's X, Y and Z as Gaussians of the wavenumber, and a second one for X (Belcour and Barla 2017). These are their
 * areas: the specification's amplitudes times √(2π · variance), over 1.0685e-7.
 */
export const FILM_AREA: readonly number[] = [0.84659, 1.000222, 1.001122, 0.1538683];
/** Their centres times 2π, in radians for each micrometre. */
export const FILM_FREQUENCY: readonly number[] = [10.56203, 11.2802, 13.87579, 14.07371];
/** Their variances times (2π)², for each square micrometre. */
export const FILM_DECAY: readonly number[] = [0.1708547, 0.3673309, 0.2610352, 0.1787662];
/** A film fades in over this many nanometres, as the specification's series still tints a surface that has none. */
export const FILM_FADE_IN = 10;

/** CIE XYZ to linear Rec. 709, row by row. */
export const XYZ_TO_REC709: readonly number[] = [
  3.2404542, -1.5371385, -0.4985314, -0.969266, 1.8760108, 0.041556, 0.0556434, -0.2040259, 1.0572252,
];

/** A light behind a volume is looked for this many times its thickness back, which is clear of its far side. */
export const VOLUME_MARGIN = 1.1;

/** The weight of red in Rec. 709's luminance. */
export const LUMINANCE_R = 0.2126;
/** The weight of green in Rec. 709's luminance. */
export const LUMINANCE_G = 0.7152;
/** The weight of blue in Rec. 709's luminance. */
export const LUMINANCE_B = 0.0722;

/** Near black, sRGB (IEC 61966-2-1) is a line of this slope. */
export const SRGB_TOE_SLOPE = 12.92;
/** The linear value at which sRGB's line gives way to its power curve. */
export const SRGB_TOE_END = 0.0031308;
/** The exponent of sRGB's power curve. */
export const SRGB_GAMMA = 2.4;
/** The offset that joins sRGB's power curve to its line. */
export const SRGB_OFFSET = 0.055;

/** The walls that each probe of an irradiance volume knows of. */
export const PROBE_PLANES = 6;
/** A probe that is just behind a wall has this weight, which tells only where all eight are. */
export const HIDDEN_PROBE_WEIGHT = 1e-7;
/** How fast that weight falls further behind the wall. */
export const HIDDEN_PROBE_FALLOFF = 8;
/** The least trilinear weight, so that a point on a cell's face can still use the far probes. */
export const MIN_CORNER_WEIGHT = 1e-3;

/** The most that a mirror's reflection is brightened to suit the light on it. */
export const GLOSSY_GAIN = 1.25;
/** How much that limit grows with α. */
export const GLOSSY_GAIN_SLOPE = 4;
/** The byte in a lightmap's `reflections` that stands for a gain of 1. A gain is the square of its byte over this. */
export const UNIT_GAIN_BYTE = 128;
/** From this roughness, the diffuse light starts to stand in for the reflection probes. */
export const MATTE_START = 0.65;
/** From this roughness, it stands in for them wholly. */
export const MATTE_END = 0.9;

/** Baked light is taken to come from at least this cosine to the normal, where 8 bits still give its direction. */
export const MIN_RELIEF_COSINE = 0.15;
/** The most that a normal map multiplies a lightmap by. */
export const MAX_RELIEF = 4;

/** Khronos PBR Neutral subtracts this much, which is a non-metal's reflection of a white surround. */
export const NEUTRAL_OFFSET = 0.04;

/** Above this peak channel, PBR Neutral compresses a colour. */
export const NEUTRAL_KNEE = 0.76;
/** The rate at which PBR Neutral desaturates a colour that it compresses. */
export const NEUTRAL_DESATURATION = 0.15;

/** three.js divides the input of ACES by this to suit a lit room, and we match it. */
export const ACES_EXPOSURE_DIVISOR = 0.6;

/** A in Stephen Hill's fit of the ACES curve, (x·(x + A) − B) / (x·(C·x + D) + E). */
export const ACES_A = 0.0245786;
/** B in Hill's fit of the ACES curve. */
export const ACES_B = 0.000090537;
/** C in Hill's fit of the ACES curve. */
export const ACES_C = 0.983729;
/** D in Hill's fit of the ACES curve. */
export const ACES_D = 0.432951;
/** E in Hill's fit of the ACES curve. */
export const ACES_E = 0.238081;

/** The log₂ of AgX's darkest value, which is 10 stops below middle grey. */
export const AGX_LOWEST_STOP = -12.47393;
/** The stops that AgX spans, of which 6.5 are above middle grey. */
export const AGX_STOPS = 16.5;

/** The constant term of the polynomial that fits AgX's contrast curve. */
export const AGX_C0 = -0.00232;
/** The coefficient of x in AgX's contrast curve. */
export const AGX_C1 = 0.1191;
/** The coefficient of x² in AgX's contrast curve. */
export const AGX_C2 = 0.4298;
/** The coefficient of x³ in AgX's contrast curve. */
export const AGX_C3 = -6.868;
/** The coefficient of x⁴ in AgX's contrast curve. */
export const AGX_C4 = 31.96;
/** The coefficient of x⁵ in AgX's contrast curve. */
export const AGX_C5 = -40.14;
/** The coefficient of x⁶ in AgX's contrast curve. */
export const AGX_C6 = 15.5;

/** The gamma of the display that AgX's curve is encoded for. */
export const AGX_GAMMA = 2.2;

/** On a GPU, a byte holds a lightmap's indirect light over this many stops. */
export const INDIRECT_STOPS = 16;
