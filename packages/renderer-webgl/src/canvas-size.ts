/** Returns a function that matches a canvas's pixels to its size on the page. */
export function canvasSizer(canvas: HTMLCanvasElement | OffscreenCanvas): (pixelRatio: number | undefined) => void {
  if (!('clientWidth' in canvas)) return () => {};
  /** What we last set on a canvas that no style sizes, and what its own style was. */
  let pinned: { width: number; height: number; style: [string, string] } | undefined;
  return (pixelRatio = devicePixelRatio) => {
    const { style } = canvas;
    if (pinned && (pinned.width !== canvas.width || pinned.height !== canvas.height)) {
      // The caller has given it a new size.
      [style.width, style.height] = pinned.style;
      pinned = undefined;
    }
    const { clientWidth, clientHeight } = canvas;
    const width = Math.round(clientWidth * pixelRatio);
    const height = Math.round(clientHeight * pixelRatio);
    if (width === 0 || height === 0 || (width === canvas.width && height === canvas.height)) return;
    canvas.width = width;
    canvas.height = height;
    // With no size from a style, a canvas grows on the page with its pixels, and would do so at every frame.
    const grewWider = Math.abs(canvas.clientWidth - clientWidth) > 1;
    const own = pinned?.style ?? [style.width, style.height];
    if (grewWider) style.width = `${clientWidth}px`;
    const grewTaller = Math.abs(canvas.clientHeight - clientHeight) > 1;
    if (grewTaller) style.height = `${clientHeight}px`;
    if (grewWider || grewTaller || pinned) pinned = { width, height, style: own };
  };
}
