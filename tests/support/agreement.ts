// How closely a rasterised frame agrees with the traced one, away from silhouettes and shadow edges.

import { render } from '@lambent/bake';

/** Marks each pixel near which `differs` finds a step between two neighbours. */
function markEdges(marks, { width, height }, radius, differs) {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = y * width + x;
      if (!((x + 1 < width && differs(4 * at, 4 * at + 4)) || (y + 1 < height && differs(4 * at, 4 * (at + width)))))
        continue;
      for (let row = Math.max(y - radius + 1, 0); row <= Math.min(y + radius, height - 1); row++) {
        marks.fill(1, row * width + Math.max(x - radius + 1, 0), row * width + Math.min(x + radius + 1, width));
      }
    }
  }
}

/** The same surfaces with only their shape and their cut-outs. */
function reshaded(scene, look) {
  const meshes = scene.meshes.map((mesh, index) => {
    const { alphaMode, alphaCutoff, opacity, doubleSided, baseColorMap } = mesh.material;
    const alphaMap = alphaMode && alphaMode !== 'opaque' && baseColorMap;
    const whitened = alphaMap && {
      ...alphaMap.image,
      data: alphaMap.image.data.map((value, i) => (i % 4 < 3 ? 255 : value)),
    };
    const material = {
      alphaMode,
      alphaCutoff,
      opacity,
      doubleSided,
      baseColorMap: alphaMap ? { ...alphaMap, image: whitened } : undefined,
    };
    return { ...mesh, material: { ...material, ...look(index) } };
  });
  return { ...scene, meshes, ambient: [0, 0, 0], environment: undefined };
}

/** 1 where a light is seen, 0 in its shadow, and NaN where it would give nothing anyway. */
export function visibilityOf(shadowed, unshadowed) {
  return shadowed.data.map((value, i) => (unshadowed.data[i] > 0 ? value / unshadowed.data[i] : NaN));
}

/** Traces a scene, and finds the pixels that the two renderers must agree on. */
export async function trace(scene, size, options = {}) {
  const view = { ...size, samples: 1, mode: 'realtime' };
  const image = await render(scene, { ...view, ...options });
  const edges = new Uint8Array(size.width * size.height);
  const step =
    ({ data }, limit) =>
    (a, b) =>
      Math.max(
        Math.abs(data[a] - data[b]),
        Math.abs(data[a + 1] - data[b + 1]),
        Math.abs(data[a + 2] - data[b + 2]),
        Math.abs(data[a + 3] - data[b + 3]),
      ) > limit;

  const named = reshaded(scene, (i) => ({ model: 'unlit', baseColor: [i % 16, (i >> 4) % 16, i >> 8] }));
  const meshIds = await render(named, { ...view, transparent: true });
  markEdges(edges, size, 1, step(meshIds, 0.2));
  const white = reshaded(scene, () => ({ model: 'half-lambert' }));
  const axes = [0, 1, 2].map((axis) => [0, 1, 2].map((c) => +(c === axis)));
  const lights = axes.map((axis) => ({ type: 'directional', direction: axis, color: axis, intensity: Math.PI }));
  markEdges(edges, size, 1, step(await render({ ...white, lights }, { ...view, shadows: false }), 0.12));

  const shadowing = options.shadows === false ? [] : scene.lights.filter((light) => light.castShadows !== false);
  for (const light of shadowing) {
    const lit = { ...white, lights: [{ ...light, color: [1, 1, 1], shadowStrength: 1 }] };
    const seen = visibilityOf(await render(lit, view), await render(lit, { ...view, shadows: false }));
    markEdges(edges, size, 2, (a, b) => Math.abs(seen[a] - seen[b]) > 0.02);
  }
  // The background is left out too, or it would pad the share that agrees.
  const judged = [...edges.keys()].filter((pixel) => !edges[pixel] && meshIds.data[4 * pixel + 3] > 0);
  return { ...image, judged };
}

/** The share of judged pixels whose every channel is within `tolerance` of the brightest channel's traced value. */
export function agreement(frame, traced, tolerance, floor = 1e-5) {
  const { data, judged } = traced;
  const close = judged.filter((pixel) => {
    const at = 4 * pixel;
    const error = Math.max(
      Math.abs(frame.data[at] - data[at]),
      Math.abs(frame.data[at + 1] - data[at + 1]),
      Math.abs(frame.data[at + 2] - data[at + 2]),
    );
    return error <= tolerance * Math.max(data[at], data[at + 1], data[at + 2]) + floor;
  });
  return close.length / judged.length;
}
