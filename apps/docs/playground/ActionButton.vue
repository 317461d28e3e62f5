<script setup lang="ts">
// A button that keeps the focus while it is off, which a disabled one would lose.
defineProps<{ off?: boolean }>();
defineEmits<{ act: [] }>();
</script>

<template>
  <button type="button" :aria-disabled="off" @click="off || $emit('act')"><slot /></button>
</template>
