import { manyLights } from 'lambent-bench/browser/scenes';
import type * as Bench from 'lambent-bench/browser/site';
import { button, choice, defineDemo } from './kit/demo';
import { draw, openRenderer } from './kit/gpu';

const ENGINES = ['Lambent', 'Babylon.js', 'PlayCanvas', 'three.js'] as const;

/** three.js compiles every light into its shader, which can hang a page for a minute at 256. */
const MOST_FOR_THREE = 16;

function gpuOf(gl: WebGL2RenderingContext): string {
  const named = gl.getParameter(gl.RENDERER);
  // Chrome and Safari give the true name only through an extension, which Firefox has deprecated.
  const info = /WebKit/.test(named) && gl.getExtension('WEBGL_debug_renderer_info');
  const name = info ? gl.getParameter(info.UNMASKED_RENDERER_WEBGL) : named;
  const software = /SwiftShader|llvmpipe|Basic Render|Software/i.test(name);
  return `GPU: ${name}.${software ? ' That is a software rasteriser, so these times are those of your processor.' : ''}`;
}

export const benchmark = defineDemo({
  panes: ['The scene that is timed'],
  aspectRatio: '16 / 9',
  controls: { lights: choice('Lights', ['16', '256', '1024']), run: button('Time every engine'), stop: button('Stop') },
  async start({ canvases: [preview], values, signal, setStatus, urlOf }) {
    const renderer = await openRenderer(preview, signal);
    const gpu = gpuOf(preview.getContext('webgl2') as WebGL2RenderingContext);
    /** The lines of the last run at each number of lights. */
    const results = new Map<string, string[]>();
    let running: { lights: string; stopper: AbortController } | undefined;
    const report = (...more: string[]): string => [gpu, ...(results.get(values.lights) ?? []), ...more].join('\n');

    async function timeEngines(lights: string, stopped: AbortSignal): Promise<void> {
      const lines = [`With ${lights} lights:`];
      results.set(lights, lines);
      try {
        setStatus(report('Loading the engines…'));
        const { timeFrames }: typeof Bench = await import(/* @vite-ignore */ urlOf('/engines/site.js'));
        for (const engine of ENGINES.filter((name) => name !== 'three.js' || +lights <= MOST_FOR_THREE)) {
          stopped.throwIfAborted();
          setStatus(report(`Timing ${engine}…`));
          const canvas = document.createElement('canvas');
          const { medianMs, firstMs } = await timeFrames(canvas, engine, manyLights(+lights), {
            signal: stopped,
          }).finally(() => canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext());
          lines.push(`${engine}: ${medianMs.toFixed(1)} ms a frame, and ${firstMs.toFixed(0)} ms to the first`);
        }
      } catch (error) {
        if (!stopped.aborted) throw error;
        lines.push('Stopped.');
      }
    }

    const stop = (): void => running?.stopper.abort();
    let shown = '';
    signal.addEventListener('abort', stop);
    return {
      draw() {
        if (running?.lights !== values.lights) stop();
        // A preview that was drawn during a run would be timed with it.
        if (running && shown === values.lights) return undefined;
        shown = values.lights;
        const { scene, animate } = manyLights(+shown);
        animate(0);
        draw(renderer, scene, scene.cameras[0], { exposure: +shown > 16 ? 0 : 2.5 });
        return report();
      },
      actions: {
        stop,
        async run() {
          if (running) return;
          running = { lights: values.lights, stopper: new AbortController() };
          await timeEngines(running.lights, running.stopper.signal).finally(() => (running = undefined));
        },
      },
    };
  },
});
