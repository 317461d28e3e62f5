// npm runs this when it installs the repository from git. It builds the command with pnpm, and copies it to dist/.
// pnpm runs it too, after each install, and then there is nothing to do.

import { execSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';

const { npm_config_user_agent: caller = '', npm_execpath: program = '', _PACOTE_NO_PREPARE_, INIT_CWD } = process.env;
// npm runs this as it installs in its clone, and again as it packs that. The second build is the one that is kept.
const isInstallingInClone = Boolean(_PACOTE_NO_PREPARE_) && INIT_CWD === process.cwd();
if (caller.startsWith('npm/') && !program.includes('pnpm') && !isInstallingInClone) {
  // npm's own settings, such as --global, must not reach the inner installs.
  const { npm_config_global, npm_config_prefix, npm_config_omit, NODE_ENV, ...env } = process.env;
  const pnpm = (words) =>
    execSync(`npx -y pnpm@10 ${words}`, { stdio: 'inherit', env: { ...env, CI: 'true', LAMBENT_NO_TYPES: '1' } });
  // The command loads the farm only if the user installs it, so its queue is not fetched.
  const packages = '--filter "@lambent/cli..." --filter "!@lambent/farm"';
  pnpm(`install --frozen-lockfile --ignore-scripts --filter . ${packages}`);
  pnpm(`--config.verifyDepsBeforeRun=false ${packages} run build`);

  rmSync('dist', { recursive: true, force: true });
  cpSync('packages/cli/dist', 'dist', { recursive: true });
}
