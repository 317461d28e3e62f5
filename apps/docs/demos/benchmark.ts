import type * as Bench from 'lambent-bench/browser/site';
import { button, choice, defineDemo } from './kit/demo';

export const benchmark = defineDemo({
  panes: [''],
  aspectRatio: '16 / 9',
  controls: { lights: choice('Lights', ['16', '256', '1024']), run: button('Time every engine') },
  start({ canvases: [screen], values, signal, setStatus, urlOf }) {
    let results = '';
    return {
      draw() {
        Object.assign(screen, { width: 960, height: 540 });
        const context = screen.getContext('2d') as CanvasRenderingContext2D;
        context.fillRect(0, 0, 960, 540);
        Object.assign(context, { fillStyle: '#ddd', font: '32px sans-serif' });
        const lines = results
          ? results.trim().split('\n')
          : [`${values.lights} moving lights. Nothing runs until you ask.`];
        for (const [i, line] of lines.entries()) context.fillText(line, 50, 200 + 50 * i);
        return results;
      },
      actions: {
        async run() {
          setStatus('Loading the engines…');
          const { manyLights, timeFrames }: typeof Bench = await import(/* @vite-ignore */ urlOf('/engines/site.js'));
          const count = Number(values.lights);
          results = '';
          // three.js compiles every light into its shader, which can hang a page for a minute at 256.
          for (const engine of [
            'Lambent',
            'Babylon.js',
            'PlayCanvas',
            ...(count <= 16 ? (['three.js'] as const) : []),
          ] as const) {
            signal.throwIfAborted();
            setStatus(`${results}Timing ${engine}…`);
            const canvas = document.createElement('canvas');
            const { medianMs, firstMs } = await timeFrames(canvas, engine, manyLights(count));
            canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
            results += `${engine}: ${medianMs.toFixed(1)} ms a frame, ${firstMs.toFixed(0)} ms to the first\n`;
          }
        },
      },
    };
  },
});
