import { stat } from 'node:fs/promises';
import { orAbsent } from '../infra/folder/files';

/** Throws unless each is a file, so that a slip in the last name is found before any work. */
export async function requireFiles(files: string[]): Promise<void> {
  for (const file of files) {
    const found = await orAbsent(stat(file));

    if (!found || found.isDirectory()) throw new Error(`There is no file ${file}.`);
  }
}
