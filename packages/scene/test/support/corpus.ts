import { readdirSync } from 'node:fs';
import { hasShared, shared } from '../../../../tests/support/files';

/** The files in a folder of the corpus, if there is a corpus. An empty folder would make no tests, and so pass. */
export function corpusFiles(folder) {
  if (!hasShared) return [];
  const names = readdirSync(shared('corpus', folder));
  if (names.length === 0) throw new Error(`${shared('corpus', folder)} is empty.`);
  return names;
}
