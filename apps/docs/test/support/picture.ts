import sharp from 'sharp';

/** A canvas's rounded corners show the page, so the whole of a picture stops short of them. */
const WHOLE = [0.03, 0.03, 0.97, 0.97];

export const greyOf = ([red, green, blue]) => (red + green + blue) / 3;

/** Levels from 0 to 255. A place is shares of the width and the height, and a region is two such corners. */
export class Picture {
  constructor(
    readonly data,
    readonly width,
    readonly height,
  ) {}

  static async decode(bytes, part = undefined) {
    const image = part ? sharp(bytes).extract(part) : sharp(bytes);
    const { data, info } = await image.removeAlpha().raw().toBuffer({ resolveWithObject: true });
    return new Picture(data, info.width, info.height);
  }

  pixels([left, top, right, bottom] = WHOLE) {
    const { data, width, height } = this;
    const found = [];
    for (let y = Math.floor(top * height); y <= bottom * height; y++)
      for (let x = Math.floor(left * width); x <= right * width; x++) {
        const at = 3 * (y * width + x);
        found.push([data[at], data[at + 1], data[at + 2], x / width, y / height]);
      }
    return found;
  }

  mean(region = WHOLE, of = greyOf) {
    const pixels = this.pixels(region);
    return pixels.reduce((sum, pixel) => sum + of(pixel), 0) / pixels.length;
  }

  color(x, y) {
    return [0, 1, 2].map((c) => this.mean([x - 0.005, y - 0.005, x + 0.005, y + 0.005], (pixel) => pixel[c]));
  }

  grey(x, y) {
    return greyOf(this.color(x, y));
  }

  max(of = greyOf, region = WHOLE) {
    return this.pixels(region).reduce((most, pixel) => Math.max(most, of(pixel)), -Infinity);
  }

  share(isSo, region = WHOLE) {
    return this.mean(region, (pixel) => +isSo(pixel));
  }

  /** The width and height in pixels of the box round those that pass. */
  extent(isSo, region = WHOLE) {
    const found = this.pixels(region).filter(isSo);
    const span = (axis) =>
      Math.max(...found.map((pixel) => pixel[axis])) - Math.min(...found.map((pixel) => pixel[axis]));
    return [span(3) * this.width, span(4) * this.height];
  }

  /** The steps in grey from each pixel to the next along a row. */
  steps(y, left, right) {
    const row = this.pixels([left, y, right, y]).map(greyOf);
    return row.slice(1).map((grey, i) => Math.abs(grey - row[i]));
  }

  sharpestEdge(y, left, right) {
    return Math.max(...this.steps(y, left, right));
  }

  /** The mean difference in a channel. */
  differenceFrom(other, region = WHOLE) {
    return this.mean(region, (pixel) => {
      const at = 3 * (Math.round(pixel[4] * other.height) * other.width + Math.round(pixel[3] * other.width));
      return greyOf([0, 1, 2].map((c) => Math.abs(pixel[c] - other.data[at + c])));
    });
  }
}
