// Draws a workbench with WebGL after each change, and lets the user turn its camera.

import { createOrbitControls, type OrbitControls, type Renderer } from '@lambent/renderer-webgl';
import { onBeforeUnmount, onMounted, type Ref, ref, watch } from 'vue';
import { openRenderer } from '../demos/kit/gpu';
import type { Viewpoint } from './views';
import type { Workbench } from './workbench';

interface Realtime {
  frames: Ref<number>;
  /** Why the picture is not what the lights would give. */
  shortfall: Ref<string>;
  picture(): Promise<Blob | null>;
}

function shortfallOf({ statistics: { placements, overBudget }, settings }: Renderer): string {
  const demoted = placements.some(({ vertex, sh }) => vertex.length + sh.length > 0);
  const reasons = {
    forward: `As in Unity, the forward path shades only the ${settings.pixelLightCount} brightest lights of each object per pixel. The others go to its vertices or its ambient light, with no shadow or highlight.`,
    'vertex-lit': 'As in Unity, the vertex-lit path shades lights only at vertices, with no shadows.',
  };
  return [demoted ? reasons[settings.path as keyof typeof reasons] : '', ...overBudget].join(' ').trim();
}

export function useRealtime(bench: Workbench, element: Ref<HTMLCanvasElement | undefined>): Realtime {
  const [frames, shortfall] = [ref(0), ref('')];
  const leaving = new AbortController();
  const { signal } = leaving;
  let renderer: Renderer | undefined;
  let controls: OrbitControls | undefined;
  let moved: Viewpoint | undefined;
  let scheduled = false;

  function draw(resize: boolean): void {
    const { path, model } = bench.settings;
    if (!renderer || !bench.shown.value) return;
    renderer.configure({
      path,
      model,
      resize,
      exposure: bench.exposure.value,
      pixelRatio: Math.min(devicePixelRatio, 2),
    });
    renderer.render(bench.shown.value, bench.camera.value);
  }

  async function drawSoon(): Promise<void> {
    await new Promise(requestAnimationFrame);
    if (bench.shown.value) await renderer?.prepare(bench.shown.value);
    scheduled = false;
    if (!renderer || !bench.shown.value || signal.aborted) return;
    draw(true);
    shortfall.value = shortfallOf(renderer);
    frames.value++;
  }

  function redraw(): void {
    if (scheduled) return;
    scheduled = true;
    drawSoon().catch((error) => {
      scheduled = false;
      shortfall.value = error.message;
    });
  }

  /** The controls change a camera in place, so they have a copy. */
  function follow(view: Viewpoint | undefined): void {
    if (!view || view === moved) return;
    const camera = { ...view.camera };
    const onChange = (): void => {
      moved = { name: '', camera: { ...camera, near: undefined }, target: (controls as OrbitControls).target };
      bench.view.value = moved;
    };
    controls?.dispose();
    controls = createOrbitControls(element.value as HTMLCanvasElement, camera, { target: view.target, onChange });
  }

  const sizes = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.height > 0) bench.settings.aspectRatio = contentRect.width / contentRect.height;
    redraw();
  });
  watch([bench.shown, bench.camera, bench.exposure, () => bench.settings.path, () => bench.settings.model], redraw);
  watch(bench.view, follow);
  onMounted(async () => {
    const canvas = element.value as HTMLCanvasElement;
    follow(bench.view.value);
    sizes.observe(canvas);
    canvas.addEventListener('webglcontextrestored', redraw);
    try {
      renderer = await openRenderer(canvas, signal);
      redraw();
    } catch (error) {
      shortfall.value = (error as Error).message;
    }
  });
  onBeforeUnmount(() => {
    leaving.abort();
    sizes.disconnect();
    controls?.dispose();
  });

  async function picture(): Promise<Blob | null> {
    const { pictureWidth: width, aspectRatio } = bench.settings;
    if (!renderer) throw new Error(shortfall.value);
    const canvas = Object.assign(element.value as HTMLCanvasElement, {
      width,
      height: Math.round(width / aspectRatio),
    });
    redraw();
    draw(false);
    return new Promise((resolve) => canvas.toBlob(resolve));
  }
  return { frames, shortfall, picture };
}
