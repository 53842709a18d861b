import type { ColumnMapping, FileMapping } from '@tern/shared/contract';

export type MappingOf = (name: string) => ColumnMapping | undefined;

function plain(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** Looks names up whatever their case and spacing, which change as a file is saved again. */
export function mappingFinder(mapping: FileMapping = {}): MappingOf {
  const byName = new Map(Object.entries(mapping).map(([name, one]) => [plain(name), one]));

  return (name) => byName.get(plain(name));
}

export const IGNORED_BY_MAPPING = 'The mapping leaves it out.';

/** A mapping may have been made for an earlier file, so it gives way unless it says otherwise. */
export function conflictNote(stated: string, given: string, isOverruled?: boolean): string {
  return isOverruled
    ? `The file says ${stated}, which is overruled by ${given}.`
    : `The file says ${stated}, so ${given} is not used. If the file is wrong, map this column with "overrule": true.`;
}

export function joinNotes(...notes: (string | false | undefined)[]): string | undefined {
  return notes.filter(Boolean).join(' ') || undefined;
}
