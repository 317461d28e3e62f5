<script setup lang="ts">
import { download } from '../demos/kit/download';
import ActionButton from './ActionButton.vue';
import type { NamedFile } from './project';
import { bakedName, commandsOf, recipeFile, stemOf } from './recipe';
import { PICTURE_WIDTHS, QUALITIES, type Workbench } from './workbench';

const { bench, picture } = defineProps<{ bench: Workbench; picture: () => Promise<Blob | null> | undefined }>();
const { bake, settings, work } = bench;

async function save(
  make: () => { name: string; bytes: NamedFile['bytes'] | Promise<Blob | null> | undefined },
): Promise<void> {
  try {
    const { name, bytes } = make();
    const contents = await bytes;
    if (!contents) throw new Error(`${name} could not be made.`);
    download(name, contents);
  } catch (error) {
    bench.fail(error);
  }
}
</script>

<template>
  <section aria-labelledby="output-title">
    <h2 id="output-title">Bake and download</h2>
    <div class="row">
      <select v-model="settings.quality" aria-label="Bake quality">
        <option v-for="({ size, samples }, name) in QUALITIES" :key="name" :value="name">
          {{ name }}: {{ size }}², {{ samples }} rays
        </option>
      </select>
      <ActionButton class="primary" :off="!!work.job.value" @act="bench.startBake()">Bake</ActionButton>
      <ActionButton
        aria-label="Download the baked GLB"
        :off="!bake?.encode"
        @act="save(() => ({ name: bakedName(bench.current), bytes: bake?.encode?.() }))"
        >GLB</ActionButton
      >
    </div>
    <div class="row">
      <select v-model="settings.pictureWidth" aria-label="Picture width">
        <option v-for="width in PICTURE_WIDTHS" :key="width" :value="width">{{ width }} px</option>
      </select>
      <ActionButton
        aria-label="Download the picture"
        @act="save(() => ({ name: `${stemOf(bench.current)}.png`, bytes: picture() }))"
        >Picture</ActionButton
      >
      <ActionButton
        aria-label="Download a traced picture"
        :off="!!work.job.value"
        @act="bench.saveTracedPicture(`${stemOf(bench.current)}-traced.png`)"
        >Traced picture</ActionButton
      >
    </div>
    <div class="row">
      <ActionButton aria-label="Download the recipe" @act="save(() => recipeFile(bench))">Recipe</ActionButton>
      <span class="unit">Either command repeats the work:</span>
    </div>
    <pre v-for="command in commandsOf(bench)" :key="command.slice(0, 16)">{{ command }}</pre>
  </section>
</template>
