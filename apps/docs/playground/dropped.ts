// The files of a drop or of a file input, each with its path inside any folder that came with it.

export interface PlacedFile {
  path: string;
  file: File;
}

/** A larger folder is not one model's, and listing it would take long. */
const MAX_FILES = 5000;

async function collect(entry: FileSystemEntry, found: PlacedFile[]): Promise<void> {
  if (found.length > MAX_FILES) throw new Error(`That is more than ${MAX_FILES} files. Drop the folder of one model.`);
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
    found.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A reader gives a folder's entries in batches, and then an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (batch.length === 0) return;
    for (const child of batch) await collect(child, found);
  }
}

/** Call it while the drop is being handled, as a browser then closes the transfer. */
export async function droppedFiles({ items }: DataTransfer): Promise<PlacedFile[]> {
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const found: PlacedFile[] = [];
  for (const { entry, file } of dropped) {
    if (entry?.isDirectory) await collect(entry, found);
    else if (file) found.push({ path: file.name, file });
  }
  return found;
}

/** It empties the input, or choosing the same file again would be no change. */
export function chosenFiles(input: HTMLInputElement): PlacedFile[] {
  const files = [...(input.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  input.value = '';
  return files;
}
