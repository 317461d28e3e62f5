<script setup lang="ts">
import { chosenFiles, type PlacedFile } from './dropped';

defineOptions({ inheritAttrs: false });
defineProps<{ label: string }>();
const emit = defineEmits<{ choose: [files: PlacedFile[]] }>();

function choose({ target }: Event): void {
  const files = chosenFiles(target as HTMLInputElement);
  if (files.length > 0) emit('choose', files);
}
</script>

<template>
  <label class="button">{{ label }}<input type="file" class="visually-hidden" v-bind="$attrs" @change="choose"></label>
</template>
