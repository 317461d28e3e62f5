// Runs in the browser. It gives tests the packages, and a few ways to watch or restrict a real context.

import * as bake from '@lambent/bake';
import * as math from '@lambent/math';
import * as webgl from '@lambent/renderer-webgl';
import * as glsl from '@lambent/renderer-webgl/glsl';
import * as scenes from '@lambent/scene';
import { animate, loadGltf } from '@lambent/scene/gltf';

// Without the rasteriser's name, the renderer builds the shaders that it builds for a GPU.
const PHONE_LACKS = [
  'WEBGL_debug_renderer_info',
  'EXT_color_buffer_float',
  'EXT_float_blend',
  'OES_texture_float_linear',
];

/**
 * Extensions that are never enabled really are off, so the browser refuses what needs them. Limits cannot be
 * lowered, so going past a phone's throws.
 */
function restrictToPhone(gl) {
  const guard = (name, allowed) => {
    const real = gl[name].bind(gl);
    gl[name] = (...args) => {
      if (!allowed(...args)) throw new Error(`A phone would refuse ${name}(${args}).`);
      return real(...args);
    };
  };
  const getExtension = gl.getExtension.bind(gl);
  gl.getExtension = (name) => (PHONE_LACKS.includes(name) ? null : getExtension(name));
  const getParameter = gl.getParameter.bind(gl);
  gl.getParameter = (name) => (name === gl.MAX_TEXTURE_SIZE ? 4096 : getParameter(name));
  guard('drawBuffers', (buffers) => buffers.length <= 4);
  guard('enableVertexAttribArray', (location) => location < 16);
}

/** As on a device with this many texture units, a program that reads more fails to link, and then lists no uniforms. */
function limitTextureUnits(gl, limit) {
  const [getParameter, getProgramParameter, activeTexture] = [
    'getParameter',
    'getProgramParameter',
    'activeTexture',
  ].map((name) => gl[name].bind(gl));
  const samplerTypes = [gl.SAMPLER_2D, gl.SAMPLER_2D_SHADOW, gl.SAMPLER_CUBE, gl.UNSIGNED_INT_SAMPLER_2D];
  const samplersOf = (program) =>
    Array.from({ length: getProgramParameter(program, gl.ACTIVE_UNIFORMS) }, (_, i) =>
      gl.getActiveUniform(program, i),
    ).filter(({ type }) => samplerTypes.includes(type));
  gl.getParameter = (name) => (name === gl.MAX_TEXTURE_IMAGE_UNITS ? limit : getParameter(name));
  gl.getProgramParameter = (program, name) => samplersOf(program).length <= limit && getProgramParameter(program, name);
  gl.activeTexture = (unit) => {
    if (unit - gl.TEXTURE0 >= limit) throw new Error(`This device has no texture unit ${unit - gl.TEXTURE0}.`);
    activeTexture(unit);
  };
}

/** Returns the arguments of each call that `work` makes to one of a context's functions. */
function callsTo(gl, name, work) {
  const calls = [];
  const real = gl[name];
  gl[name] = (...args) => calls.push(args) && real.apply(gl, args);
  work();
  gl[name] = real;
  return calls;
}

/** Counts the objects that exist, and the shaders compiled. */
function watchObjects(gl) {
  const watched = { objects: new Set(), compiled: 0 };
  for (const kind of [
    'Texture',
    'Buffer',
    'Framebuffer',
    'Renderbuffer',
    'VertexArray',
    'Sampler',
    'Program',
    'Shader',
  ]) {
    const create = gl[`create${kind}`].bind(gl);
    gl[`create${kind}`] = (...args) => {
      const object = create(...args);
      watched.objects.add({ object, exists: () => gl[`is${kind}`](object) });
      if (kind === 'Shader') watched.compiled++;
      return object;
    };
  }
  watched.alive = () => [...watched.objects].filter(({ exists }) => exists()).length;
  return watched;
}

async function open({
  width = 64,
  height = width,
  depth = false,
  phone = false,
  textureUnits = phone && 16,
  ...options
} = {}) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const gl = canvas.getContext('webgl2', { antialias: false, depth });
  if (phone) restrictToPhone(gl);
  if (textureUnits) limitTextureUnits(gl, textureUnits);
  const watched = watchObjects(gl);
  const renderer = await webgl.createRenderer(canvas, { antialias: false, ...options });
  return {
    canvas,
    gl,
    renderer,
    watched,
    /** What the canvas shows, top row first. Call it straight after a render. */
    readDisplay() {
      const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      context.drawImage(canvas, 0, 0);
      return new Uint8Array(context.getImageData(0, 0, canvas.width, canvas.height).data);
    },
    close() {
      const error = gl.getError();
      renderer.dispose();
      gl.getExtension('WEBGL_lose_context')?.loseContext();
      if (error) throw new Error(`GL error ${error}.`);
    },
  };
}

