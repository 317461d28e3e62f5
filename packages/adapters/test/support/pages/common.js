// Each page defines `drawBake`, which shows a file through an adapter's `loadBake` and returns linear RGBA, top row first.
// Its options are `url`, `camera`, `width` and `height`, and these:
// - `ball` is a mesh to add, which is drawn somewhere else first;
// - `shift` moves the model, the ball and the camera alike;
// - `clone` replaces each material by its clone;
// - `ambient` adds the engine's own ambient light, of that radiance;
// - `backend` is `webgl` or `webgpu`.

export const flipRows = (data, width) =>
  Array.from({ length: data.length / 4 / width }, (_, y) => [
    ...data.subarray(data.length - 4 * width * (y + 1), data.length - 4 * width * y),
  ]).flat();

const fromHalf = (bits) => (bits >> 10 ? (1 + (bits & 1023) / 1024) * 2 ** ((bits >> 10) - 15) : bits * 2 ** -24);

export const floatsOf = (data) =>
  data instanceof Uint16Array ? Float32Array.from(data, (bits) => fromHalf(bits & 32767)) : data;

export const moved = (point, shift = [0, 0, 0]) => point.map((value, c) => value + shift[c]);
