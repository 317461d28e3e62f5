// What the passes that read the G-buffer share.

uniform highp sampler2D sceneDepth;
uniform highp sampler2D gDiffuse;
uniform highp sampler2D gSpecular;
uniform highp usampler2D gNormals;
uniform sampler2D shadowMask;

#define PIXEL ivec2(gl_FragCoord.xy)

// Rebuilds the point from its depth. The error is that of the depth buffer, and of snapping vertices to the screen.
Receiver receiverAt(float storedDepth, uvec2 faceNormal) {
  float depth = linearDepth(storedDepth);
  vec3 position = positionAt(gl_FragCoord.xy, depth);
  vec3 normal = unpackNormal(faceNormal);
  float rounding = isOrthographic() ? frame.far : depth * depth / frame.near;
  float facing = isOrthographic() ? 1.0 : abs(dot(normal, position)) / depth;
  return makeReceiver(position, normal, DEPTH_EPSILON * rounding * facing + 2.0 * SNAP_PIXELS * pixelSizeAt(depth), SNAP_PIXELS);
}
