// The API's pages, made by TypeDoc from the declarations that the packages ship.

import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  Application,
  Comment,
  CommentTag,
  Converter,
  type DeclarationReflection,
  type Reflection,
  ReflectionKind,
  type SomeType,
  type TypeDocOptions,
} from 'typedoc';
import type { PluginOptions } from 'typedoc-plugin-markdown';
import { entryPoints } from './entry-points';

/** For each thing that a sample imports, as `entry point:name`, the shortest whole one that does. Tests run them all. */
function samplesByImport(): Map<string, string> {
  const samples = readdirSync('samples', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts') && !path.endsWith('stage.ts'))
    .map((path) => readFileSync(`samples/${path}`, 'utf8'))
    .sort((a, b) => +b.includes('./stage') - +a.includes('./stage') || b.length - a.length)
    .map((code) => code.replace(/^( *\/\/ #(end)?region.*|import .*\/stage';)\n/gm, ''));
  const entries = samples.flatMap((code) =>
    [...code.matchAll(/^import \{([^}]*)\} from '@lambent\/([^']*)'/gm)].flatMap(([, names, entry]) =>
      names.split(',').map((name): [string, string] => [`${entry}:${name.trim()}`, code]),
    ),
  );
  return new Map(entries);
}

function addExample(symbol: DeclarationReflection, code: string | undefined): void {
  const [signature] = symbol.signatures ?? [];
  if (!code || !signature || signature.comment?.getTag('@example')) return;
  signature.comment ??= new Comment();
  signature.comment.blockTags.push(
    new CommentTag('@example', [{ kind: 'code', text: `\`\`\`ts\n${code.trim()}\n\`\`\`` }]),
  );
}

/** The name for a parameter that the source destructures, which is that of its type. */
function nameFromType(type: SomeType | undefined): string {
  if (type?.type !== 'reference' || type.name.endsWith('Options')) return 'options';
  if (type.typeArguments) return nameFromType(type.typeArguments[0]);
  return type.name[0].toLowerCase() + type.name.slice(1);
}

function tidy(reflection: Reflection): void {
  if (reflection.isParameter() && reflection.name === '__namedParameters')
    reflection.name = nameFromType(reflection.type);
  // A constant's type is already its value.
  if (reflection.isDeclaration() && reflection.kindOf(ReflectionKind.Variable) && reflection.type?.type === 'literal')
    reflection.defaultValue = undefined;
}

const OPTIONS: TypeDocOptions & PluginOptions = {
  name: 'API',
  plugin: ['typedoc-plugin-markdown'],
  tsconfig: 'scripts/tsconfig.api.json',
  out: 'api',
  readme: 'none',
  logLevel: 'Warn',
  skipErrorChecking: true,
  disableSources: true,
  excludeInternal: true,
  excludeExternals: true,
  externalPattern: ['**/node_modules/**'],
  validation: { notExported: false, invalidLink: true },
  groupOrder: ['Functions', 'Classes', 'Interfaces', 'Type Aliases', 'Variables', '*'],
  sort: ['source-order'],
  entryFileName: 'index',
  hidePageHeader: true,
  sanitizeComments: true,
  indexFormat: 'table',
  parametersFormat: 'table',
  interfacePropertiesFormat: 'list',
  typeDeclarationFormat: 'table',
  tableColumnSettings: { hideInherited: true, hideSources: true },
  pageTitleTemplates: { member: '{name}', module: '@lambent/{name}' },
};

export async function writeApi(): Promise<void> {
  const entries = entryPoints();
  const app = await Application.bootstrapWithPlugins({ ...OPTIONS, entryPoints: entries.map(({ types }) => types) });
  const names = new Map(entries.map(({ name, types }) => [resolve(types), name]));
  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
    if (!reflection.kindOf(ReflectionKind.Module)) return;
    const path = context.getSymbolFromReflection(reflection)?.declarations?.[0].getSourceFile().fileName;
    reflection.name = names.get(resolve(path ?? '')) ?? reflection.name;
  });
  const project = await app.convert();
  if (!project) throw new Error('TypeDoc could not read the packages. Build them first.');
  project.comment = new Comment([
    {
      kind: 'text',
      text: 'Each of these follows `@lambent/` in an import. The [GLSL chunks](./glsl/) have pages of their own.',
    },
  ]);
  Object.values(project.reflections).forEach(tidy);
  const samples = samplesByImport();
  for (const module of project.children ?? []) {
    const { summary } = entries.find(({ name }) => name === module.name) ?? {};
    module.comment = new Comment([{ kind: 'text', text: summary ?? '' }]);
    for (const group of module.groups ?? []) group.children.sort((a, b) => a.name.localeCompare(b.name));
    for (const symbol of module.children ?? []) addExample(symbol, samples.get(`${module.name}:${symbol.name}`));
  }
  await app.generateOutputs(project);
  if (app.logger.hasErrors()) throw new Error('TypeDoc has failed.');
}
