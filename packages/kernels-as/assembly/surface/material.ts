import {
  CHANNEL_RGB,
  LAYER_ANISOTROPY,
  LAYER_VOLUME,
  MapChannel,
  Material,
  MaterialInputs,
  MESH_MIRRORED,
  Texture,
} from '../../build/shared';
import { mad, mul, splat, sub } from '../lanes';
import { meshOf } from '../trace/bvh';
import { Hit } from '../trace/hit';
import { addScaled, cross, dot, length, normalizeOr, scale, transform, wOf, xOf, yOf, zOf } from '../vector';
import { blend, cornerUv, interpolate, lightmapUv } from './attributes';
import { sampleLightmap } from './lightmap';
import { SurfacePoint } from './point';
import { sampleTexture } from './texture';

function sampleMap(map: Texture, point: SurfacePoint, hit: Hit): v128 {
  const a = cornerUv(map, hit.slot, 0);
  const b = cornerUv(map, hit.slot, 1);
  const c = cornerUv(map, hit.slot, 2);
  const uv = blend(a, b, c, hit.u, hit.v);
  return sampleTexture(map, xOf(uv), yOf(uv), mad(sub(b, a), point.footprintU, mul(sub(c, a), point.footprintV)));
}

/** Sets the tangent and the bitangent of the triangle's front. Both are 0 where its UVs give none. */
function findTangents(point: SurfacePoint, hit: Hit): void {
  const mesh = meshOf(hit.slot);
  const map = mesh.material.tangentMap;
  const normal = scale(point.normal, point.side);
  let tangent: v128;
  let handedness: f32;
  if (mesh.geometry.tangents) {
    const stored = interpolate(mesh.geometry.tangents, hit.slot, hit.u, hit.v);
    tangent = transform(mesh.axisX, mesh.axisY, mesh.axisZ, stored);
    handedness = mesh.flags & MESH_MIRRORED ? -wOf(stored) : wOf(stored);
  } else {
    const origin = cornerUv(map, hit.slot, 0);
    const uvU = sub(cornerUv(map, hit.slot, 1), origin);
    const uvV = sub(cornerUv(map, hit.slot, 2), origin);
    const uvWinding = copysign<f32>(1, xOf(uvU) * yOf(uvV) - yOf(uvU) * xOf(uvV));
    tangent = scale(sub(scale(point.edgeU, yOf(uvV)), scale(point.edgeV, yOf(uvU))), uvWinding);
    // v runs down the image and the bitangent up it, so an unmirrored map has clockwise UVs.
    handedness = mesh.flags & MESH_MIRRORED ? uvWinding : -uvWinding;
  }
  point.tangent = normalizeOr(addScaled(tangent, normal, -dot(normal, tangent)), splat(0));
  point.bitangent = scale(cross(normal, point.tangent), copysign<f32>(1, handedness));
}

/** The direction that a map holds in tangent space, with its three parts multiplied by `factors`. */
function mappedDirection(map: Texture, point: SurfacePoint, hit: Hit, factors: v128): v128 {
  const local = mul(mad(sampleMap(map, point, hit), splat(2), splat(-1)), factors);
  return transform(point.tangent, point.bitangent, scale(point.normal, point.side), local);
}

// @inline
function mappedNormal(map: Texture, point: SurfacePoint, hit: Hit, strength: f32): v128 {
  const direction = mappedDirection(map, point, hit, f32x4(strength, strength, 1, 0));
  return normalizeOr(scale(direction, point.side), point.normal);
}

/** Finishes the inputs of the layers. The coat and the thickness follow the normal as it is before its map. */
function evaluateLayers(point: SurfacePoint, hit: Hit): void {
  const mesh = meshOf(hit.slot);
  const material = mesh.material;
  const normal = point.normal;
  const thinnest = point.iridescenceThicknessMinimum;
  point.iridescenceThicknessMaximum =
    thinnest + (point.iridescenceThicknessMaximum - thinnest) * point.iridescenceThickness;
  // A wall's thickness grows by the mesh's scale along its normal.
  const stretch = f32x4(dot(mesh.axisX, normal), dot(mesh.axisY, normal), dot(mesh.axisZ, normal), 0);
  point.thickness *= point.layers & LAYER_VOLUME ? length(stretch) * mesh.axisScale : 0;
  const coatMap = material.clearcoatNormalMap;
  point.clearcoatNormal = coatMap ? mappedNormal(coatMap, point, hit, point.clearcoatNormalScale) : normal;
  if (!(point.layers & LAYER_ANISOTROPY)) {
    point.tangent = splat(0);
    return;
  }
  // The rotation is towards the bitangent, which is clockwise from behind or on a mirrored map.
  if (dot(cross(normal, point.tangent), point.bitangent) < 0) point.anisotropyRotation *= -1;
  if (material.anisotropyMap) point.tangent = mappedDirection(material.anisotropyMap, point, hit, f32x4(1, 1, 0, 0));
}

// @inline
function channelOf(texel: v128, channel: i32): f32 {
  return channel < 2 ? (channel ? yOf(texel) : xOf(texel)) : channel == 2 ? zOf(texel) : wOf(texel);
}

/** Multiplies each input by the channels of its map. Only the maps that the material has cost anything. */
// @inline
function applyMaps(material: Material, point: SurfacePoint, hit: Hit): void {
  let texel = splat(0);
  for (let i = 0; i < material.channelCount; i++) {
    const entry = MapChannel.at(material.channels, i);
    if (entry.map) texel = sampleMap(entry.map, point, hit);
    const input = changetype<usize>(point) + entry.inputOffset;
    if (entry.channel == CHANNEL_RGB) v128.store(input, mul(v128.load(input), texel));
    else store<f32>(input, load<f32>(input) * channelOf(texel, entry.channel));
  }
}

// @inline
function copyInputs(point: SurfacePoint, material: Material, bytes: usize): void {
  for (let offset: usize = 0; offset < bytes; offset += 16) {
    v128.store(changetype<usize>(point) + offset, v128.load(changetype<usize>(material) + offset));
  }
}

/** Fills in the material at a point that has been located. */
export function evaluateMaterial(point: SurfacePoint, hit: Hit): void {
  const mesh = meshOf(hit.slot);
  const material = mesh.material;
  copyInputs(point, material, offsetof<MaterialInputs>('layers') + 4);
  if (material.layers) copyInputs(point, material, offsetof<MaterialInputs>());
  if (mesh.geometry.colors) {
    const color = interpolate(mesh.geometry.colors, hit.slot, hit.u, hit.v);
    point.baseColor = mul(point.baseColor, color);
    point.opacity *= wOf(color);
  }
  applyMaps(material, point, hit);
  if (material.specularGlossinessMap) point.roughness = 1 - (1 - point.roughness) * point.smoothness;
  point.occlusion = 1 + point.occlusionStrength * (point.occlusion - 1);
  if (material.tangentMap) findTangents(point, hit);
  const normal = material.normalMap ? mappedNormal(material.normalMap, point, hit, point.normalScale) : point.normal;
  if (material.layers) evaluateLayers(point, hit);
  point.unmappedNormal = point.normal;
  point.normal = normal;
}

/** The colour of an unlit material, which its lightmap multiplies. */
export function unlitColor(point: SurfacePoint, hit: Hit): v128 {
  const lightmap = meshOf(hit.slot).lightmap;
  return lightmap
    ? mul(point.baseColor, sampleLightmap(lightmap.irradiance, lightmapUv(hit.slot, hit.u, hit.v, point.side < 0)))
    : point.baseColor;
}
