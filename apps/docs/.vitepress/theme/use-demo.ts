// Runs a demo: it starts when scrolled into view, draws only after a change, and frees all on navigation.

import { useData, withBase } from 'vitepress';
import { nextTick, onBeforeUnmount, onMounted, type Ref, reactive, ref, shallowRef, watch } from 'vue';
import type { Demo, DemoInstance, Mark } from '../../demos/kit/demo';
import { loadDemo } from '../../demos/registry';

interface DemoState {
  marks: Ref<Mark[]>;
  demo: Ref<Demo | undefined>;
  values: Record<string, unknown>;
  readout: Ref<string>;
  failure: Ref<string>;
  frames: Ref<number>;
  act(name: string): void;
}

export function useDemo(name: string, root: Readonly<Ref<HTMLElement | null>>): DemoState {
  const marks = shallowRef<Mark[]>([]);
  const demo = shallowRef<Demo>();
  const values = reactive<Record<string, unknown>>({});
  const [readout, failure, frames] = [ref(''), ref(''), ref(0)];
  const leaving = new AbortController();
  const { signal } = leaving;
  let running: DemoInstance | undefined;
  let [wanted, drawing] = [false, false];

  async function guarded(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!signal.aborted) failure.value = (error as Error).message;
    }
  }

  async function redraw(): Promise<void> {
    wanted = true;
    if (drawing) return;
    drawing = true;
    while (wanted) {
      await new Promise(requestAnimationFrame);
      wanted = false;
      if (!running || signal.aborted) continue;
      await guarded(async () => {
        readout.value = (await running?.draw()) ?? readout.value;
        frames.value++;
      });
    }
    drawing = false;
  }

  async function start(element: HTMLElement): Promise<void> {
    const loaded = await loadDemo(name);
    for (const [key, control] of Object.entries(loaded.controls)) values[key] = control.value;
    demo.value = loaded;
    await nextTick();
    signal.throwIfAborted();
    const setStatus = (text: string): void => {
      readout.value = text;
    };
    const setMarks = (given: Mark[]): void => {
      marks.value = given;
    };
    const canvases = [...element.querySelectorAll('canvas')];
    running = await loaded.start({ canvases, values, signal, redraw, setStatus, setMarks, urlOf: withBase });
    signal.throwIfAborted();
    // It also reports once at the start, which draws the first frame.
    const sizes = new ResizeObserver(redraw);
    sizes.observe(canvases[0]);
    signal.addEventListener('abort', () => sizes.disconnect());
  }

  onMounted(() => {
    const visibility = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      visibility.disconnect();
      guarded(() => start(root.value as HTMLElement));
    });
    visibility.observe(root.value as HTMLElement);
    signal.addEventListener('abort', () => visibility.disconnect());
  });
  onBeforeUnmount(() => leaving.abort());
  watch([values, useData().isDark], redraw);

  const respond = (work: () => unknown): void => {
    failure.value = '';
    guarded(work).then(redraw);
  };
  return {
    ...{ marks, demo, values, readout, failure, frames },
    act: (action) => respond(() => running?.actions?.[action]()),
  };
}
