// The playground's state. A bake and a job each belong to one project, so no edit can leave either stale.

import { bakeLightmap, type Rendering, render, shareThreads, toDisplay } from '@lambent/bake';
import {
  clamp,
  type Light,
  type LightType,
  type PerspectiveCamera,
  resolveLight,
  type ShadingModel,
} from '@lambent/math';
import type { RenderPath } from '@lambent/renderer-webgl';
import { estimateExposure, type Scene } from '@lambent/scene';
import { encodePng } from '@lambent/scene/png';
import { computed, reactive, ref, shallowRef } from 'vue';
import { download } from '../demos/kit/download';
import { JobSlot } from './jobs';
import { newLight, withProfile } from './lighting';
import type { Luminaire } from './open-files';
import { type Bake, needsStandIn, type Project, type Sky, sceneOf } from './project';
import { fitted, type Viewpoint } from './views';

/** `Final` is what the command line does by default. */
export const QUALITIES = {
  Draft: { size: 256, samples: 32 },
  Preview: { size: 512, samples: 64 },
  Final: { size: 1024, samples: 128 },
  Fine: { size: 2048, samples: 256 },
};

export const PICTURE_WIDTHS = [640, 1280, 1920, 3840];

/** How a project is shown and written. None of it bears on whether a bake holds. */
export interface Settings {
  path: RenderPath;
  model: ShadingModel | undefined;
  /** Stops on top of the metered exposure. */
  compensation: number;
  traced: boolean;
  quality: keyof typeof QUALITIES;
  pictureWidth: number;
  aspectRatio: number;
}

/** The exposure holds within this many stops of a new reading, so that a stronger light looks stronger. */
const LATITUDE = 2.5;
const MAX_EXPOSURE = 56;
const MAX_UNDOS = 100;

export class Workbench {
  readonly project = shallowRef<Project>();
  readonly selected = ref(0);
  readonly viewpoints = shallowRef<Viewpoint[]>([]);
  readonly view = shallowRef<Viewpoint>();
  readonly settings: Settings = reactive({
    path: 'clustered',
    model: undefined,
    compensation: 0,
    traced: false,
    quality: 'Preview',
    pictureWidth: 1280,
    aspectRatio: 4 / 3,
  });
  /** What the last action has to say. */
  readonly message = shallowRef<{ text: string; isError?: boolean }>({ text: '' });
  readonly threads = shareThreads();
  /** A bake or a picture. */
  readonly work = new JobSlot((error) => this.fail(error));

  private readonly lastBake = shallowRef<Bake>();
  private readonly history = shallowRef<Project[]>([]);
  private readonly metered = ref(0);
  /** The tracer's own reading, which counts bounces and the shadows of the sky. */
  private readonly tracedReading = shallowRef<{ project: Project; exposure: number }>();
  /** Whether a drag is under way, all of which is one step to undo. */
  private adjusting = false;

  readonly bake = computed(() =>
    this.lastBake.value?.project === this.project.value ? this.lastBake.value : undefined,
  );
  readonly canUndo = computed(() => this.history.value.length > 0);
  readonly light = computed((): Light | undefined => this.project.value?.lights[this.selected.value]);
  readonly camera = computed(() => this.view.value && fitted(this.view.value.camera, this.settings.aspectRatio));
  readonly exposure = computed(() => this.metered.value + this.settings.compensation);

  /** It is undefined until the project has been traced. */
  readonly tracedExposure = computed(() => {
    const { project, exposure = 0 } = this.tracedReading.value ?? {};
    if (project !== this.project.value) return undefined;
    return Math.abs(exposure - this.metered.value) > LATITUDE
      ? exposure + this.settings.compensation
      : this.exposure.value;
  });

  /** What real time shows. */
  readonly shown = computed((): Scene | undefined => {
    const project = this.project.value;
    if (!project || this.bake.value) return this.bake.value?.scene;
    return { ...sceneOf(project), ...(needsStandIn(project) && { environment: project.model.standIn }) };
  });

  /** Starts again with another model. */
  start(project: Project, bake: Bake | undefined, viewpoints: Viewpoint[]): void {
    this.viewpoints.value = viewpoints;
    this.view.value = viewpoints[0];
    this.lastBake.value = bake;
    this.history.value = [];
    this.selected.value = 0;
    this.settings.compensation = 0;
    this.settings.traced ||= !bake && needsStandIn(project);
    this.show(project);
    this.meter();
  }

