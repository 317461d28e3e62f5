// What a pass writes for a pixel, from the surface's own light as the target stores it. Glass adds what lies behind
// it, from a copy of the target, and so is drawn with no blending.

#if defined(GLASS) && !defined(ADDITIVE)

#ifdef UNLIT_LAYER
#define backdrop unlitBackdrop
#endif
uniform highp sampler2D backdrop;
uniform mat4 clipFromWorld;

// #region glass
vec4 pixelColor(ShadingPoint point, vec3 own) {
  MaterialInputs inputs = bsdf.inputs;
  float roughness = inputs.roughness * min(abs(2.0 * inputs.ior - 2.0), 1.0);
  vec3 behind, sky, open;
  // With dispersion, red, green and blue each take their own way. Without it, one step fills in all three.
  for (int channel = 0; channel < (HAS(LAYER_DISPERSION) ? 3 : 1); channel++) {
    float ior = max(inputs.ior + float(channel - 1) * (inputs.ior - 1.0) * 0.025 * inputs.dispersion, 1.0);
    vec3 exit = worldPosition + refract(-point.surface.view, point.surface.normal, 1.0 / ior) * inputs.thickness;
    vec4 clip = clipFromWorld * vec4(exit, 1.0);
    vec2 uv = clip.xy / clip.w * 0.5 + 0.5;
    // Blur grows with the gap to what is seen, which is taken to lie halfway to the scene's far side.
    float depth = depthOf(worldPosition);
    float gap = 0.5 * min(frame.far - depth, isOrthographic() ? 4.0 * frame.viewHalfHeight : depth);
    float pixels = 2.0 * roughness * roughness * gap / pixelSizeAt(depth + gap);
    vec4 sum = vec4(0.0);
    for (int tap = 0; tap < 4; tap++) {
      sum += 0.25 * textureLod(backdrop, uv + (vec2(tap & 1, tap >> 1) - 0.5) * pixels * frame.inverseViewportSize, log2(max(pixels, 1.0)));
    }
    // The copy has no sky, so that glass can show it with all of its blur.
    vec3 background = preExpose(backgroundRadiance(-directionToEye(exit), roughness));
    bvec3 filled = greaterThanEqual(ivec3(0, 1, 2), ivec3(channel));
    behind = mix(behind, sum.rgb, filled);
    open = mix(open, vec3(1.0 - sum.a), filled);
    sky = mix(sky, background, filled);
  }
  vec3 passed = bsdf.tint * bsdf.transmission * enteringShare(bsdf, point.dfg);
  // #endregion glass
#ifdef UNLIT_LAYER
  vec4 color = vec4(passed * behind, min(largest(passed), 1.0) * (1.0 - open.g));
#else
  // A clear background shows only in the colour that the glass gives it.
  float clear = frame.transparent * -largest(-passed);
  vec4 color = vec4(min(fogged(own, worldPosition, 1.0 - passed) + passed * behind + (passed - clear) * open * sky, frame.maxRadiance), 1.0 - clear * open.g);
#endif
  return mix(texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0), color, point.opacity);
}

#else

vec4 pixelColor(ShadingPoint point, vec3 own) {
#if defined(PREMULTIPLIED)
  return vec4(fogged(own, worldPosition, vec3(point.opacity)), point.opacity);
#elif defined(UNLIT_LAYER) && MODEL == MODEL_UNLIT
  // The fog's colour is exposed, so its share of the pixel is left to the other layer.
  return vec4(own, 1.0) * (point.opacity * fogAt(worldPosition));
#else
  return vec4(fogged(own, worldPosition, vec3(1.0)), 1.0) * point.opacity;
#endif
}

#endif
