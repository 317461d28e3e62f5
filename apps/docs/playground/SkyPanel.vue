<script setup lang="ts">
import { computed } from 'vue';
import ActionButton from './ActionButton.vue';
import type { Opener } from './opener';
import { NO_SKY } from './project';
import RangeRow from './RangeRow.vue';
import StrengthRow from './StrengthRow.vue';
import type { Workbench } from './workbench';

const { bench, opener } = defineProps<{ bench: Workbench; opener: Opener }>();
const sky = computed(() => bench.current.sky);
</script>

<template>
  <section aria-labelledby="sky-title">
    <h2 id="sky-title">Sky and exposure</h2>
    <label class="row">
      <span>Sky</span>
      <select
        aria-label="Sky source"
        :value="sky.name"
        @change="opener.chooseSky(($event.target as HTMLSelectElement).value)"
      >
        <option v-for="name in opener.skyNames" :key="name" :value="name">{{ name }}</option>
      </select>
    </label>
    <StrengthRow
      v-if="sky !== NO_SKY && (sky.map || !sky.ambient)"
      :key="sky.name"
      label="Sky strength"
      :value="sky.strength"
      :unit="sky.map ? 'times' : 'nits'"
      :max="1e9"
      @adjust="bench.adjustSky({ strength: $event })"
      @settle="bench.settle()"
    />
    <RangeRow
      v-if="sky.map"
      label="Turn"
      :value="sky.rotation"
      :min="-180"
      :max="180"
      unit="°"
      @adjust="bench.adjustSky({ rotation: $event })"
      @settle="bench.settle()"
    />
    <div class="row">
      <RangeRow
        label="Exposure"
        :value="bench.settings.compensation"
        :min="-6"
        :max="6"
        :step="0.1"
        @adjust="bench.settings.compensation = $event"
      />
      <ActionButton
        aria-label="Meter this view"
        @act="
          bench.settings.compensation = 0;
          bench.meter();
        "
        >Meter</ActionButton
      >
    </div>
  </section>
</template>
