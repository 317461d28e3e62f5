// What both stages of a mesh's program declare. VARYING is `out` in one and `in` in the other.

// −1 for a mirrored mesh and else 1; then whether it receives shadows.
uniform vec2 objectFlags;

#define DECLARE_UV(name, slot, set) VARYING vec2 name;
FOR_EACH_MAP(DECLARE_UV)
#ifdef VERTEX_COLORS
VARYING vec4 vertexColor;
#endif

#ifdef SHELL
VARYING vec3 fromLight;
#endif

#ifndef DEPTH_ONLY
VARYING vec3 worldPosition;
// The same, but inside the triangle even where the pixel's centre is not. Its derivatives mean nothing.
centroid VARYING vec3 coveredPosition;
VARYING vec3 worldNormal;
#ifdef TANGENTS
VARYING vec4 worldTangent;
#endif
#endif

#ifdef DOUBLE_SIDED
#define FOR_THIS_SIDE(front, back) (gl_FrontFacing == (objectFlags.x > 0.0) ? front : back)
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
// −1 for none.
uniform int passLight;
#ifdef PER_VERTEX
#define GOURAUD
VARYING vec3 frontLobes;
#ifdef DOUBLE_SIDED
VARYING vec3 backLobes;
#endif
#endif
#endif
