// glTF's material with its layers, as math's `bsdf` folder defines it. It needs the `brdf` and `indirect` chunks.
// Define LAYERS as a sum of LAYER_ bits, such as LAYER_SHEEN + LAYER_CLEARCOAT, to compile only those.

#ifndef LAYERS
#define LAYERS -1
#endif
#define HAS(layer) (((LAYERS) & layer) != 0)

// One point with layers, for one view. Schlick's Fresnel term runs from a facing colour to a grazing one.
struct Bsdf {
  MaterialInputs inputs;
  // The base. Its `diffuse` has only the share that is not metal and does not pass through.
  Surface surface;
  Surface coat;
  // The direction in which highlights stretch.
  vec3 tangent;
  vec3 facing;
  vec3 grazing;
  vec3 metalFacing;
  vec3 metalGrazing;
  // What the dielectric keeps from its base head on.
  vec3 blockedFacing;
  // The colour of the light that glass passes, and the colour and share of what is scattered from the far side.
  vec3 tint;
  vec3 diffuseTransmission;
  // The shares of light that glass passes, that the coat reflects to the eye, and that white sheen does.
  float transmission;
  float clearcoat;
  float sheenAlbedo;
};

// #region iridescence
// The f0 of the boundary between two indices of refraction.
vec3 reflectanceFromIor(vec3 ior, float outsideIor) {
  vec3 r = (ior - outsideIor) / (ior + outsideIor);
  return r * r;
}

// What the eye's X, Y and Z make of the fringes of two waves, whose paths differ by this many micrometres.
vec3 sensitivity(float difference) {
  vec4 terms = FILM_AREA * cos(FILM_FREQUENCY * difference) * exp(-FILM_DECAY * difference * difference);
  return vec3(terms.x + terms.w, terms.yz);
}

// The reflectance of a thin film (Belcour and Barla 2017). Its thickness is in nanometres.
vec3 fresnelIridescence(vec3 baseF0, float filmIor, float thickness, float cosine) {
  float cosineInFilm = sqrt(max(1.0 - (1.0 - cosine * cosine) / (filmIor * filmIor), 0.0));
  vec3 root = sqrt(min(baseF0 + 1e-4, 0.9999));
  vec3 baseIor = (1.0 + root) / (1.0 - root);
  vec3 top = mix(reflectanceFromIor(vec3(filmIor), 1.0), vec3(1.0), schlickWeight(cosine));
  vec3 bottom = mix(reflectanceFromIor(baseIor, filmIor), vec3(1.0), schlickWeight(cosineInFilm));
  vec3 both = clamp(top * bottom, 1e-5, 0.9999);
  vec3 emerging = (1.0 - top) * (1.0 - top) * bottom / (1.0 - both);
  float difference = 2e-3 * filmIor * thickness * cosineInFilm;
  vec3 first = (1.0 - 2.0 * step(filmIor, baseIor)) * sensitivity(difference) * XYZ_TO_REC709;
  vec3 fringes = sqrt(both) * first + both * (sensitivity(2.0 * difference) * XYZ_TO_REC709);
  return clamp(top + emerging + 2.0 * (emerging + top - 1.0) * fringes, 0.0, 1.0);
}
// #endregion iridescence

// D: the density of the normals of upright fibres (Conty and Kulla 2017).
float distributionCharlie(float NoHSq, float alpha) {
  return (2.0 + 1.0 / alpha) * cosinePower(NoHSq, 1.0 / alpha) / (2.0 * LAMBENT_PI);
}

// V: their masking and shadowing, over 4·(n·l)·(n·v). Neither cosine is negative.
float visibilityCharlie(float NoL, float NoV, float alpha) {
  float t = (1.0 - alpha) * (1.0 - alpha);
  vec4 fit = mix(CHARLIE_ROUGH, CHARLIE_SMOOTH, t);
  vec2 cosines = vec2(NoL, NoV);
  vec3 x = vec3(max(min(cosines, 1.0 - cosines), 1e-30), 0.5);
  vec3 logs = fit.x / (1.0 + fit.y * pow(x, fit.zzz)) + fit.w * x + mix(CHARLIE_OFFSET.x, CHARLIE_OFFSET.y, t);
  vec2 lambdas = exp(mix(logs.xy, 2.0 * logs.z - logs.xy, step(0.5, cosines)));
  return 1.0 / ((1.0 + lambdas.x + lambdas.y) * max(4.0 * NoL * NoV, MIN_VISIBILITY_DENOMINATOR));
}

// The unit part of `tangent` that lies in the surface or, if it has none, the tangent of Duff et al. 2017.
vec3 tangentInSurface(vec3 normal, vec3 tangent) {
  vec3 part = tangent - normal * dot(normal, tangent);
  float side = normal.z < 0.0 ? -1.0 : 1.0;
  return dot(part, part) > 1e-12 * dot(tangent, tangent) ? normalize(part)
    : vec3(1.0, 0.0, 0.0) - side * normal.x * vec3(normal.xy / (side + normal.z), 1.0);
}

