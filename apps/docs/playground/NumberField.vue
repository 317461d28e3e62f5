<script setup lang="ts">
const props = defineProps<{ label: string; value: number; min?: number; max?: number; step?: number }>();
const emit = defineEmits<{ set: [value: number] }>();

const shown = (): number => +props.value.toPrecision(6);

/** A value that is not allowed goes back to what it was. */
function commit({ target }: Event): void {
  const input = target as HTMLInputElement;
  const { valueAsNumber: value } = input;
  if (value >= (props.min ?? -1e12) && value <= (props.max ?? 1e12)) emit('set', value);
  else input.valueAsNumber = shown();
}

/** An input's own step would also round the value to a multiple of it. */
function stepBy(sign: number): void {
  const value = +(props.value + sign * (props.step ?? (props.value / 10 || 1))).toPrecision(6);
  emit('set', Math.min(Math.max(value, props.min ?? -Infinity), props.max ?? Infinity));
}
</script>

<template>
  <input
    type="number"
    step="any"
    :aria-label="label"
    :value="shown()"
    @change="commit"
    @keydown.up.prevent="stepBy(1)"
    @keydown.down.prevent="stepBy(-1)"
  >
</template>
