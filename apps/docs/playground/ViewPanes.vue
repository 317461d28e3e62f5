<script setup lang="ts">
import { computed, ref } from 'vue';
import LightHandles from './LightHandles.vue';
import { needsStandIn } from './project';
import { useRealtime } from './use-realtime';
import { useTraced } from './use-traced';
import type { Workbench } from './workbench';

const { bench } = defineProps<{ bench: Workbench }>();
const [realtime, traced] = [ref<HTMLCanvasElement>(), ref<HTMLCanvasElement>()];
const { frames, shortfall, picture } = useRealtime(bench, realtime);
const samples = useTraced(bench, traced);
defineExpose({ picture });

const standIn = computed(() => bench.project.value && !bench.bake.value && needsStandIn(bench.project.value));
const tracedCaption = computed(() => {
  const { model = 'gltf' } = bench.settings;
  const stops = (bench.tracedExposure.value ?? bench.exposure.value) - bench.exposure.value;
  return [
    samples.value ? `Traced, ${samples.value} paths a pixel` : bench.work.job.value ? 'Traced, waiting' : 'Tracing…',
    stops && `exposed ${Math.abs(stops).toFixed(1)} stops ${stops > 0 ? 'up' : 'down'}`,
    !['gltf', 'lambert', 'unlit'].includes(model) && `${model} is for real time`,
  ]
    .filter(Boolean)
    .join(', ');
});
</script>

<template>
  <div class="stage" :class="{ split: bench.settings.traced }" :data-frames="frames" :data-samples="samples">
    <div class="panes">
      <figure>
        <canvas
          ref="realtime"
          role="img"
          aria-label="The real-time view. Arrow keys turn it, and with Shift move it. Plus and minus zoom."
        />
        <LightHandles v-if="bench.project.value" :bench="bench" />
        <figcaption>Real time{{ bench.bake.value ? ', baked' : '' }}</figcaption>
        <p v-if="standIn || shortfall" class="shortfall" role="note">
          {{
            standIn
              ? 'Its glowing surfaces light this model, which real time shows after a bake. Until then an even light stands in.'
              : shortfall
          }}
        </p>
      </figure>
      <figure v-if="bench.settings.traced" :class="{ stale: samples === 0 }">
        <canvas ref="traced" role="img" aria-label="The traced view" />
        <figcaption>{{ tracedCaption }}</figcaption>
      </figure>
    </div>
  </div>
</template>