// `inputs.specular` is the dielectric's f0, as its index of refraction gives it. `tangent` may have any length.
// `sheenAlbedo` is what math's function of that name gives for the view.
Bsdf prepareBsdf(MaterialInputs inputs, vec3 normal, vec3 tangent, vec3 clearcoatNormal, vec3 view, float sheenAlbedo) {
  Bsdf b;
  b.inputs = inputs;
  b.sheenAlbedo = sheenAlbedo;
  b.transmission = (1.0 - inputs.metallic) * inputs.transmission;
  float scattered = 1.0 - inputs.metallic - b.transmission;
  b.facing = min(inputs.specular * inputs.specularColor, 1.0) * inputs.specularFactor;
  b.grazing = vec3(inputs.specularFactor);
  b.blockedFacing = vec3(largest(b.facing));
  b.metalFacing = inputs.baseColor;
  b.metalGrazing = vec3(1.0);
  b.surface = makeSurface(normal, view, inputs.baseColor * scattered * (1.0 - inputs.diffuseTransmission), b.facing, inputs.roughness);
  b.coat = makeSurface(clearcoatNormal, view, b.facing, b.facing, inputs.clearcoatRoughness);
  b.clearcoat = inputs.clearcoat * mix(DIELECTRIC_F0, 1.0, schlickWeight(abs(b.coat.NoV)));
  // The sign is there because some devices give 0 a finite logarithm.
  float depth = inputs.thickness / max(inputs.attenuationDistance, 1e-30);
  vec3 attenuation = HAS(LAYER_VOLUME) && depth > 0.0 ? sign(inputs.attenuationColor) * pow(inputs.attenuationColor, vec3(depth)) : vec3(1.0);
  b.tint = inputs.baseColor * attenuation;
  b.diffuseTransmission = inputs.diffuseTransmissionColor * attenuation * scattered * inputs.diffuseTransmission;
#if HAS(LAYER_ANISOTROPY)
  tangent = tangentInSurface(normal, tangent);
  b.tangent = tangent * cos(inputs.anisotropyRotation) + cross(normal, tangent) * sin(inputs.anisotropyRotation);
#endif
#if HAS(LAYER_IRIDESCENCE)
  float share = inputs.iridescence * min(inputs.iridescenceThicknessMaximum / FILM_FADE_IN, 1.0);
  vec3 film = fresnelIridescence(b.metalFacing, inputs.iridescenceIor, inputs.iridescenceThicknessMaximum, abs(b.surface.NoV));
  b.metalFacing = mix(b.metalFacing, film, share);
  b.metalGrazing = mix(b.metalGrazing, film, share);
  film = fresnelIridescence(b.facing, inputs.iridescenceIor, inputs.iridescenceThicknessMaximum, abs(b.surface.NoV));
  b.facing = mix(b.facing, film, share);
  b.grazing = mix(b.grazing, film, share);
  b.blockedFacing = mix(b.blockedFacing, film, share);
#endif
  return b;
}

