// Where one pass can draw the whole picture, it tone-maps for itself and writes to the canvas. OWN_TONE_MAP then names the mapper.

vec4 finished(vec4 stored) {
#ifdef OWN_TONE_MAP
  if (frame.toCanvas > 0.0) stored.rgb = linearToSrgb(OWN_TONE_MAP(min(stored.rgb * frame.postExposure, 1e12)));
#endif
  return stored;
}
