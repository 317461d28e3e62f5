import { bakeLightmap, loadEnvironment, render, toDisplay } from '@lambent/bake';
import {
  addScaled,
  type Camera,
  distance,
  type Light,
  length,
  mix,
  normalize,
  perChannel,
  SHADING_MODELS,
  subtract,
  type Vec3,
} from '@lambent/math';
import { createOrbitControls, RENDER_PATHS } from '@lambent/renderer-webgl';
import { boundsOf, estimateExposure, frameScene, type Scene } from '@lambent/scene';
import { type BakeableGltf, loadGltfToBake } from '@lambent/scene/baked-gltf';
import { encodeExr } from '@lambent/scene/exr';
import { loadIes } from '@lambent/scene/ies';
import { inFile } from '@lambent/scene/internal';
import { encodePng } from '@lambent/scene/png';
import { sampleScene } from 'lambent-examples/sample-scene';
import { eveningSky, hue } from './kit/assets';
import { button, type Control, choice, defineDemo, download, slider } from './kit/demo';
import { draw, openRenderer } from './kit/gpu';

const files: Control<undefined> = { kind: 'files', label: 'Open', value: undefined };

const bytesOf = async (file: File): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

/** The libraries are given bytes, so their messages lack the file's name. */
const withFileName = <Result>(file: File, work: Promise<Result>): Promise<Result> =>
  work.catch((error) =>
    Promise.reject(inFile(file.name, error.message.replace(/^(glTF data|panorama|IES data): /, ''))),
  );

