const MAX_NAME_LENGTH = 150;

/** A file of the form: one that the dataset holds, or, with a `body`, one to send. */
export interface ListedFile {
  filename: string;
  size_bytes: number;
  body?: Blob;
}

/** The nearest name that the catalog takes. A long one loses its start, and keeps its extension. */
export function allowedName(name: string): string {
  const plain = name
    .normalize('NFC')
    .replace(/[^\p{L}\p{M}\p{N} _.,()+-]/gu, '_')
    .replace(/[^\p{L}\p{M}\p{N})]+$/u, '')
    .slice(-MAX_NAME_LENGTH)
    .replace(/^[^\p{L}\p{N}_]+/u, '');

  return plain || 'file';
}

/** A file takes the place of one of the same name. */
export function withFiles(listed: readonly ListedFile[], chosen: readonly File[]): ListedFile[] {
  const byName = new Map(listed.map((file) => [file.filename, file]));

  for (const body of chosen) {
    const filename = allowedName(body.name);

    byName.set(filename, { filename, size_bytes: body.size, body });
  }
  return [...byName.values()];
}
