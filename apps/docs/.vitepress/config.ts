import { defineConfig } from 'vitepress';
import { entryPoints } from '../scripts/entry-points';

const pages = (folder: string, titles: Record<string, string>): { text: string; link: string }[] =>
  Object.entries(titles).map(([name, text]) => ({ text, link: `/${folder}/${name}` }));

const [learn, guides, reference] = [
  {
    text: 'Learn',
    items: pages('learn', {
      normals: 'Normals',
      terms: 'The four terms',
      lambert: 'Lambert and half-Lambert',
      phong: 'Phong and Blinn-Phong',
      energy: 'Energy and workflows',
      brdf: 'Three BRDFs',
      layers: 'Layered materials',
      attenuation: 'Attenuation',
      spots: 'Spots, cookies and profiles',
      forward: 'Forward rendering',
      deferred: 'Deferred and clustered',
      shadows: 'Shadows',
      area: 'Area lights',
      fog: 'Light layers and fog',
      glass: 'Glass',
      environment: 'Environments and lightmaps',
      rooms: 'A baked room',
      parity: 'Parity',
    }),
  },
  {
    text: 'Guides',
    items: pages('guides', {
      start: 'Getting started',
      playground: 'Using the playground',
      shots: 'Product shots',
      baking: 'Baking, by hand and in CI',
      farm: 'Many machines',
      engines: 'Other engines',
      moving: 'Nodes and animation',
      unity: 'Porting a Unity scene',
      brightness: 'Matching Unity and Blender',
    }),
  },
  {
    text: 'Reference',
    items: pages('reference', {
      cli: 'Command line',
      materials: 'Materials',
      recipes: 'Recipes',
      conventions: 'Conventions and units',
      formats: 'Stored formats',
      limits: 'Limits',
      architecture: 'Architecture',
      benchmarks: 'Benchmarks',
      'run-benchmark': 'Time your own GPU',
    }),
  },
];

const api = [
  {
    text: 'API',
    link: '/api/',
    items: [
      ...entryPoints().map(({ name }) => ({ text: name, link: `/api/${name}/` })),
      { text: 'GLSL chunks', link: '/api/glsl/' },
    ],
  },
];

export default defineConfig({
  title: 'Lambent',
  description: 'One lighting model in TypeScript, WebAssembly SIMD and WebGL2.',
  // Set DOCS_BASE, such as /lambent/, to serve the site under a sub-path.
  base: process.env.DOCS_BASE ?? '/',
  outDir: process.env.DOCS_OUT,
  markdown: { math: true },
  // The list of pages is long, so they share one copy.
  metaChunk: true,
  // A symbol's page is not in the sidebar, so it has no neighbours.
  transformPageData: ({ relativePath }) =>
    relativePath.startsWith('api/') ? { frontmatter: { prev: false, next: false, pageClass: 'api' } } : {},
  transformHead: ({ siteData }) => [['link', { rel: 'icon', href: `${siteData.base}logo.svg` }]],
  vite: { build: { target: 'es2022', chunkSizeWarningLimit: 1200 } },
  themeConfig: {
    logo: '/logo.svg',
    search: { provider: 'local' },
    nav: [
      { text: 'Learn', link: '/learn/normals', activeMatch: '/learn/' },
      { text: 'Playground', link: '/playground' },
      { text: 'Guides', link: '/guides/start', activeMatch: '/guides/' },
      { text: 'Reference', link: '/reference/cli', activeMatch: '/reference/' },
      { text: 'API', link: '/api/', activeMatch: '/api/' },
    ],
    sidebar: { '/learn/': [learn], '/guides/': [guides], '/reference/': [reference], '/api/': api },
  },
});
