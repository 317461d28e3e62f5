// What both stages of a mesh's program declare. VARYING is `out` in one and `in` in the other.

// The sign of the model matrix's determinant, which is −1 for a mirrored mesh.
uniform float determinantSign;
uniform bool receiveShadows;

DECLARE_UVS
#ifdef LAYERS
// What the mesh's matrix multiplies a thickness by.
VARYING float thicknessScale;
#if !defined(TANGENT_MAP_UV) && (LAYERS & LAYER_ANISOTROPY) != 0
#define TANGENT_MAP_UV firstUv
#define FIRST_UV
VARYING vec2 firstUv;
#endif
#endif
#ifdef LIGHTMAP_UV
VARYING vec2 lightmapUv;
#endif
#ifdef BACK_UVS
VARYING vec2 backLightmapUv;
#endif
#ifdef VERTEX_COLORS
VARYING vec4 vertexColor;
#endif

#ifdef SHELL
VARYING vec3 fromLight;
#endif

#ifndef DEPTH_ONLY
VARYING vec3 worldPosition;
// This position stays inside the triangle even where the pixel's centre does not, so its derivatives mean nothing.
centroid VARYING vec3 centroidPosition;
VARYING vec3 worldNormal;
#ifdef TANGENTS
VARYING vec4 worldTangent;
#endif
#endif

#ifdef DOUBLE_SIDED
#define FOR_THIS_SIDE(front, back) (gl_FrontFacing == (determinantSign > 0.0) ? front : back)
#else
#define FOR_THIS_SIDE(front, back) front
#endif

#ifdef VERTEX_LIGHTS
VARYING vec3 frontLight;
#ifdef DOUBLE_SIDED
VARYING vec3 backLight;
#endif
#endif

#ifdef PIXEL_LIGHT
// The index of this pass's light, or NO_LIGHT.
uniform int passLight;
#if defined(PER_VERTEX) && !defined(LAYERS)
#define GOURAUD
VARYING vec3 frontLobes;
#ifdef DOUBLE_SIDED
VARYING vec3 backLobes;
#endif
#endif
#endif