// #region layers
// The radiance to the eye from a light of colour 1. `sheenAlbedo` is that for the light's cosine. `unbaked` is 1, or
// 0 to leave out the diffuse and sheen lobes where a lightmap has that light. `parts` has factors on all but the
// highlights, on the base's highlight, and on the coat's.
vec3 reflectLayers(Bsdf b, vec3 toLight, float sheenAlbedo, float unbaked, vec3 parts) {
  Surface s = b.surface;
  // Light from behind is shaded as its mirror image in the surface.
  bool above = dot(s.normal, toLight) > 0.0;
  vec3 l = above ? toLight : reflect(toLight, s.normal);
  float NoL = abs(dot(s.normal, l));
  float NoV = abs(s.NoV);
  float NoH = NoL + s.NoV;
  float tangentSq = halfTangentSq(s, l, NoH);
  float halfSq = max(tangentSq + NoH * NoH, MIN_HALF_LENGTH_SQ);
  float w = schlickWeight(0.5 * sqrt(halfSq));
  vec3 dielectric = mix(b.facing, b.grazing, w);
  float D = distributionGGX(s, NoH, tangentSq);

  vec3 sum = above ? s.diffuse * unbaked : b.diffuseTransmission;
#if HAS(LAYER_TRANSMISSION)
  float areas = (NoL + sqrt(mix(NoL * NoL, 1.0, s.alphaSq))) * (NoV + s.smithView);
  if (!above) sum += b.tint * b.transmission * LAMBENT_PI * D / areas;
#endif
  sum *= (1.0 - largest(dielectric)) * parts.x;

#if HAS(LAYER_ANISOTROPY)
  mat3 axes = mat3(b.tangent, cross(s.normal, b.tangent), s.normal);
  vec3 alpha = vec3(mix(sqrt(s.alphaSq), 1.0, b.inputs.anisotropy * b.inputs.anisotropy), sqrt(s.alphaSq), 1.0);
  vec3 slopes = (l + s.view) * axes / alpha;
  float inverseD = halfSq / max(dot(slopes, slopes), MIN_HALF_LENGTH_SQ);
  float smith = NoV * length(l * axes * alpha) + NoL * length(s.view * axes * alpha);
  float highlight = NoH > 0.0 ? 0.5 * inverseD * inverseD / (alpha.x * alpha.y * max(smith, MIN_VISIBILITY_DENOMINATOR)) : 0.0;
#else
  float highlight = LAMBENT_PI * D * visibilitySmithGGX(s, NoL);
#endif
  if (above) sum += parts.y * highlight * (dielectric * (1.0 - b.inputs.metallic) + mix(b.metalFacing, b.metalGrazing, w) * b.inputs.metallic);

#if HAS(LAYER_SHEEN)
  float fibres = max(b.inputs.sheenRoughness * b.inputs.sheenRoughness, MIN_ALPHA);
  sum *= 1.0 - largest(b.inputs.sheenColor) * max(b.sheenAlbedo, sheenAlbedo);
  if (above) sum += b.inputs.sheenColor * unbaked * parts.x * LAMBENT_PI * distributionCharlie(NoH * NoH / halfSq, fibres) * visibilityCharlie(NoL, NoV, fibres);
#endif
  sum *= NoL;
#if HAS(LAYER_CLEARCOAT)
  sum = sum * (1.0 - b.clearcoat) + parts.z * b.clearcoat * dot(gltfLobes(b.coat, toLight), vec3(0.0, 1.0, 1.0));
#endif
  return sum;
}
// #endregion layers

// `widenHighlight` for the base or for the coat.
vec4 widenLayer(Bsdf b, bool coat, vec3 l, float sine) {
  if (coat) return widenHighlight(b.coat, l, sqrt(b.coat.alphaSq), sine);
  float alpha = sqrt(b.surface.alphaSq);
  float stretch = HAS(LAYER_ANISOTROPY) ? b.inputs.anisotropy : 0.0;
  return widenHighlight(b.surface, l, sqrt(alpha * mix(alpha, 1.0, stretch * stretch)), sine);
}

// What passes the coat and the sheen, of light from all round.
float underSheen(Bsdf b) {
  return (1.0 - b.clearcoat) * (1.0 - largest(b.inputs.sheenColor) * b.sheenAlbedo);
}

// What gets to the base. Times `tint` and `transmission`, it is the share of what lies behind glass that is seen.
vec3 enteringShare(Bsdf b, vec2 dfg) {
  return underSheen(b) * (1.0 - multiscatterAlbedo(b.blockedFacing, dfg, b.grazing));
}

// The radiance to the eye from the ambient light that each lobe meets, less what comes through glass.
vec3 reflectEnvironment(Bsdf b, vec2 dfg, vec3 diffuse, vec3 specular, vec3 clearcoat, vec3 sheen, vec3 farSide) {
  vec3 mirrored = mix(multiscatterAlbedo(b.facing, dfg, b.grazing), multiscatterAlbedo(b.metalFacing, dfg, b.metalGrazing), b.inputs.metallic);
  return mix(b.inputs.sheenColor * b.sheenAlbedo * sheen, clearcoat, b.clearcoat) + underSheen(b) * mirrored * specular
    + enteringShare(b, dfg) * (b.surface.diffuse * diffuse + b.diffuseTransmission * farSide);
}

// The direction round which the base mirrors an environment. Anisotropy bends the normal towards the eye.
vec3 gltfMirrorDirection(Bsdf b) {
  vec3 normal = b.surface.normal;
#if HAS(LAYER_ANISOTROPY)
  vec3 across = cross(normal, b.tangent);
  vec3 towardsEye = normalize(b.surface.view - across * dot(across, b.surface.view) + 1e-9 * normal);
  normal = normalize(mix(towardsEye, normal, pow(1.0 - b.inputs.anisotropy * (1.0 - b.surface.roughness), 4.0)));
#endif
  return reflect(-b.surface.view, normal);
}

// #region transmittance
// The share of light that goes straight through glass, along the view. A thin wall is two faces, between which
// light bounces. A face of a volume is one, and takes half of the tint.
vec3 gltfTransmittance(Bsdf b) {
  vec3 tint = min(b.tint, 1.0);
  vec3 entering = enteringShare(b, fresnelSchlick(abs(b.surface.NoV)));
  return b.transmission * entering * (b.inputs.thickness > 0.0 ? sqrt(tint) : tint / (2.0 - entering));
}
// #endregion transmittance
