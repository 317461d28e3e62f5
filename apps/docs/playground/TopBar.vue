<script setup lang="ts">
import { SHADING_MODELS } from '@lambent/math';
import { RENDER_PATHS } from '@lambent/renderer-webgl';
import { computed } from 'vue';
import ActionButton from './ActionButton.vue';
import FilePicker from './FilePicker.vue';
import type { Opener } from './opener';
import type { Workbench } from './workbench';

const { bench, opener } = defineProps<{ bench: Workbench; opener: Opener }>();
const viewpoint = computed({
  get: () => bench.viewpoints.value.indexOf(bench.view.value as never),
  set: (index) => bench.lookFrom(bench.viewpoints.value[index]),
});
</script>

<template>
  <div class="toolbar">
    <FilePicker label="Open files" multiple @choose="opener.open($event)" />
    <FilePicker label="Open a folder" webkitdirectory @choose="opener.open($event)" />
    <ActionButton :off="!bench.canUndo.value" @act="bench.undo()">Undo</ActionButton>
    <label>
      View
      <select v-model="viewpoint">
        <option v-if="viewpoint < 0" :value="-1" disabled>Your own</option>
        <option v-for="({ name }, index) in bench.viewpoints.value" :key="index" :value="index">{{ name }}</option>
      </select>
    </label>
    <label>
      Path
      <select v-model="bench.settings.path">
        <option v-for="path in RENDER_PATHS" :key="path">{{ path }}</option>
      </select>
    </label>
    <label>
      Model
      <select v-model="bench.settings.model">
        <option :value="undefined">the file's</option>
        <option v-for="model in SHADING_MODELS" :key="model">{{ model }}</option>
      </select>
    </label>
    <label><input v-model="bench.settings.traced" type="checkbox"> Traced view</label>
  </div>
</template>
