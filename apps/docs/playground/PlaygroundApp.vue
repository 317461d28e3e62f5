<script setup lang="ts">
import { withBase } from 'vitepress';
import { onBeforeUnmount, ref } from 'vue';
import { droppedFiles } from './dropped';
import LightPanel from './LightPanel.vue';
import OutputPanel from './OutputPanel.vue';
import { Opener } from './opener';
import SkyPanel from './SkyPanel.vue';
import StatusBar from './StatusBar.vue';
import TopBar from './TopBar.vue';
import ViewPanes from './ViewPanes.vue';
import { Workbench } from './workbench';
import './playground.css';

const bench = new Workbench();
const opener = new Opener(bench, withBase);
const stage = ref<InstanceType<typeof ViewPanes>>();
const hovering = ref(false);
const leaving = new AbortController();
const { signal } = leaving;

// A browser would open a file that is dropped anywhere else, and so lose the work.
const onFiles = (name: 'dragover' | 'dragleave' | 'drop', handle: (transfer: DataTransfer) => void): void =>
  addEventListener(
    name,
    (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      hovering.value = name === 'dragover';
      handle(event.dataTransfer);
    },
    { signal },
  );
onFiles('dragover', () => {});
onFiles('dragleave', () => {});
onFiles('drop', (transfer) => opener.open(droppedFiles(transfer)));

addEventListener(
  'keydown',
  (event) => {
    const isTyping = (event.target as HTMLElement).matches('[type=number], [type=search]');
    if (isTyping || event.shiftKey || !(event.ctrlKey || event.metaKey) || event.key !== 'z') return;
    event.preventDefault();
    bench.undo();
  },
  { signal },
);

onBeforeUnmount(() => {
  leaving.abort();
  opener.stop();
  bench.dispose();
});
opener.openSample();
</script>

<template>
  <main class="playground" :class="{ hovering }">
    <h1 class="visually-hidden">Playground</h1>
    <TopBar :bench="bench" :opener="opener" />
    <ViewPanes ref="stage" :bench="bench" />
    <StatusBar :bench="bench" :opener="opener" />
    <div v-if="bench.project.value" class="panels">
      <LightPanel :bench="bench" :opener="opener" />
      <SkyPanel :bench="bench" :opener="opener" />
      <OutputPanel :bench="bench" :picture="() => stage?.picture()" />
    </div>
  </main>
</template>
