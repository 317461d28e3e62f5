/** One field of a list of points as a planar array. */
export function planar(points, field) {
  const size = typeof points[0]?.[field] === 'number' ? 1 : 3;
  return new Float32Array(points.length * size).map(
    (_, i) => [points[i % points.length][field]].flat()[Math.floor(i / points.length)],
  );
}

/** Points as `shadeBatch` takes them. Optional fields are those that the first point has. */
export function surfaceBatch(points) {
  const optional = ['metallic', 'specular', 'indirectDiffuse', 'indirectSpecular'].filter(
    (field) => points[0]?.[field] !== undefined,
  );
  return Object.fromEntries(
    ['position', 'normal', 'view', 'albedo', 'roughness', ...optional].map((field) => [field, planar(points, field)]),
  );
}

export const colorAt = (planes, index) => [0, 1, 2].map((c) => planes[(c * planes.length) / 3 + index]);
