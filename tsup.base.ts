import type { Options } from 'tsup';

/** What every library build shares: ESM with declarations, and no assumption of Node or browser. */
export const library: Options = {
  format: 'esm',
  target: 'es2022',
  platform: 'neutral',
  // An install from git wants only the command, and declarations are most of the build's time.
  dts: !process.env.LAMBENT_NO_TYPES,
  clean: true,
  // Bundlers tell Node's modules from npm packages by this prefix.
  removeNodeProtocol: false,
  external: [/^node:/, /^#/],
};
