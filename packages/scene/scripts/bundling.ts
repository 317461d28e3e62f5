// glTF-Transform, Draco and Basis name Node's modules, which stops a browser bundle with default settings. So they are
// bundled into dist, without what they import for Node.

import { readFileSync } from 'node:fs';
import type { Plugin } from '../../../tsup.notices';

/** The Basis project publishes no package. three.js ships that project's own build of the transcoder, unchanged. */
const BASIS_SCRIPT = /basis_transcoder\.js$/;

export const bundledLibraries: Plugin = {
  name: 'bundled-libraries',
  setup(build) {
    build.onResolve({ filter: /^(node:|fs$|path$)/ }, ({ path, importer }) =>
      importer.includes('node_modules') ? { path, namespace: 'absent' } : { path, external: true },
    );
    build.onLoad({ filter: /.*/, namespace: 'absent' }, () => ({ contents: '' }));
    // It is a plain script that declares one variable.
    build.onLoad({ filter: BASIS_SCRIPT }, ({ path }) => ({
      contents: `${readFileSync(path, 'utf8')}\nexport default BASIS;`,
    }));
  },
};
