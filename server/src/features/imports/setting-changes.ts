import { isDeepStrictEqual } from 'node:util';
import type { ImportSettings } from '@tern/shared/contract';
import { sql } from 'kysely';
import type { Db } from '../../infra/database';
import { loadSettings, saveSettings } from './settings';

/** One option, or one column of the mapping. */
interface Setting {
  column?: string;
  value: unknown;
}

export interface SettingChange {
  key: string;
  before?: Setting;
  after?: Setting;
}

function flatten({ mapping = {}, ...options }: ImportSettings): Map<string, Setting> {
  const settings = new Map<string, Setting>();

  for (const key of ['timeZone', 'dateOrder', 'decimalMark'] as const) {
    if (options[key] !== undefined) settings.set(key, { value: options[key] });
  }
  for (const [column, value] of Object.entries(mapping)) {
    settings.set(`mapping ${column.toLowerCase()}`, { column, value });
  }
  return settings;
}

function unflatten(settings: Map<string, Setting>): ImportSettings {
  const options: [string, unknown][] = [];
  const columns: [string, unknown][] = [];

  for (const [key, { column, value }] of settings) {
    (column === undefined ? options : columns).push([column ?? key, value]);
  }
  if (columns.length > 0) options.push(['mapping', Object.fromEntries(columns)]);
  return Object.fromEntries(options);
}

function isSame(a: Setting | undefined, b: Setting | undefined): boolean {
  return isDeepStrictEqual(structuredClone(a?.value), structuredClone(b?.value));
}

export function changesBetween(older: ImportSettings, newer: ImportSettings): SettingChange[] {
  const before = flatten(older);

  return [...flatten(newer)]
    .map(([key, after]) => ({ key, before: before.get(key), after }))
    .filter((change) => !isSame(change.before, change.after));
}

/** Puts back the settings that an import changed, but for those that have been changed since. */
export async function restoreSettings(
  trx: Db,
  platformId: number,
  importId: number,
): Promise<void> {
  const [own, ...later] = await trx
    .selectFrom('imports')
    .select(['import_id', 'changed_settings'])
    .where('platform_id', '=', platformId)
    .where('import_id', '>=', importId)
    .where(sql<boolean>`json_array_length(changed_settings) > 0`)
    .orderBy('import_id')
    .forUpdate()
    .execute();
  if (own?.import_id !== importId) return;

  const settings = flatten(await loadSettings(trx, platformId));
  const edited = new Set([own]);

  for (const { key, before, after } of own.changed_settings.splice(0)) {
    const row = later.find((one) => one.changed_settings.some((change) => change.key === key));
    const next = row?.changed_settings.find((change) => change.key === key);

    if (row && next) {
      // The undo of that later import must not bring this one's setting back.
      if (isSame(next.before, after)) next.before = before;
      edited.add(row);
    } else if (isSame(settings.get(key), after)) {
      if (before) settings.set(key, before);
      else settings.delete(key);
    }
  }

  await saveSettings(trx, platformId, unflatten(settings));
  for (const { import_id, changed_settings } of edited) {
    await trx
      .updateTable('imports')
      .set({ changed_settings: JSON.stringify(changed_settings) })
      .where('import_id', '=', import_id)
      .execute();
  }
}
