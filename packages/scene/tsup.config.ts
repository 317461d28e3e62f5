import { defineConfig } from 'tsup';
import { library } from '../../tsup.base';
import { writeNotices } from '../../tsup.notices';
import { bundledLibraries } from './scripts/bundling';

export default defineConfig({
  ...library,
  entry: {
    index: 'src/index.ts',
    internal: 'src/internal.ts',
    gltf: 'src/formats/gltf/index.ts',
    exr: 'src/formats/exr/index.ts',
    png: 'src/formats/png.ts',
    ktx2: 'src/formats/ktx2/index.ts',
    hdr: 'src/formats/hdr/index.ts',
    lightmap: 'src/formats/lightmap.ts',
    'baked-gltf': 'src/formats/baked-gltf/index.ts',
    recipe: 'src/formats/recipe/index.ts',
    image: 'src/formats/image.ts',
    ies: 'src/formats/ies/index.ts',
    panorama: 'src/formats/panorama.ts',
    table: 'src/formats/table/index.ts',
    // `bake dfg` is over so soon that loading the parser of curves would show in its time.
    dfg: 'src/formats/table/dfg.ts',
    'platform-node': 'src/io/platform/node.ts',
    'platform-browser': 'src/io/platform/browser.ts',
  },
  external: [/^#/],
  loader: { '.wasm': 'binary' },
  // The wrappers of Draco and Basis read this under Node, though we hand them their WebAssembly.
  define: { __dirname: '""' },
  esbuildPlugins: [bundledLibraries, writeNotices()],
});
