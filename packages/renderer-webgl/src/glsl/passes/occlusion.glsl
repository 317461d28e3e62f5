// Ambient occlusion in screen space: rays are marched over the depth buffer, and then blurred along each surface.

uniform mat4 clipFromWorld;
uniform sampler2D noisyOcclusion;
out vec4 open;

#define OCCLUSION_RAYS 8
#define OCCLUSION_STEPS 8

// Each pixel of a square of this many a side has its own rays, and the blur spans such a square.
#define PATTERN 4

// Whether a point is behind what the eye sees, but by no more than the thickness that that is taken to have.
bool isInside(vec3 point, float thickness) {
  vec4 clip = clipFromWorld * vec4(point, 1.0);
  vec2 pixel = (clip.xy / clip.w * 0.5 + 0.5) * frame.viewportSize;
  float stored = texelFetch(sceneDepth, ivec2(clamp(pixel, vec2(0.0), frame.viewportSize - 1.0)), 0).r;
  float gap = depthOf(point) - linearDepth(stored);
  return clip.w > 0.0 && stored < 1.0 && gap > 0.0 && gap < thickness;
}

float traceOcclusion(Receiver receiver, vec3 normal) {
  ivec2 place = PIXEL % PATTERN;
  float cell = (float(PATTERN * place.y + place.x) + 0.5) / float(PATTERN * PATTERN);
  vec3 tangent = normalize(cross(normal, abs(normal.x) < 0.5 ? vec3(1, 0, 0) : vec3(0, 1, 0)));
  mat3 axes = mat3(tangent, cross(normal, tangent), normal);
  // A pixel's depth is that of its centre, so a ray must start above the steps that those make.
  vec3 origin = receiver.position + receiver.normal * (pixelSizeAt(depthOf(receiver.position)) + receiver.error);
  float blocked = 0.0;
  for (int ray = 0; ray < OCCLUSION_RAYS; ray++) {
    float share = (float(ray) + cell) / float(OCCLUSION_RAYS);
    float angle = 2.399963 * floor(share * float(OCCLUSION_RAYS * PATTERN * PATTERN));
    vec3 way = axes * vec3(sqrt(share) * vec2(cos(angle), sin(angle)), sqrt(1.0 - share));
    way -= receiver.normal * (2.0 * min(dot(way, receiver.normal), 0.0));
    float along = fract(7.0 * angle) / float(OCCLUSION_STEPS);
    for (; along < 1.0; along += 1.0 / float(OCCLUSION_STEPS)) {
      float reach = frame.occlusionDistance * along * along;
      if (isInside(origin + way * reach, reach + 0.05 * frame.occlusionDistance)) break;
    }
    blocked += 1.0 - smoothstep(0.8, 1.0, along);
  }
  return 1.0 - blocked / float(OCCLUSION_RAYS);
}

// The box is one pixel wider than the pattern, so that it has a middle, and its rim counts half.
float blurOcclusion(Receiver receiver) {
  vec2 sum = vec2(0.0);
  float tolerance = pixelSizeAt(depthOf(receiver.position)) + receiver.error;
  for (int i = 0; i < (PATTERN + 1) * (PATTERN + 1); i++) {
    ivec2 offset = ivec2(i % (PATTERN + 1), i / (PATTERN + 1)) - PATTERN / 2;
    ivec2 pixel = clamp(PIXEL + offset, ivec2(0), ivec2(frame.viewportSize) - 1);
    vec3 other = positionAt(vec2(pixel) + 0.5, linearDepth(texelFetch(sceneDepth, pixel, 0).r));
    vec2 box = min(vec2(PATTERN / 2 - abs(offset)) + 0.5, 1.0);
    float weight = box.x * box.y * max(1.0 - abs(dot(other - receiver.position, receiver.normal)) / tolerance, 1e-4);
    sum += weight * vec2(texelFetch(noisyOcclusion, pixel, 0).r, 1.0);
  }
  return sum.x / sum.y;
}

void main() {
  float storedDepth = texelFetch(sceneDepth, PIXEL, 0).r;
  uvec4 normals = texelFetch(gNormals, PIXEL, 0);
  open = vec4(1.0);
  if (storedDepth == 1.0) return;
  Receiver receiver = receiverAt(storedDepth, normals.zw);
#ifdef BLUR
  open.r = blurOcclusion(receiver);
#else
  open.r = traceOcclusion(receiver, unpackNormal(normals.xy));
#endif
}
