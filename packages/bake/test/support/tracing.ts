import { render } from '@lambent/bake';
import { axisAngle, compose } from '@lambent/math';
import { plane } from '@lambent/scene';
import { expectClose } from '../../../../tests/support/close';
import { channelOf } from '../../../../tests/support/scenes';
import { fromAbove } from '../../../../tests/support/stage';

/** A small traced picture, with every other setting at its default. */
export const trace = (scene, options = {}) => render(scene, { width: 16, height: 16, mode: 'traced', ...options });

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const meanColor = (image) => [0, 1, 2].map((c) => mean(channelOf(image, c)));
export const grey = (value) => [value, value, value];

export function expectEveryPixel(image, color, relative = 0.02, absolute = 1e-4) {
  expectClose(image.data, Array(image.width * image.height).fill([...color, 1]), relative, absolute);
}

export const MATTE = { model: 'lambert' };
export const BLACK = { model: 'lambert', baseColor: [0, 0, 0] };
export const MIRROR = { metallic: 1, roughness: 0 };
export const GLASS = { transmission: 1, roughness: 0 };
export const glowing = (radiance) => ({ ...BLACK, emissive: grey(radiance) });

/** Looks down on a speck of the floor at the origin, from under anything that hangs over it. */
export const ON_THE_FLOOR = { ...fromAbove(0.001), position: [0, 0.01, 0] };

/** A square that faces down. */
export const roof = (side, height, material, rest = {}) => ({
  geometry: plane(side),
  material,
  matrix: compose([0, height, 0], axisAngle([1, 0, 0], Math.PI)),
  ...rest,
});

/** The form factor from a point to a parallel rectangle that is centred over it. */
export function formFactor(width, depth, height) {
  const [a, b] = [width / 2 / height, depth / 2 / height];
  const part = (x, y) => (x / Math.hypot(1, x)) * Math.atan(y / Math.hypot(1, x));
  return (2 / Math.PI) * (part(a, b) + part(b, a));
}

/** Fresnel's reflectance, by the sine and tangent laws. */
export function fresnel(angle, ior) {
  const inside = Math.asin(Math.sin(angle) / ior);
  const [sum, gap] = [angle + inside, angle - inside];
  return ((Math.sin(gap) / Math.sin(sum)) ** 2 + (Math.tan(gap) / Math.tan(sum)) ** 2) / 2;
}
