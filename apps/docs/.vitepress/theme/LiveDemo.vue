<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { useDemo } from './use-demo';

const props = defineProps<{ name: string }>();
const { marks, demo, values, readout, failure, frames, act } = useDemo(props.name, useTemplateRef('root'));
</script>

<template>
  <div ref="root" class="demo" :data-demo="name" :data-frames="frames">
    <div v-show="!failure || frames > 0" class="panes" :style="{ '--shape': demo?.aspectRatio }">
      <figure v-for="label in demo?.panes" :key="label">
        <div class="picture">
          <canvas role="img" :aria-label="label || 'The scene'" />
          <span
            v-for="{ text, color, at } in marks"
            :key="text"
            class="mark"
            :style="{ background: color, left: `${100 * at[0]}%`, top: `${100 * at[1]}%` }"
            >{{
              text
            }}</span
          >
        </div>
        <figcaption>{{ label }}</figcaption>
      </figure>
    </div>
    <ul v-if="demo?.key" class="key" aria-label="Key">
      <li v-for="{ text, color } in demo.key(values)" :key="text"><span :style="{ background: color }" />{{ text }}</li>
    </ul>
    <div v-show="!failure || frames > 0" class="controls">
      <template v-for="(control, key) in demo?.controls" :key="key">
        <button v-if="control.kind === 'button'" type="button" @click="act(key)">{{ control.label }}</button>
        <label v-else>
          {{ control.label }}
          <select v-if="control.kind === 'choice'" v-model="values[key]">
            <option v-for="option in control.options" :key="option">{{ option }}</option>
          </select>
          <input v-else-if="control.kind === 'switch'" v-model="values[key]" type="checkbox">
          <template v-else>
            <input
              v-model.number="values[key]"
              type="range"
              :min="control.min"
              :max="typeof control.max === 'function' ? control.max(values as Record<string, number>) : control.max"
              :step="control.step"
            >
            <output>{{ control.format?.(values[key] as number) ?? values[key] }}</output>
          </template>
        </label>
      </template>
    </div>
    <p v-if="readout" class="readout" role="status">{{ readout }}</p>
    <p v-if="failure" class="readout" role="alert">{{ failure }}</p>
  </div>
</template>
