import { execFileSync } from 'node:child_process';

function sections(words: string[]): string[] {
  const help = execFileSync(process.execPath, ['../../packages/cli/dist/lambent.js', ...words, '--help'], {
    encoding: 'utf8',
  });
  const commands = [...(help.split('Commands:')[1]?.split('Example:')[0] ?? '').matchAll(/^ {2}(?!help)(\w+)/gm)];
  if (commands.length > 0) return commands.flatMap(([, command]) => sections([...words, command]));
  return [`## ${words.join(' ')}\n\n\`\`\`text\n${help.trim()}\n\`\`\``];
}

export function cliPage(): string {
  return `# Command line

The extension of \`-o\` picks the format. A file appears only once it is whole, and never replaces an input. Bad input ends
with status 1 and one message that names the file or flag, the cause and the remedy.

${sections([]).join('\n\n')}
`;
}
