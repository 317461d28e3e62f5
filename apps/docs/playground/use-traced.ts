// Traces a workbench's view in ever finer passes, and starts again after each change.

import { type Rendering, toDisplay } from '@lambent/bake';
import { onBeforeUnmount, type Ref, ref, shallowRef, watch, watchEffect } from 'vue';
import type { Workbench } from './workbench';

/** Each pass has this share of the pane's width, and at most this many paths for a pixel. */
const PASSES = [
  { share: 0.25, samples: 4 },
  { share: 0.5, samples: 8 },
  { share: 1, samples: 16 },
  { share: 1, samples: 64 },
  { share: 1, samples: 256 },
];

/** A drag makes many changes, and tracing waits for a pause of this many milliseconds in them. */
const PAUSE_MS = 120;

/** Returns the paths for a pixel in the picture that is shown, which is 0 while that is out of date. */
export function useTraced(bench: Workbench, element: Ref<HTMLCanvasElement | undefined>): Ref<number> {
  const image = shallowRef<Rendering>();
  const samples = ref(0);
  let stopper = new AbortController();

  async function refine(canvas: HTMLCanvasElement, signal: AbortSignal): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    for (const pass of PASSES.filter((each) => each.samples > samples.value)) {
      const traced = await bench.trace(Math.ceil(canvas.clientWidth * pass.share), { samples: pass.samples, signal });
      signal.throwIfAborted();
      [image.value, samples.value] = [traced, pass.samples];
    }
  }

  const inputs = [bench.project, bench.camera, () => bench.settings.model, element];
  watch(inputs, () => (samples.value = 0), { flush: 'sync' });
  // A bake or a picture has the threads to itself.
  watch(
    [...inputs, () => !bench.work.job.value],
    () => {
      stopper.abort();
      stopper = new AbortController();
      const { signal } = stopper;
      if (element.value && bench.project.value && !bench.work.job.value)
        refine(element.value, signal).catch((error) => signal.aborted || bench.fail(error));
    },
    { immediate: true },
  );
  onBeforeUnmount(() => stopper.abort());

  watchEffect(() => {
    if (!element.value || !image.value || samples.value === 0) return;
    const { width, height, data } = toDisplay(image.value, { exposure: bench.tracedExposure.value });
    Object.assign(element.value, { width, height });
    element.value.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(data), width), 0, 0);
  });
  return samples;
}
