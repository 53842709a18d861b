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
