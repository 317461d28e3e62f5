/** The arguments of each `lambent` command on a page. */
export function commandsIn(page: string): string[] {
  return page.match(/(?<=^ *(run: )?npx (-y pnpm@10 )?lambent )[^#\n]+/gm) ?? [];
}

/** Splits a command as a shell would. The guides quote no spaces. */
export function wordsOf(command: string): string[] {
  return command.trim().replaceAll('"', '').split(' ');
}
