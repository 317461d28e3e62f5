<script setup lang="ts">
import { withBase } from 'vitepress';
import { computed } from 'vue';
import ActionButton from './ActionButton.vue';
import type { Opener } from './opener';
import type { Workbench } from './workbench';

const { bench, opener } = defineProps<{ bench: Workbench; opener: Opener }>();
const { message } = bench;
const slot = computed(() => (opener.work.job.value ? opener : bench.work));
const job = computed(() => opener.work.job.value ?? bench.work.job.value);
const state = computed(() => {
  if (job.value) return `${job.value.label}…`;
  return bench.project.value ? `${bench.current.model.name}, ${bench.bake.value ? 'baked' : 'not baked'}.` : '';
});

const HELP = 'Drop a model, a panorama or an IES file. Files never leave your browser.';
</script>

<template>
  <div class="status-bar">
    <div>
      <p role="status"><strong>{{ state }}</strong> {{ message.isError ? '' : message.text || (job ? '' : HELP) }}</p>
      <p role="alert">{{ message.isError ? message.text : '' }}</p>
    </div>
    <progress v-if="job" :value="job.progress" :aria-label="job.label" />
    <a :href="withBase('/guides/playground.html')" target="_blank" rel="noopener">Help</a>
    <ActionButton :off="!job" @act="bench.say(`${slot.stop()?.label} was cancelled.`)">Cancel</ActionButton>
  </div>
</template>
