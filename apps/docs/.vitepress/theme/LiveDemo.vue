<script setup lang="ts">
import { useDemo } from './use-demo';

const props = defineProps<{ name: string }>();
const { root, demo, values, readout, failure, frames, act, take } = useDemo(props.name);
</script>

<template>
  <div ref="root" class="demo" :data-demo="name" :data-frames="frames" @dragover.prevent @drop.prevent="take($event.dataTransfer?.files)">
    <div v-show="!failure || frames > 0" class="panes" :style="{ '--shape': demo?.aspectRatio }">
      <figure v-for="label in demo?.panes" :key="label">
        <canvas role="img" :aria-label="label || 'The scene'" />
        <figcaption>{{ label }}</figcaption>
      </figure>
    </div>
    <div v-show="!failure || frames > 0" class="controls">
      <template v-for="(control, key) in demo?.controls" :key="key">
        <button v-if="control.kind === 'button'" type="button" @click="act(key)">{{ control.label }}</button>
        <label v-else>
          {{ control.label }}
          <select v-if="control.kind === 'choice'" v-model="values[key]">
            <option v-for="option in control.options" :key="option">{{ option }}</option>
          </select>
          <input v-else-if="control.kind === 'switch'" v-model="values[key]" type="checkbox" />
          <input v-else-if="control.kind === 'files'" type="file" multiple @change="take(($event.target as HTMLInputElement).files)" />
          <template v-else>
            <input v-model.number="values[key]" type="range" :min="control.min" :max="control.max" :step="control.step" />
            <output>{{ control.format?.(values[key] as number) ?? values[key] }}</output>
          </template>
        </label>
      </template>
    </div>
    <p v-if="readout" class="readout" role="status">{{ readout }}</p>
    <p v-if="failure" class="readout" role="alert">{{ failure }}</p>
  </div>
</template>
