import { readFileSync } from 'node:fs';
import ts from 'typescript';

const PACKAGES = ['math', 'kernels-as', 'scene', 'renderer-webgl', 'bake', 'adapters', 'farm'];

function entryPoints(folder: string): { name: string; path: string }[] {
  const { name, exports } = JSON.parse(readFileSync(`../../packages/${folder}/package.json`, 'utf8'));
  return Object.entries<{ types: string }>(exports)
    .filter(([subpath]) => !subpath.startsWith('./internal'))
    .map(([subpath, { types }]) => ({ name: name + subpath.slice(1), path: `../../packages/${folder}/${types}` }));
}

const fenced = (code: string): string => `\`\`\`ts\n${code}\n\`\`\``;

/** Each export's declaration, comment and examples, as the packages ship them. */
export function apiPage(): string {
  const entries = PACKAGES.flatMap(entryPoints);
  const program = ts.createProgram(
    entries.map(({ path }) => path),
    { moduleResolution: ts.ModuleResolutionKind.Bundler, module: ts.ModuleKind.ESNext, types: [], noLib: true },
  );
  const checker = program.getTypeChecker();
  const sections = entries.map(({ name, path }) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(path) as ts.SourceFile) as ts.Symbol;
    const items = checker
      .getExportsOfModule(module)
      .sort((a, b) => a.name.localeCompare(b.name))
      .flatMap((exported) => {
        const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
        const [declaration] = symbol.declarations ?? [];
        if (!declaration || symbol.getJsDocTags().some((tag) => tag.name === 'internal')) return [];
        const code = declaration
          .getText()
          .replace(/^declare /, '')
          .replace(/^ *private .*\n/gm, '')
          .replaceAll('    ', '  ');
        const comment = ts
          .displayPartsToString(symbol.getDocumentationComment(checker))
          .replace(/(`[^`]*`)|</g, (all, inCode) => (inCode ? all : '&lt;'));
        const examples = symbol
          .getJsDocTags()
          .filter((tag) => tag.name === 'example')
          .map((tag) => `Example:\n\n${fenced(ts.displayPartsToString(tag.text))}`);
        return [`### ${exported.name}`, comment, fenced(code), ...examples].join('\n\n');
      });
    return `## ${name}\n\n${items.join('\n\n')}`;
  });
  return `# API\n\n::: v-pre\n${sections.join('\n\n')}\n:::\n`;
}
