// Every model, scaled for Unity's C, so each is π times a physical BRDF. A model returns three weights, its lobes:
// on the diffuse colour, on the specular colour, and on white. `l` is the unit direction to the light.

// One point, as every model sees it. `view` is the direction to the eye, and `specular` is f0.
struct Surface {
  vec3 normal;
  vec3 view;
  vec3 diffuse;
  vec3 specular;
  float roughness;
  // makeSurface works these out once, for all lights.
  float NoV;
  float alphaSq;
  float smithView;
};

// Normal and view are unit vectors, and roughness is perceptual.
Surface makeSurface(vec3 normal, vec3 view, vec3 diffuse, vec3 specular, float roughness) {
  float NoV = dot(normal, view);
  float alpha = max(roughness * roughness, MIN_ALPHA);
  float alphaSq = alpha * alpha;
  float smithView = sqrt(alphaSq + (1.0 - alphaSq) * NoV * NoV);
  return Surface(normal, view, diffuse, specular, roughness, NoV, alphaSq, smithView);
}

// The largest of three channels.
float largest(vec3 v) {
  return max(v.x, max(v.y, v.z));
}

// #region workflow
// One form covers both workflows: the metallic one has a dielectric f0 of 0.04, and the specular one no metal.
float oneMinusReflectivity(vec3 dielectric, float metallic) {
  return (1.0 - largest(dielectric)) * (1.0 - metallic);
}

// A surface from a material's values. `model` is one of the `MODEL_` constants.
Surface materialSurface(int model, vec3 normal, vec3 view, vec3 albedo, vec3 dielectric, float metallic, float roughness) {
  bool diffuseOnly = model == MODEL_LAMBERT || model == MODEL_HALF_LAMBERT;
  vec3 diffuse = diffuseOnly ? albedo : albedo * oneMinusReflectivity(dielectric, metallic);
  return makeSurface(normal, view, diffuse, albedo * metallic + dielectric * (1.0 - metallic), roughness);
}
// #endregion workflow

// The radiance that the lobes send to the eye, for a light of colour 1.
vec3 reflectLobes(Surface s, vec3 lobes) {
  return s.diffuse * lobes.x + s.specular * lobes.y + lobes.z;
}

// The weight of the grazing colour in Schlick's Fresnel approximation (Schlick 1994).
float schlickWeight(float cosine) {
  float x = 1.0 - min(cosine, 1.0);
  return x * x * (x * x) * x;
}

// F: Schlick's f0·(1 − w) + w, as its two weights: on f0, and on white.
vec2 fresnelSchlick(float cosine) {
  float w = schlickWeight(cosine);
  return vec2(1.0 - w, w);
}

// #region peak
// H is l + v, not normalised. This is the part of it in the surface, squared: |H|² · (1 − (n·h)²).
// Taking it as that difference would cancel at the peak of a highlight, so each D is given this and NoH, which is n·H.
float halfTangentSq(Surface s, vec3 l, float NoH) {
  vec3 tangent = l + s.view - s.normal * NoH;
  return dot(tangent, tangent);
}
// #endregion peak

// (α · n·H)². Below the surface α drops out, which is what Unity's clamp of n·h comes to.
float alongNormalSq(float alpha, float NoH) {
  float along = min(alpha * NoH, NoH);
  return along * along;
}

// #region lambert
// The `lambert` model.
vec3 lambertLobes(Surface s, vec3 l) {
  return vec3(max(dot(s.normal, l), 0.0), 0.0, 0.0);
}

// The `half-lambert` model.
vec3 halfLambertLobes(Surface s, vec3 l) {
  return vec3(max(HALF_LAMBERT_SCALE * dot(s.normal, l) + HALF_LAMBERT_BIAS, 0.0), 0.0, 0.0);
}
// #endregion lambert

// base^exponent, from 1 − base². A GPU's logarithm is too coarse near 1 for an exponent in the thousands.
float cosinePower(float sineSq, float exponent) {
  float series = -sineSq * (1.0 + sineSq * (0.5 + sineSq * (1.0 / 3.0 + sineSq * 0.25)));
  return exp(0.5 * exponent * (sineSq < 0.1 ? series : log(max(1.0 - sineSq, 1e-30))));
}

