<script setup lang="ts">
import type { Vec2 } from '@lambent/math';
import { computed, ref } from 'vue';
import { Lens } from '../demos/kit/lens';
import { type Handle, handlesOf } from './handles';
import { hexOf, labelOf } from './light-fields';
import type { Workbench } from './workbench';

const { bench } = defineProps<{ bench: Workbench }>();
const pane = ref<HTMLElement>();
const lights = computed(() => bench.current.lights);
const handles = computed(() =>
  handlesOf(lights.value, bench.selected.value, new Lens(bench.eye), bench.view.value?.target ?? [0, 0, 0]),
);

/** A press that moves fewer pixels only selects, so it does not cost a bake. */
const DRAG_PIXELS = 4;

/** Each key moves a mark by shares of the pane, and multiplies its depth. */
const KEYS: Record<string, [x: number, y: number, depthFactor: number]> = {
  ArrowLeft: [-0.02, 0, 1],
  ArrowRight: [0.02, 0, 1],
  ArrowUp: [0, -0.02, 1],
  ArrowDown: [0, 0.02, 1],
  PageUp: [0, 0, 1.04],
  PageDown: [0, 0, 1 / 1.04],
};

/** The mark as it was when the drag began. */
let drag: { handle: Handle; from: Vec2; moving: boolean } | undefined;

function press(event: PointerEvent, handle: Handle): void {
  (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
  bench.selected.value = handle.index;
  drag = { handle, from: [event.clientX, event.clientY], moving: false };
}

function pull({ clientX, clientY, shiftKey }: PointerEvent): void {
  if (!drag || !pane.value) return;
  const { handle, from } = drag;
  const [x, y] = [clientX - from[0], clientY - from[1]];
  const { clientWidth, clientHeight } = pane.value;
  drag.moving ||= Math.hypot(x, y) >= DRAG_PIXELS;
  if (!drag.moving) return;
  const to: Vec2 = [handle.at[0] + x / clientWidth, handle.at[1] + y / clientHeight];
  bench.adjustLight(shiftKey ? handle.move(handle.at, 2 ** (-y / clientHeight)) : handle.move(to, 1));
}

function release(): void {
  if (drag?.moving) bench.settle();
  drag = undefined;
}

function onKey(event: KeyboardEvent, { at, move }: Handle): void {
  if (event.ctrlKey || event.metaKey || event.altKey || !(event.key in KEYS)) return;
  event.preventDefault();
  const [x, y, depthFactor] = KEYS[event.key];
  bench.adjustLight(move([at[0] + x, at[1] + y], depthFactor));
}

function remove(): void {
  pane.value?.parentElement?.querySelector('canvas')?.focus();
  bench.removeLight();
}

const percent = (share: number): string => `${100 * share}%`;
</script>

<template>
  <div ref="pane" class="handles">
    <svg aria-hidden="true">
      <template v-for="{ at, tail, index, kind } in handles" :key="kind + index">
        <line v-if="tail" :x1="percent(at[0])" :y1="percent(at[1])" :x2="percent(tail[0])" :y2="percent(tail[1])" />
      </template>
    </svg>
    <button
      v-for="handle in handles"
      :key="handle.kind + handle.index"
      type="button"
      :class="[
        handle.kind,
        lights[handle.index].type,
        { beyond: handle.beyond, selected: handle.index === bench.selected.value },
      ]"
      :style="{ left: percent(handle.at[0]), top: percent(handle.at[1]), '--colour': hexOf(lights[handle.index]) }"
      :aria-label="`${handle.kind === 'aim' ? 'Aim' : 'Move'} ${labelOf(lights[handle.index], handle.index)}`"
      aria-describedby="handle-help"
      @focus="bench.selected.value = handle.index"
      @pointerdown="press($event, handle)"
      @pointermove="pull"
      @lostpointercapture="release"
      @keydown="onKey($event, handle)"
      @keydown.delete="remove"
      @keyup="$event.key in KEYS && bench.settle()"
    />
  </div>
</template>
