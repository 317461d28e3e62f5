<script setup lang="ts">
import { distance, isAreaLight, type Light, type Vec2, type Vec3 } from '@lambent/math';
import { computed } from 'vue';
import ActionButton from './ActionButton.vue';
import FilePicker from './FilePicker.vue';
import { isAimed } from './handles';
import { anglesOf, colorOf, coneOf, directionFrom, hexOf, labelOf, unitOf, withCone } from './light-fields';
import { LIGHT_NAMES } from './lighting';
import NumberField from './NumberField.vue';
import type { Opener } from './opener';
import { rounded } from './project';
import RangeRow from './RangeRow.vue';
import StrengthRow from './StrengthRow.vue';
import type { Workbench } from './workbench';

const { bench, opener } = defineProps<{ bench: Workbench; opener: Opener }>();
const { light, selected } = bench;
const position = computed((): Vec3 => light.value?.position ?? [0, 0, 0]);
const size = computed((): Vec2 => light.value?.size ?? [1, 1]);
const step = computed(() => rounded(distance(bench.eye.position, bench.view.value?.target ?? position.value) / 50, 1));
const aim = (angles: object): void =>
  bench.adjustLight({ direction: directionFrom({ ...anglesOf(light.value as Light), ...angles }) });

function set(change: Partial<Light>): void {
  bench.adjustLight(change);
  bench.settle();
}
</script>

<template>
  <section aria-labelledby="lights-title">
    <h2 id="lights-title">Lights</h2>
    <div class="row">
      <span>Add</span>
      <ActionButton
        v-for="type in ['point', 'spot', 'directional', 'rect'] as const"
        :key="type"
        :aria-label="`Add a ${LIGHT_NAMES[type].toLowerCase()}`"
        @act="bench.addLight(type)"
        >{{
          LIGHT_NAMES[type]
        }}</ActionButton
      >
    </div>
    <div class="row">
      <select v-model="selected" aria-label="Selected light">
        <option v-if="!light" :value="0">There are none</option>
        <option v-for="(each, index) in bench.current.lights" :key="index" :value="index">
          {{ labelOf(each, index) }}
        </option>
      </select>
      <input
        v-if="light"
        type="color"
        aria-label="Colour"
        :value="hexOf(light)"
        @input="bench.adjustLight({ color: colorOf(($event.target as HTMLInputElement).value) })"
        @change="bench.settle()"
      >
      <ActionButton :off="!light" @act="bench.removeLight()">Remove</ActionButton>
    </div>
    <template v-if="light">
      <StrengthRow
        :key="selected"
        label="Light strength"
        :value="light.intensity ?? 1"
        :unit="unitOf(light)"
        :max="1e12"
        @adjust="bench.adjustLight({ intensity: $event })"
        @settle="bench.settle()"
      />
      <div v-if="light.type !== 'directional'" class="row">
        <span>Position</span>
        <NumberField
          v-for="(axis, c) in 'xyz'"
          :key="axis"
          :label="`Position ${axis}`"
          :value="position[c]"
          :step="step"
          @set="set({ position: position.with(c, $event) as Vec3 })"
        />
      </div>
      <template v-if="isAimed(light)">
        <RangeRow
          label="Heading"
          :value="anglesOf(light).heading"
          :min="-180"
          :max="180"
          unit="°"
          @adjust="aim({ heading: $event })"
          @settle="bench.settle()"
        />
        <RangeRow
          label="Tilt"
          :value="anglesOf(light).tilt"
          :min="-90"
          :max="90"
          unit="°"
          @adjust="aim({ tilt: $event })"
          @settle="bench.settle()"
        />
      </template>
      <RangeRow
        v-if="light.type === 'spot'"
        label="Cone"
        :value="coneOf(light)"
        :min="2"
        :max="178"
        unit="°"
        @adjust="bench.adjustLight(withCone(light, $event))"
        @settle="bench.settle()"
      />
      <div v-if="isAreaLight(light)" class="row">
        <span>Size</span>
        <NumberField
          v-for="(side, c) in ['Width', 'Height']"
          :key="side"
          :label="side"
          :value="size[c]"
          :min="1e-6"
          @set="set({ size: size.with(c, $event) as Vec2 })"
        />
      </div>
      <div v-else class="row">
        <span>Radius</span>
        <NumberField
          label="Radius, which softens shadows"
          :value="light.sourceRadius ?? 0"
          :min="0"
          :step="light.type === 'directional' ? 0.01 : step / 5"
          @set="set({ sourceRadius: $event })"
        />
        <span v-if="light.type === 'directional'" class="unit">radians</span>
        <ActionButton v-else-if="light.profile" @act="bench.setProfile()">Remove the profile</ActionButton>
        <FilePicker label="IES profile" v-else accept=".ies" @choose="opener.open($event)" />
      </div>
    </template>
    <p id="handle-help">
      Drag a light's mark, or use the arrow keys on it. Shift and a drag, or Page Up and Page Down, move it in depth.
    </p>
  </section>
</template>
