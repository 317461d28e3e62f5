// Vertex attributes at a point on a triangle.

import {
  Material,
  MESH_BLENDED,
  MESH_MASKED,
  MODEL_HALF_LAMBERT,
  MODEL_LAMBERT,
  MODEL_UNLIT,
  Texture,
} from '../../build/shared';
import { add, mad, mix, mul, saturate, splat, sub } from '../lanes';
import { flagsOf, meshOf, triangleOf } from '../trace/bvh';
import { addScaled, maxComponent, scale, withW, wOf, xOf, yOf } from '../vector';
import { sampleMagnified } from './texture';

/** The vertex at one of a triangle's corners. */
// @inline
export function vertexOf(slot: usize, corner: usize): usize {
  return <usize>load<u32>(meshOf(slot).geometry.indices + <usize>triangleOf(slot) * 12 + corner * 4);
}

// @inline
export function blend(a: v128, b: v128, c: v128, u: f32, v: f32): v128 {
  return addScaled(addScaled(a, sub(b, a), u), sub(c, a), v);
}

/** Interpolates an attribute of four floats. */
// @inline
export function interpolate(values: usize, slot: usize, u: f32, v: f32): v128 {
  const a = v128.load(values + vertexOf(slot, 0) * 16);
  return blend(a, v128.load(values + vertexOf(slot, 1) * 16), v128.load(values + vertexOf(slot, 2) * 16), u, v);
}

/** A corner's coordinates in a texture, as (u, v, u, v). A UV set that the geometry lacks is all zeros. */
// @inline
export function cornerUv(texture: Texture, slot: usize, corner: usize): v128 {
  const geometry = meshOf(slot).geometry;
  if (texture.uvSet >= geometry.uvSetCount) return texture.uvOffset;
  const uv = load<usize>(geometry.uvSets + <usize>texture.uvSet * 4) + vertexOf(slot, corner) * 8;
  return mad(texture.fromU, v128.load32_splat(uv), mad(texture.fromV, v128.load32_splat(uv, 4), texture.uvOffset));
}

// @inline
function sampleMapLevel(map: Texture, level: i32, slot: usize, u: f32, v: f32): v128 {
  const uv = blend(cornerUv(map, slot, 0), cornerUv(map, slot, 1), cornerUv(map, slot, 2), u, v);
  return sampleMagnified(map, level, xOf(uv), yOf(uv));
}

/** Base colour and opacity, from the sharpest mip level or from the one for bounces. */
function baseColorAt(slot: usize, u: f32, v: f32, sharp: bool): v128 {
  const mesh = meshOf(slot);
  const map = mesh.material.baseColorMap;
  let color = withW(mesh.material.baseColor, mesh.material.opacity);
  if (mesh.geometry.colors) color = mul(color, interpolate(mesh.geometry.colors, slot, u, v));
  return map ? mul(color, sampleMapLevel(map, sharp ? 0 : map.bounceLevel, slot, u, v)) : color;
}

/** Camera rays and shadow rays both read the sharpest level, so a cut-out matches its shadow. */
// @inline
export function opacityAt(slot: usize, u: f32, v: f32): f32 {
  return wOf(baseColorAt(slot, u, v, true));
}

/** The share of even light that a highlight returns, for an f0 at a roughness. It is a fit to the DFG table. */
// @inline
function meanHighlight(material: Material): v128 {
  if (material.model == MODEL_LAMBERT || material.model == MODEL_HALF_LAMBERT || material.model == MODEL_UNLIT)
    return splat(0);
  const alpha = material.roughness * material.roughness;
  const smooth: f32 = 1 - alpha;
  const grazing = (smooth * smooth * smooth * 0.045 + 0.003) * min<f32>(maxComponent(material.specular) * 50, 1);
  return saturate(scale(addScaled(splat(grazing), material.specular, 0.955 - alpha * 0.52), material.specularFactor));
}

/** All that an opaque surface reflects, with its highlight. It is held to at most 1, so that bounces never gain light. */
// @inline
export function albedoAt(slot: usize, u: f32, v: f32): v128 {
  return mix(saturate(baseColorAt(slot, u, v, false)), splat(1), meanHighlight(meshOf(slot).material));
}

/** Whether every point of a triangle emits alike: no map or cut-out varies it. */
// @inline
export function emitsEvenly(slot: usize): bool {
  return !meshOf(slot).material.emissiveMap && !(flagsOf(slot) & (MESH_MASKED | MESH_BLENDED));
}

export function emissionAt(slot: usize, u: f32, v: f32): v128 {
  const material = meshOf(slot).material;
  return material.emissiveMap
    ? mul(material.emissive, sampleMapLevel(material.emissiveMap, 0, slot, u, v))
    : material.emissive;
}

/** A corner's place in its mesh's lightmap, on its front or its back. A UV set that the geometry lacks is all zeros. */
// @inline
export function cornerLightmapUv(slot: usize, corner: usize, back: bool): v128 {
  const mesh = meshOf(slot);
  const geometry = mesh.geometry;
  const set = mesh.lightmap.uvSet;
  if (set >= geometry.uvSetCount) return splat(0);
  const uvs = back && geometry.backUvs ? geometry.backUvs : load<usize>(geometry.uvSets + <usize>set * 4);
  return add(v128.load64_zero(uvs + vertexOf(slot, corner) * 8), mesh.lightmap.offset);
}

// @inline
export function lightmapUv(slot: usize, u: f32, v: f32, back: bool): v128 {
  const first = cornerLightmapUv(slot, 0, back);
  return blend(first, cornerLightmapUv(slot, 1, back), cornerLightmapUv(slot, 2, back), u, v);
}
