import { spawnSync } from 'node:child_process';

/** Runs a command as a user would, without the settings of the package manager that started the tests. */
export function run(command, cwd) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_(registry|cafile))|pnpm_)/i.test(name)),
  );
  const { status, stdout, stderr } = spawnSync(command, { cwd, env, shell: true, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command} failed:\n${stdout}${stderr}`);
  return stdout;
}