// The Blinn-Phong exponent, as in URP's Simple Lit.
float shininess(Surface s) {
  return exp2(SHININESS_OCTAVES * (1.0 - s.roughness) + 1.0);
}

// #region phong
// The `phong` model.
vec3 phongLobes(Surface s, vec3 l) {
  float NoL = dot(s.normal, l);
  vec3 mirrored = 2.0 * NoL * s.normal - l;
  float cosine = dot(mirrored, s.view);
  vec3 offAxis = cross(mirrored, s.view);
  float exponent = shininess(s) / BLINN_PER_PHONG_EXPONENT;
  float highlight = cosine > 0.9 ? cosinePower(dot(offAxis, offAxis), exponent) : pow(max(cosine, 1e-30), exponent);
  return NoL > 0.0 ? vec3(NoL, highlight, 0.0) : vec3(0.0);
}

// The `blinn-phong` model.
vec3 blinnPhongLobes(Surface s, vec3 l) {
  float NoL = dot(s.normal, l);
  float NoH = NoL + s.NoV;
  float tangentSq = halfTangentSq(s, l, NoH);
  float highlight = NoH > 0.0 ? cosinePower(tangentSq / (tangentSq + NoH * NoH), shininess(s)) : 0.0;
  return NoL > 0.0 ? vec3(NoL, highlight, 0.0) : vec3(0.0);
}
// #endregion phong

// #region urp
// D, times URP's one-term stand-in for V and F.
float directBRDFSpecular(float NoH, float tangentSq, float alpha) {
  tangentSq += URP_HALF_LENGTH_SQ_BIAS;
  float halfSq = tangentSq + NoH * NoH;
  float d = (alongNormalSq(alpha, NoH) + tangentSq) / halfSq + URP_GGX_BIAS;
  // (l·h)² is |H|² / 4, and that 4 cancels the one in URP's 4α + 2.
  return alpha * alpha / (d * d * max(halfSq, 4.0 * URP_MIN_LOH_SQ) * (alpha + 0.5));
}

// The `urp` model.
vec3 urpLobes(Surface s, vec3 l) {
  float NoL = dot(s.normal, l);
  float NoH = NoL + s.NoV;
  float alpha = max(s.roughness * s.roughness, URP_MIN_ALPHA);
  return max(NoL, 0.0) * vec3(1.0, directBRDFSpecular(NoH, halfTangentSq(s, l, NoH), alpha), 0.0);
}
// #endregion urp

// #region standard
// Burley's diffuse factor: rough surfaces brighten at grazing angles, and smooth ones darken.
float disneyDiffuse(float NoV, float NoL, float LoH, float roughness) {
  float f90 = 0.5 + 2.0 * LoH * LoH * roughness;
  return mix(1.0, f90, schlickWeight(NoL)) * mix(1.0, f90, schlickWeight(NoV));
}

// D: GGX, with Unity's bias in its denominator.
float ggxTerm(float NoH, float tangentSq, float alpha) {
  float d = (alongNormalSq(alpha, NoH) + tangentSq) / (tangentSq + NoH * NoH);
  return alpha * alpha / (LAMBENT_PI * (d * d + STANDARD_GGX_BIAS));
}

// V: Unity's approximation of the height-correlated Smith term, without square roots.
float smithJointGGXVisibilityTerm(float NoL, float NoV, float alpha) {
  return 0.5 / (NoL * mix(NoV, 1.0, alpha) + NoV * mix(NoL, 1.0, alpha) + STANDARD_VISIBILITY_BIAS);
}

