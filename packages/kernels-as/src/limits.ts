/** The most pixels along a side of a rendered picture. */
export const MAX_IMAGE_SIZE = 16384;

/** The most pixels in a rendered picture. */
export const MAX_IMAGE_PIXELS: number = 2 ** 27;

/** The most camera rays for one pixel. */
export const MAX_PIXEL_SAMPLES = 4096;

/** The most reflections that a render or a bake follows. */
export const MAX_BOUNCES = 64;
