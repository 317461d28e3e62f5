<script setup lang="ts">
defineProps<{ label: string; value: number; min: number; max: number; step?: number; unit?: string }>();
defineEmits<{ adjust: [value: number]; settle: [] }>();
</script>

<template>
  <label class="row">
    <span>{{ label }}</span>
    <input
      type="range"
      :min="min"
      :max="max"
      :step="step"
      :value="value"
      @input="$emit('adjust', ($event.target as HTMLInputElement).valueAsNumber)"
      @change="$emit('settle')"
    >
    <span class="value" aria-hidden="true">{{ +value.toFixed(1) }}{{ unit }}</span>
  </label>
</template>
