uniform highp sampler2D sceneDepth;
uniform highp sampler2D gDiffuse;
uniform highp sampler2D gSpecular;
uniform highp usampler2D gNormals;
uniform sampler2D shadowMask;

#define PIXEL ivec2(gl_FragCoord.xy)

vec3 unpackNormal(uvec2 bits) {
  vec2 folded = vec2(bits) / 32767.0 - 1.0;
  float z = 1.0 - abs(folded.x) - abs(folded.y);
  return normalize(vec3(folded - (step(0.0, folded) * 2.0 - 1.0) * max(-z, 0.0), z));
}

// Rebuilds the point from its depth. The error is that of the depth buffer, and of snapping vertices to the screen.
Receiver receiverAt(float storedDepth, uvec2 faceNormal) {
  float depth = linearDepth(storedDepth);
  vec3 position = positionAt(gl_FragCoord.xy, depth);
  vec3 normal = unpackNormal(faceNormal);
  float rounding = isOrthographic() ? depthRange.y : depth * depth / depthRange.x;
  float facing = isOrthographic() ? 1.0 : abs(dot(normal, position)) / depth;
  return makeReceiver(position, normal, 2.4e-7 * rounding * facing + 0.125 * pixelSizeAt(depth), SNAP_PIXELS);
}