/** A model's buffers and images by name. A drop has no folders, so they are found whichever folder the model names. */
async function resourcesFor(model: File, all: File[]): Promise<Record<string, Uint8Array>> {
  const paths = /\.gltf$/i.test(model.name)
    ? [...(await model.text()).matchAll(/"uri"\s*:\s*"(?!data:)([^"]+)"/g)]
    : [];
  const resources = new Map<string, Uint8Array>();
  for (const file of all.filter((other) => other !== model)) {
    const named = paths
      .map(([, uri]) => uri.replaceAll('%20', ' ').replace(/^\.\//, ''))
      .find((path) => path.endsWith(`/${file.name}`));
    resources.set(named ?? file.name, await bytesOf(file));
  }
  return Object.fromEntries(resources);
}

export const playground = defineDemo({
  panes: ['Drop a glTF model, a panorama or an IES file here'],
  aspectRatio: '16 / 9',
  controls: {
    files,
    path: choice('Path', RENDER_PATHS),
    model: choice('Model', ["the file's", ...SHADING_MODELS]),
    sky: slider('Sky', 0, 2, 0.15),
    exposure: slider('Exposure', -5, 5, 0, 0.1),
    addPoint: button('Add a lamp'),
    addSpot: button('Add a spot'),
    addSun: button('Add a sun'),
    next: button('Next light'),
    remove: button('Remove it'),
    x: slider('Light x', -0.5, 1.5, 0.3),
    y: slider('y', -0.5, 1.5, 1.1),
    z: slider('z', -0.5, 1.5, 0.7),
    bake: button('Bake a lightmap'),
    save: button('Download the bake'),
    picture: button('Download a picture'),
  },
  async start({ canvases: [canvas], values, signal, redraw, setStatus }) {
    const renderer = await openRenderer(canvas, signal);
    let sky = await eveningSky();
    let [scene, source]: [Scene, BakeableGltf | undefined] = [sampleScene(), undefined];
    let baked: Awaited<ReturnType<typeof bakeLightmap>> | undefined;
    let camera: Camera;
    let bounds = boundsOf(scene.meshes);
    let [metered, selected, notice] = [0, 0, ''];
    let controls: ReturnType<typeof createOrbitControls> | undefined;
    let appliedSliders = '';
    const sliders = (): Vec3 => [values.x, values.y, values.z];
    const centre = (): Vec3 => perChannel((c) => mix(bounds.min[c], bounds.max[c], 0.5));
    const withSky = (shown: Scene): Scene => ({ ...shown, environment: { ...sky, intensity: values.sky } });
    const warn = (message: string): void => {
      notice += `${message}\n`;
    };

    function select(index: number): void {
      selected = index;
      const position = scene.lights[index]?.position ?? centre();
      [values.x, values.y, values.z] = perChannel(
        (c) => +((position[c] - bounds.min[c]) / (bounds.max[c] - bounds.min[c] || 1)).toFixed(2),
      );
      appliedSliders = sliders().join();
    }
    function frameModel(): void {
      bounds = boundsOf(scene.meshes);
      camera = scene.cameras[0] ?? frameScene(scene, { aspectRatio: 16 / 9, fovY: 0.7 });
      controls?.dispose();
      const target = addScaled(camera.position, normalize(camera.direction), distance(camera.position, centre()));
      controls = createOrbitControls(canvas, camera, { target, onChange: redraw });
      metered = estimateExposure(withSky(scene), camera);
      select(0);
    }
    function add(type: Light['type'], rest: Partial<Light> = {}): void {
      const strength = type === 'directional' ? 2 : (distance(bounds.min, bounds.max) / 5) ** 2;
      const light = {
        type,
        name: `${type} ${scene.lights.length + 1}`,
        color: hue(0.1 + 0.38 * scene.lights.length),
        intensity: strength,
        ...rest,
      };
      selected = scene.lights.push(light) - 1;
      [values.x, values.y, values.z, appliedSliders] = [0.3 + ((0.38 * selected) % 0.5), 1.1, 0.7, ''];
    }
    signal.addEventListener('abort', () => controls?.dispose());
    frameModel();
    select(scene.lights.findIndex((light) => light.type === 'point'));

    return {
      draw() {
        const light = scene.lights[selected];
        if (light && appliedSliders !== sliders().join()) {
          appliedSliders = sliders().join();
          light.position = perChannel((c) => mix(bounds.min[c], bounds.max[c], sliders()[c]));
          const aim = subtract(centre(), light.position);
          light.direction = light.profile || length(aim) === 0 ? [0, -1, 0] : aim;
          baked = undefined;
        }
        const model = values.model === "the file's" ? undefined : values.model;
        draw(renderer, withSky(baked?.scene ?? scene), camera, {
          path: values.path,
          model,
          exposure: metered + values.exposure,
          cascadeSize: 2048,
        });
        const { triangles, draws, overBudget } = renderer.statistics;
        return `${notice}${light ? `The sliders move "${light.name ?? light.type}".` : 'There are no lights.'} ${baked ? 'Baked. ' : ''}${draws} draws, ${triangles} triangles. ${overBudget.join(' ')}`;
      },
      async openFiles(dropped) {
        notice = '';
        const model = dropped.find((file) => /\.gl(b|tf)$/i.test(file.name));
        if (model) {
          source = await withFileName(
            model,
            loadGltfToBake(await bytesOf(model), { resources: await resourcesFor(model, dropped), onWarning: warn }),
          );
          scene = source.scene;
          frameModel();
        }
        for (const file of dropped.filter((other) => !model || /\.(ies|hdr|exr)$/i.test(other.name))) {
          if (/\.ies$/i.test(file.name)) {
            const profile = await withFileName(file, loadIes(await bytesOf(file), { onWarning: warn }));
            const peak = profile.data.reduce((a, b) => Math.max(a, b)) || 1;
            add('point', {
              name: file.name,
              profile,
              color: [1, 1, 1],
              intensity: (distance(bounds.min, bounds.max) / 3) ** 2 / peak,
            });
          } else {
            sky = await withFileName(file, loadEnvironment(await bytesOf(file), { signal, onWarning: warn }));
            metered = estimateExposure(withSky(scene), camera);
          }
        }
        baked = undefined;
      },
      actions: {
        addPoint: () => add('point'),
        addSpot: () => add('spot'),
        addSun: () => add('directional'),
        next: () => select((selected + 1) % (scene.lights.length || 1)),
        remove() {
          scene.lights.splice(selected, 1);
          baked = undefined;
          select(0);
        },
        async bake() {
          const onProgress = (done: number): void => setStatus(`Baking: ${Math.round(100 * done)}%`);
          baked = await bakeLightmap(withSky(scene), {
            size: 512,
            samples: 32,
            moving: source?.moving,
            signal,
            onProgress,
          });
        },
        save() {
          if (!baked) throw new Error('There is no bake to download. Bake a lightmap first.');
          if (source)
            download('lit.glb', source.encode(baked.meshes, { lightmap: baked.lightmap, scene: baked.scene }));
          else download('lightmap.exr', encodeExr({ ...baked.lightmap, channels: 3 }));
        },
        async picture() {
          const onProgress = (done: number): void => setStatus(`Tracing: ${Math.round(100 * done)}%`);
          const image = await render(withSky(baked?.scene ?? scene), {
            mode: 'realtime',
            camera,
            width: 1280,
            height: 720,
            signal,
            onProgress,
          });
          download('picture.png', encodePng(toDisplay(image, { exposure: metered + values.exposure })));
        },
      },
    };
  },
});