/** Kept between tests, as a software rasteriser takes seconds to compile a frame's shaders. */
const kept = {};

/**
 * Renders a scene once for each set of options, with one renderer. A `url` is loaded and the rest laid over it, with
 * `material` over each of its materials. `pose` is an animation and a time.
 */
async function draw(
  { url, material, pose, ...parts },
  { width = 64, height = width, phone = false, ...common },
  variants,
) {
  const scene = { ...(url && (await loadGltf(url, { onWarning: () => {} }))), ...parts };
  if (pose) animate(scene, ...pose);
  if (material) for (const mesh of scene.meshes) Object.assign(mesh.material, material);
  kept[phone] ??= await open({ phone });
  const { canvas, gl, renderer, readDisplay } = kept[phone];
  Object.assign(canvas, { width, height });
  const frames = [];
  for (const options of variants) {
    renderer.configure({ ...webgl.RENDERER_DEFAULTS, antialias: false, ...common, ...options });
    await renderer.prepare(scene);
    renderer.render(scene);
    const display = readDisplay();
    const placements = renderer.statistics.placements.map(({ mesh, main, ...groups }) => ({
      mesh: scene.meshes.indexOf(mesh),
      main: main && scene.lights.indexOf(main),
      ...Object.fromEntries(
        Object.entries(groups).map(([name, list]) => [name, list.map((l) => scene.lights.indexOf(l))]),
      ),
    }));
    frames.push({ ...(await renderer.readLinear()), display, statistics: { ...renderer.statistics, placements } });
  }
  if (gl.getError()) throw new Error('A frame raised a GL error.');
  return frames;
}

/** Posts each frame's pixels to the server, which is far quicker than returning them, and leaves their names. */
async function send(frames) {
  const post = async (body) => (await fetch('/', { method: 'POST', body: new Blob([body]) })).text();
  return Promise.all(
    (await frames).map(async (frame) => ({
      ...frame,
      data: await post(frame.data),
      display: await post(frame.display),
    })),
  );
}

/** Runs a fragment shader once for each row of `inputs`, which it reads with `given(i)`, and returns its vec4s. */
function runShader(body, inputs, dataTextures = {}, declarations = '') {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
  gl.getExtension('EXT_color_buffer_float');
  gl.getExtension('OES_texture_float_linear');
  const program = gl.createProgram();
  const sources = {
    [gl.VERTEX_SHADER]:
      'void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }',
    [gl.FRAGMENT_SHADER]: `precision highp float; precision highp int;
      ${Object.values(glsl.chunks).join('\n')}
      ${declarations} uniform highp sampler2D inputs; out vec4 result;
      vec4 given(int i) { return texelFetch(inputs, ivec2(i, gl_FragCoord.y), 0); }
      void main() { ${body} }`,
  };
  for (const [kind, source] of Object.entries(sources)) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader));
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  const count = inputs.length;
  const textures = {
    ...dataTextures,
    inputs: { width: inputs[0].length / 4, height: count, data: new Float32Array(inputs.flat()) },
    target: { width: 1, height: count, data: new Float32Array(4 * count) },
  };
  for (const [unit, [name, { width, height, data, linear }]] of Object.entries(textures).entries()) {
    const [format, channels] = data.length === width * height ? [gl.R32F, gl.RED] : [gl.RGBA32F, gl.RGBA];
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(gl.TEXTURE_2D, 0, format, width, height, 0, channels, gl.FLOAT, data);
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.texParameteri(gl.TEXTURE_2D, filter, linear ? gl.LINEAR : gl.NEAREST);
    gl.uniform1i(gl.getUniformLocation(program, name), unit);
  }
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(
    gl.FRAMEBUFFER,
    gl.COLOR_ATTACHMENT0,
    gl.TEXTURE_2D,
    gl.getParameter(gl.TEXTURE_BINDING_2D),
    0,
  );
  gl.viewport(0, 0, 1, count);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  const { data } = textures.target;
  gl.readPixels(0, 0, 1, count, gl.RGBA, gl.FLOAT, data);
  if (gl.getError()) throw new Error('The shader did not run.');
  gl.getExtension('WEBGL_lose_context').loseContext();
  return inputs.map((_, i) => [...data.subarray(4 * i, 4 * i + 3)]);
}

globalThis.lambent = {
  ...math,
  ...scenes,
  ...webgl,
  ...glsl,
  bake,
  animate,
  loadGltf,
  open,
  callsTo,
  draw,
  send,
  runShader,
};