// The `standard` model.
vec3 standardLobes(Surface s, vec3 l) {
  float NoH = dot(s.normal, l) + s.NoV;
  float NoL = clamp(dot(s.normal, l), 0.0, 1.0);
  float NoV = min(abs(s.NoV), 1.0);
  float alpha = sqrt(s.alphaSq);
  float tangentSq = halfTangentSq(s, l, NoH);
  float halfSq = tangentSq + NoH * NoH;
  // Where Unity's floor applies, h is shorter than a unit vector, and what it lacks adds to 1 − (n·h)².
  float flooredSq = max(halfSq, STANDARD_MIN_HALF_LENGTH_SQ);
  float LoH = 0.5 * halfSq * inversesqrt(flooredSq);

  float D = ggxTerm(NoH, tangentSq + max(STANDARD_MIN_HALF_LENGTH_SQ - halfSq, 0.0), alpha);
  float V = smithJointGGXVisibilityTerm(NoL, NoV, alpha);
  vec2 F = fresnelSchlick(LoH);
  // Unity lets a black specular colour switch the highlight off, Fresnel and all.
  vec2 specular = largest(s.specular) > 0.0 ? LAMBENT_PI * D * V * F : vec2(0.0);
  return NoL * vec3(disneyDiffuse(NoV, NoL, LoH, s.roughness), specular);
}
// #endregion standard

// #region gltf
// D: the GGX density of microfacet normals, per steradian (Walter et al. 2007).
float distributionGGX(Surface s, float NoH, float tangentSq) {
  float inverseD = (tangentSq + NoH * NoH) / max(s.alphaSq * NoH * NoH + tangentSq, MIN_HALF_LENGTH_SQ);
  return NoH > 0.0 ? s.alphaSq * inverseD * inverseD * (1.0 / LAMBENT_PI) : 0.0;
}

// V: height-correlated Smith masking and shadowing, over 4·(n·l)·|n·v| (Heitz 2014). NoL is not negative.
float visibilitySmithGGX(Surface s, float NoL) {
  float smithLight = sqrt(s.alphaSq + (1.0 - s.alphaSq) * NoL * NoL);
  return 0.5 / max(abs(s.NoV) * smithLight + NoL * s.smithView, MIN_VISIBILITY_DENOMINATOR);
}

// Appendix B's mix of dielectric and metal equals k_d·(1 − w) + D·V·F, with Unity's k_d and f0 and Schlick's weight w.
vec3 gltfLobes(Surface s, vec3 l) {
  float NoL = dot(s.normal, l);
  float NoH = NoL + s.NoV;
  float tangentSq = halfTangentSq(s, l, NoH);
  NoL = max(NoL, 0.0);

  float D = distributionGGX(s, NoH, tangentSq);
  float V = visibilitySmithGGX(s, NoL);
  // l·h is |H| / 2.
  vec2 F = fresnelSchlick(0.5 * sqrt(tangentSq + NoH * NoH));
  float diffuse = NoL * F.x;
  vec2 specular = LAMBENT_PI * NoL * D * V * F;
  return vec3(diffuse, specular);
}
// #endregion gltf

// The α of the GGX lobe that is as wide as a model's highlight.
float highlightAlpha(int model, Surface s) {
  if (model == MODEL_PHONG || model == MODEL_BLINN_PHONG) return sqrt(2.0 / (shininess(s) + 2.0));
  return max(s.roughness * s.roughness, model == MODEL_URP ? URP_MIN_ALPHA : MIN_ALPHA);
}

// #region widen
// For a light that fills a half angle of this sine: the direction to shade its highlight from, and the factor on that.
vec4 widenHighlight(Surface s, vec3 l, float alpha, float sine) {
  float cosine = max(abs(s.NoV), MIN_WIDENED_COSINE);
  float rim = 0.25 * LAMBENT_PI * alpha * (1.0 + cosine);
  float plateau = sine * sine / (sqrt(rim * rim + sine * sine) + rim);
  vec3 gap = reflect(-s.view, s.normal) - l;
  float lobe = 4.0 * alpha * alpha * cosine;
  vec3 moved = l + gap * (plateau / max(max(length(gap), plateau), 1e-30));
  return vec4(normalize(moved), dot(s.normal, l) > 0.0 ? lobe / (lobe + sine * sine) : 0.0);
}
// #endregion widen
