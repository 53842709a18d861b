import type { FileMapping, FileReadingOptions, ImportSettings } from '@tern/shared/contract';
import type { Db } from '../../infra/database';
import { HttpProblem } from '../../infra/errors';
import { findOptionFault } from '../readers';

const MAX_MAPPED_COLUMNS = 2000;

export async function loadSettings(db: Db, platformId: number): Promise<ImportSettings> {
  const row = await db
    .selectFrom('import_settings')
    .select('settings')
    .where('platform_id', '=', platformId)
    .executeTakeFirst();

  return row?.settings ?? {};
}

export async function saveSettings(
  db: Db,
  platformId: number,
  { timeZone, dateOrder, decimalMark, mapping }: FileReadingOptions,
): Promise<void> {
  const settings = JSON.stringify({ timeZone, dateOrder, decimalMark, mapping });

  await db
    .insertInto('import_settings')
    .values({ platform_id: platformId, settings })
    .onConflict((conflict) => conflict.column('platform_id').doUpdateSet({ settings }))
    .execute();
}

/** Throws a 422 for a zone, name or unit that no file could be read with. */
export function checkSettings(options: FileReadingOptions): void {
  if (Object.keys(options.mapping ?? {}).length > MAX_MAPPED_COLUMNS) {
    throw new HttpProblem(422, `mapping: is over the limit of ${MAX_MAPPED_COLUMNS} columns`);
  }

  const fault = findOptionFault(options);
  if (fault) throw new HttpProblem(422, fault);
}

function mergeMappings(older: FileMapping = {}, newer: FileMapping): FileMapping {
  const renamed = new Set(Object.keys(newer).map((name) => name.toLowerCase()));
  const kept = Object.entries(older).filter(([name]) => !renamed.has(name.toLowerCase()));

  return { ...Object.fromEntries(kept), ...newer };
}

/** What is given with a file wins over what is remembered, column by column. */
export function withGiven(
  remembered: ImportSettings,
  given: FileReadingOptions,
): FileReadingOptions {
  return {
    timeZone: given.timeZone ?? remembered.timeZone,
    dateOrder: given.dateOrder ?? remembered.dateOrder,
    decimalMark: given.decimalMark ?? remembered.decimalMark,
    sheet: given.sheet,
    mapping: given.mapping ? mergeMappings(remembered.mapping, given.mapping) : remembered.mapping,
  };
}