  /** A change to what there is, which is metered afresh. */
  edit(project: Project): void {
    this.adjusting = false;
    this.adjust(project);
    this.settle(0);
  }

  /** One step of a change to a value. Call `settle` after the last. */
  adjust(project: Project): void {
    if (!this.adjusting) this.history.value = [...this.history.value.slice(1 - MAX_UNDOS), this.current];
    const hadBake = this.bake.value;
    const text = this.adjusting ? this.message.value.text : '';
    this.adjusting = true;
    this.show(project, hadBake ? 'That change has put the bake aside. Bake again, or undo it.' : text);
  }

  settle(latitude = LATITUDE): void {
    this.adjusting = false;
    this.meter(latitude);
  }

  undo(): void {
    const earlier = this.history.value.at(-1);
    if (!earlier) return;
    this.history.value = this.history.value.slice(0, -1);
    this.show(earlier);
    this.settle(0);
  }

  adjustLight(change: Partial<Light>): void {
    const light = { ...(this.light.value as Light), ...change };
    try {
      resolveLight(light);
    } catch (error) {
      this.fail(error);
      return;
    }
    this.adjust({ ...this.current, lights: this.current.lights.with(this.selected.value, light) });
  }

  adjustSky(change: Partial<Sky>): void {
    this.adjust({ ...this.current, sky: { ...this.current.sky, ...change } });
  }

  addLight(type: LightType, luminaire?: Luminaire): void {
    const { lights } = this.current;
    const light = newLight(type, this.current, this.eye);
    this.edit({
      ...this.current,
      lights: [...lights, luminaire ? { ...withProfile(light, luminaire), name: luminaire.name } : light],
    });
    this.selected.value = lights.length;
  }

  /** Gives the selected light a profile, or takes its own away. */
  setProfile(luminaire?: Luminaire): void {
    const light = withProfile(this.light.value as Light, luminaire);
    this.edit({ ...this.current, lights: this.current.lights.with(this.selected.value, light) });
  }

  removeLight(): void {
    if (this.light.value) this.edit({ ...this.current, lights: this.current.lights.toSpliced(this.selected.value, 1) });
  }

  lookFrom(viewpoint: Viewpoint): void {
    this.view.value = viewpoint;
    this.meter();
  }

  meter(latitude = 0): void {
    const reading = clamp(estimateExposure(this.shown.value as Scene, this.eye), -MAX_EXPOSURE, MAX_EXPOSURE);
    if (Math.abs(reading - this.metered.value) > latitude) this.metered.value = reading;
  }

  /** Traces the project as the camera sees it now. */
  async trace(width: number, options: Parameters<typeof render>[1]): Promise<Rendering> {
    const { current: project, eye: camera, threads, settings } = this;
    const image = await render(sceneOf(project), {
      mode: 'traced',
      model: settings.model,
      camera,
      width,
      threads,
      ...options,
    });
    this.tracedReading.value = { project, exposure: image.autoExposure };
    return image;
  }

  startBake(): Promise<void> {
    const { current: project, threads } = this;
    const { source } = project.model;
    const options = { ...QUALITIES[this.settings.quality], moving: source.moving, threads };
    this.say('');
    return this.work.run(
      'Baking',
      (context) => bakeLightmap(sceneOf(project), { ...options, ...context }),
      ({ scene, meshes, pages }) => {
        this.lastBake.value = { project, scene, encode: () => source.encode(meshes, { lightmap: pages, scene }) };
        this.meter();
      },
    );
  }

  saveTracedPicture(name: string): Promise<void> {
    this.say('');
    return this.work.run(
      'Tracing',
      (context) => this.trace(this.settings.pictureWidth, context),
      (image) => download(name, encodePng(toDisplay(image, { exposure: this.tracedExposure.value }))),
    );
  }

  say(text: string): void {
    this.message.value = { text };
  }

  fail(error: unknown): void {
    this.message.value = { text: (error as Error).message, isError: true };
  }

  dispose(): void {
    this.work.stop();
    this.threads.stop();
  }

  /** These two are there from the first `start` on. */
  get current(): Project {
    return this.project.value as Project;
  }

  get eye(): PerspectiveCamera {
    return this.camera.value as PerspectiveCamera;
  }

  /** The one place where the project is replaced. */
  private show(project: Project, note = ''): void {
    const stopped = this.work.stop();
    this.project.value = project;
    this.selected.value = clamp(this.selected.value, 0, Math.max(project.lights.length - 1, 0));
    this.say(stopped ? `${stopped.label} has stopped, as the scene has changed.` : note);
  }
}
