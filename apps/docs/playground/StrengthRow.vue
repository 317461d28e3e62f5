<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import NumberField from './NumberField.vue';
import { rounded } from './project';

const props = defineProps<{ label: string; value: number; unit: string; max: number }>();
const emit = defineEmits<{ adjust: [value: number]; settle: [] }>();

/** Strengths span many powers of ten, so the slider covers this many stops each way from a middle that follows them. */
const STOPS = 5;
const middle = ref(props.value || 1);
const stops = computed(() => Math.max(Math.log2(props.value / middle.value), -STOPS));
watch(
  () => props.value,
  (value) => {
    if (value > 0 && Math.abs(Math.log2(value / middle.value)) > STOPS + 0.1) middle.value = value;
  },
);

function slide({ target }: Event): void {
  emit('adjust', Math.min(rounded(middle.value * 2 ** (target as HTMLInputElement).valueAsNumber), props.max));
}

function set(value: number): void {
  emit('adjust', value);
  emit('settle');
}
</script>

<template>
  <div class="row">
    <span>Strength</span>
    <input
      type="range"
      :aria-label="label"
      :aria-valuetext="`${value} ${unit}`"
      :min="-STOPS"
      :max="STOPS"
      step="0.1"
      :value="stops"
      @input="slide"
      @change="$emit('settle')"
    >
    <NumberField :label="`${label} in ${unit}`" :value="value" :min="0" :max="max" @set="set" />
    <span v-if="unit !== 'times'" class="unit">{{ unit }}</span>
  </div>
</template>
