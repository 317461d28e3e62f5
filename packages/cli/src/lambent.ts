#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../package.json';
import { addBakeAo } from './commands/bake-ao';
import { addBakeAttenuation } from './commands/bake-attenuation';
import { addBakeCookie } from './commands/bake-cookie';
import { addBakeDfg } from './commands/bake-dfg';
import { addBakeEnv } from './commands/bake-env';
import { addBakeIes } from './commands/bake-ies';
import { addBakeLightmap } from './commands/bake-lightmap';
import { addBakeLtc } from './commands/bake-ltc';
import { addRender } from './commands/render';
import { addWorker } from './commands/worker';
import { reportFailure, watchStreams } from './terminal';

const program = new Command('lambent')
  .description('Render glTF scenes and bake lighting, with no GPU.')
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: () => {} })
  .addHelpText('after', '\nExample:\n  lambent render room.glb -o room.png');
addRender(program);
const bake = program
  .command('bake')
  .description('Bake lighting data to a file.')
  .addHelpText('after', '\nExample:\n  lambent bake lightmap room.glb -o lit.glb');
addBakeLightmap(bake);
addBakeAo(bake);
addBakeAttenuation(bake);
addBakeCookie(bake);
addBakeDfg(bake);
addBakeEnv(bake);
addBakeIes(bake);
addBakeLtc(bake);
addWorker(program);

watchStreams();
try {
  await program.parseAsync();
} catch (error) {
  const showedHelp = error instanceof CommanderError && /help|version/.test(error.code);
  process.exitCode ||= showedHelp ? error.exitCode : 1;
  if (!showedHelp) reportFailure(error, process.argv.includes('--json'));
}
