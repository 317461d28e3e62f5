import { defineConfig } from 'tsup';
import { library } from '../../tsup.base';
import { bundledLibraries, writeNotices } from './scripts/bundling';

export default defineConfig({
  ...library,
  entry: {
    index: 'src/index.ts',
    gltf: 'src/gltf/index.ts',
    exr: 'src/exr/index.ts',
    png: 'src/png.ts',
    ktx2: 'src/ktx2/index.ts',
    enclosures: 'src/enclosures/index.ts',
    hdr: 'src/hdr.ts',
    lightmap: 'src/lightmap.ts',
    'baked-gltf': 'src/baked-gltf/index.ts',
    ies: 'src/ies/index.ts',
    panorama: 'src/panorama.ts',
    table: 'src/table/index.ts',
    'platform-node': 'src/platform/node.ts',
    'platform-browser': 'src/platform/browser.ts',
  },
  external: [/^#/],
  loader: { '.wasm': 'binary' },
  // Draco's wrapper reads this under Node, though we hand it its WebAssembly.
  define: { __dirname: '""' },
  esbuildPlugins: [bundledLibraries, writeNotices],
});
