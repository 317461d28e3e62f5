import { CHANNEL_RGB, MapChannel, Material, MaterialInputs, MESH_MIRRORED, Texture } from '../../build/shared';
import { mad, mul, splat, sub } from '../lanes';
import { meshOf } from '../trace/bvh';
import { Hit } from '../trace/ray';
import { addScaled, cross, dot, normalizeOr, scale, transform, wOf, xOf, yOf, zOf } from '../vector';
import { blend, cornerUv, interpolate } from './attributes';
import { SurfacePoint } from './point';
import { sampleTexture } from './texture';

function sampleMap(map: Texture, point: SurfacePoint, hit: Hit): v128 {
  const a = cornerUv(map, hit.slot, 0);
  const b = cornerUv(map, hit.slot, 1);
  const c = cornerUv(map, hit.slot, 2);
  const uv = blend(a, b, c, hit.u, hit.v);
  return sampleTexture(map, xOf(uv), yOf(uv), mad(sub(b, a), point.footprintU, mul(sub(c, a), point.footprintV)));
}

function applyNormalMap(point: SurfacePoint, hit: Hit): void {
  const mesh = meshOf(hit.slot);
  const map = mesh.material.normalMap;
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
  tangent = normalizeOr(addScaled(tangent, normal, -dot(normal, tangent)), splat(0));
  const bitangent = scale(cross(normal, tangent), copysign<f32>(1, handedness));
  const strength = mesh.material.normalScale;
  const local = mul(mad(sampleMap(map, point, hit), splat(2), splat(-1)), f32x4(strength, strength, 1, 0));
  point.normal = scale(normalizeOr(transform(tangent, bitangent, normal, local), normal), point.side);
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

/** Fills in the material at a point that has been located. */
export function evaluateMaterial(point: SurfacePoint, hit: Hit): void {
  const mesh = meshOf(hit.slot);
  const material = mesh.material;
  for (let offset: usize = 0; offset < offsetof<MaterialInputs>(); offset += 16) {
    v128.store(changetype<usize>(point) + offset, v128.load(changetype<usize>(material) + offset));
  }
  if (mesh.geometry.colors) {
    const color = interpolate(mesh.geometry.colors, hit.slot, hit.u, hit.v);
    point.baseColor = mul(point.baseColor, color);
    point.opacity *= wOf(color);
  }
  applyMaps(material, point, hit);
  if (material.specularGlossinessMap) point.roughness = 1 - (1 - point.roughness) * point.smoothness;
  point.occlusion = 1 + point.occlusionStrength * (point.occlusion - 1);
  if (material.normalMap) applyNormalMap(point, hit);
}
