// Brings files into a workbench. Reading them disturbs nothing, so a bad file does not end a bake.

import { findSubject } from '@lambent/scene/internal';
import { shallowRef } from 'vue';
import type { PlacedFile } from './dropped';
import { firstProject, type Start } from './first-project';
import { JobSlot } from './jobs';
import { azimuthOf, withSky } from './lighting';
import { type Opened, openFiles } from './open-files';
import { NO_SKY, type Sky } from './project';
import { surveyorOf } from './survey';
import { type Viewpoint, viewpointsOf } from './views';
import type { Workbench } from './workbench';

const SAMPLE = 'sample.glb';

/** The site's own panoramas. */
const SKY_FILES = { Studio: 'studio.hdr', Evening: 'evening.hdr' };

interface Arrival extends Opened {
  start?: Start & { viewpoints: Viewpoint[] };
}

export class Opener {
  readonly work: JobSlot;
  /** The last panorama that the user gave, which stays for later models. */
  readonly ownSky = shallowRef<Sky>();
  private readonly skies = new Map<string, Sky>();
  private queue: Promise<unknown> = Promise.resolve();
  private cancellations = 0;

  constructor(
    private readonly bench: Workbench,
    private readonly urlOf: (path: string) => string,
  ) {
    this.work = new JobSlot((error) => bench.fail(error));
  }

  /** The names that `chooseSky` takes. */
  get skyNames(): string[] {
    const given = [this.bench.project.value?.model.sky, this.ownSky.value, this.bench.project.value?.sky];
    return [
      ...new Set([NO_SKY.name, 'Uniform', ...Object.keys(SKY_FILES), ...given.flatMap((sky) => sky?.name ?? [])]),
    ];
  }

  open(files: PlacedFile[] | Promise<PlacedFile[]>): void {
    // A fault in listing them is reported in its turn.
    Promise.resolve(files).catch(() => {});
    this.inTurn(
      async (signal) => {
        const opened = await openFiles(await files, signal);
        return this.prepare(opened, opened.sky ?? this.currentOwnSky(), signal);
      },
      (arrival) => this.take(arrival),
    );
  }

  openSample(): void {
    this.inTurn(
      async (signal) => {
        const [opened, sky] = await Promise.all([this.fetchFile(SAMPLE, signal), this.siteSky('Evening', signal)]);
        const { start } = await this.prepare(opened, undefined, signal, true);
        const { project, viewpoints } = start as NonNullable<Arrival['start']>;
        return { ...opened, start: { viewpoints, project: withSky(project, sky, viewpoints[0].camera, false) } };
      },
      (arrival) => this.take(arrival),
    );
  }

  chooseSky(name: string): void {
    const { bench } = this;
    this.inTurn(
      async (signal) =>
        Object.hasOwn(SKY_FILES, name) ? this.siteSky(name as keyof typeof SKY_FILES, signal) : undefined,
      (fetched) => {
        const { current: project, eye } = bench;
        const asItIs = [NO_SKY, project.model.sky].find((sky) => sky?.name === name);
        const own = this.ownSky.value?.name === name ? this.ownSky.value : undefined;
        const sky = fetched ?? own ?? { ...NO_SKY, name };
        const rotation = name === 'Studio' ? azimuthOf(eye) : 0;
        bench.edit(asItIs ? { ...project, sky: asItIs } : withSky(project, { ...sky, rotation }, eye, !!own));
      },
    );
  }

  /** Also forgets the files that are waiting their turn. */
  stop(): ReturnType<JobSlot['stop']> {
    this.cancellations++;
    this.queue = Promise.resolve();
    return this.work.stop();
  }

  private inTurn<Result>(read: (signal: AbortSignal) => Promise<Result>, finish: (result: Result) => void): void {
    const { cancellations } = this;
    this.queue = this.queue.then(async () => {
      if (cancellations === this.cancellations) await this.work.run('Opening', ({ signal }) => read(signal), finish);
    });
  }

  private currentOwnSky(): Sky | undefined {
    const own = this.ownSky.value;
    return own?.map === this.bench.project.value?.sky.map ? own : undefined;
  }

  private async fetchFile(name: string, signal: AbortSignal): Promise<Opened> {
    const response = await fetch(this.urlOf(`/playground/${name}`), { signal });
    if (!response.ok) throw new Error(`${name} could not be fetched from this site. Its status is ${response.status}.`);
    return openFiles([{ path: name, file: new File([await response.blob()], name) }], signal);
  }

  private async siteSky(name: keyof typeof SKY_FILES, signal: AbortSignal): Promise<Sky> {
    const sky = this.skies.get(name) ?? { ...((await this.fetchFile(SKY_FILES[name], signal)).sky as Sky), name };
    this.skies.set(name, sky);
    return sky;
  }

  private async prepare(opened: Opened, own: Sky | undefined, signal: AbortSignal, isSample = false): Promise<Arrival> {
    if (!opened.model) return opened;
    const { name, bytes, source } = opened.model;
    const { meshes, bounds } = findSubject(source.scene.meshes);
    const survey = await surveyorOf(meshes, bounds);
    const viewpoints = viewpointsOf(
      source.scene,
      bounds,
      survey((model) => model.findRoom()),
    );
    const model = { name, source, survey, sample: isSample ? { name, bytes } : undefined };
    const skies = { own, studio: () => this.siteSky('Studio', signal) };
    return { ...opened, start: { ...(await firstProject(model, viewpoints[0].camera, skies, signal)), viewpoints } };
  }

  private take({ start, sky, luminaires, notes }: Arrival): void {
    const { bench } = this;
    const said = new Set<string>();
    const step = (change: () => void): void => {
      change();
      said.add(bench.message.value.text);
    };
    if (start) step(() => bench.start(start.project, start.bake, start.viewpoints));
    if (!bench.project.value) throw new Error('Open a model first.');
    if (sky) this.ownSky.value = sky;
    if (sky && bench.current.sky.map !== sky.map) step(() => bench.edit(withSky(bench.current, sky, bench.eye, true)));
    for (const [index, luminaire] of luminaires.entries()) {
      const type = bench.light.value?.type;
      const toSelected = !start && index === 0 && (type === 'point' || type === 'spot');
      step(() => (toSelected ? bench.setProfile(luminaire) : bench.addLight('point', luminaire)));
    }
    bench.say([...said, ...notes].join(' ').trim());
  }
}
