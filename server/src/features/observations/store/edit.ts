import type { Db } from '../../../infra/database';
import { flagReadings, loadRules, reachOf, type Rules } from '../../quality';
import { groupBy } from '../group-by';
import { compareReadings, dayOf, withFlags, type Reading } from '../reading';
import { firstOpenDay, wholeDay, type DayPart } from './batches';
import { loadDays, type StoredDay, type TimeRange } from './days';
import { rebuildLatest, updateLatest } from './latest';
import { deletePacked, deleteReadings, deleteRows, savePacked, saveRows } from './save';

/** A change to one parameter's readings, within a range of one UTC day. */
export interface DayEdit extends TimeRange {
  parameterId: number;
  /**
   * Gets at least the range's readings, in order, and returns what should stand instead. Giving
   * back the same list means no change. Any other has its flags, and its neighbours', tested anew.
   */
  apply: (stored: readonly Reading[]) => readonly Reading[];
}

/** What a transaction did to the store. A reading whose flags were revised counts as written. */
export interface Changes {
  written: DayPart[];
  removed: DayPart[];
}

/** Edits that lie close together, with all the readings around them that their flags involve. */
interface Neighbourhood extends TimeRange {
  parameterId: number;
  rules: Rules;
  edits: DayEdit[];
}

type EditedDay = StoredDay & { after: readonly Reading[] };

/** No two share a day, so that each day is loaded and saved once. */
function findNeighbourhoods(edits: DayEdit[], parameterId: number, rules: Rules): Neighbourhood[] {
  const { back, ahead } = reachOf(rules);
  const found: Neighbourhood[] = [];

  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    const [start, end] = [edit.start - ahead - back, edit.end + back + ahead];
    const last = found.at(-1);

    if (last && dayOf(start) <= dayOf(last.end)) {
      last.end = end;
      last.edits.push(edit);
    } else {
      found.push({ parameterId, rules, start, end, edits: [edit] });
    }
  }
  return found;
}

/** A day that is over is packed if it is written, so all of it is needed. */
function rangeToLoad({ start, end }: TimeRange, openDay: number): TimeRange {
  return {
    start: dayOf(start) < openDay ? wholeDay(dayOf(start)).start : start,
    end: dayOf(end) < openDay ? wholeDay(dayOf(end)).end : end,
  };
}

/** The neighbourhood's days as they should stand, or none if no edit changes anything. */
function applyEdits(around: Neighbourhood, stored: readonly StoredDay[]): EditedDay[] {
  const { parameterId, rules, start, end } = around;
  const byDay = new Map<number, EditedDay>(
    stored
      .filter(({ day }) => day >= dayOf(start) && day <= dayOf(end))
      .map((found) => [found.day, { ...found, after: found.readings }]),
  );

  for (const edit of around.edits) {
    const day = dayOf(edit.start);
    const found = byDay.get(day) ?? { parameterId, day, sealed: false, readings: [] };

    byDay.set(day, { ...found, after: edit.apply(found.readings) });
  }

  const days = [...byDay.values()].sort((a, b) => a.day - b.day);
  if (days.every(({ readings, after }) => after === readings)) return [];

  const { back, ahead } = reachOf(rules);
  const series = ([] as Reading[]).concat(...days.map(({ after }) => after));
  const allFlags = flagReadings(series, rules);
  let place = 0;

  const revise = (reading: Reading): Reading => {
    const flags = allFlags[place++] ?? reading.flags;

    // Nearer the edges, a reading was tested without all its neighbours, and no edit reaches it.
    const isSure = reading.time >= start + back && reading.time <= end - ahead;

    return isSure && flags !== reading.flags ? withFlags(reading, flags) : reading;
  };

  return days.map((day) => ({ ...day, after: day.after.map(revise) }));
}

function compare({ readings, after }: EditedDay): Record<keyof Changes, Reading[]> {
  if (readings.length === 0) return { written: [...after], removed: [] };

  const [written, removed]: [Reading[], Reading[]] = [[], []];
  let next = 0;

  for (const reading of after) {
    let old = readings[next];

    for (; old && compareReadings(old, reading) < 0; old = readings[++next]) removed.push(old);
    if (old && compareReadings(old, reading) === 0) next += 1;
    if (old !== reading) written.push(reading);
  }
  return { written, removed: removed.concat(readings.slice(next)) };
}

/** A parameter's day lives in one table only: as rows while it is open, and packed once it is over. */
async function saveDays(trx: Db, days: readonly EditedDay[], openDay: number): Promise<Changes> {
  const changes: Changes = { written: [], removed: [] };
  const rows: Changes = { written: [], removed: [] };
  const packed: Changes = { written: [], removed: [] };
  const newlySealed: DayPart[] = [];

  for (const edited of days) {
    const { parameterId, day, sealed, after } = edited;
    const difference = compare(edited);
    const isOpen = day >= openDay && !sealed;

    for (const kind of ['written', 'removed'] as const) {
      const part = { parameterId, day, readings: difference[kind] };
      if (part.readings.length === 0) continue;

      changes[kind].push(part);
      if (isOpen) rows[kind].push(part);
    }
    if (isOpen || difference.written.length + difference.removed.length === 0) continue;

    packed[after.length > 0 ? 'written' : 'removed'].push({ ...edited, readings: [...after] });
    if (!sealed && edited.readings.length > 0) newlySealed.push(edited);
  }

  await saveRows(trx, rows.written);
  await deleteReadings(trx, rows.removed);
  await savePacked(trx, packed.written);
  await deletePacked(trx, packed.removed);
  await deleteRows(trx, newlySealed);
  return changes;
}

/**
 * The one way that readings change, under `withReadingsLock`. It keeps flags and latest readings
 * right, and writes only days that differ. A parameter's day may have one edit.
 */
export async function editDays(
  trx: Db,
  edits: readonly DayEdit[],
  nowSeconds: number,
): Promise<Changes> {
  if (edits.length === 0) return { written: [], removed: [] };

  const openDay = firstOpenDay(nowSeconds);
  const byParameter = groupBy(edits, (edit) => edit.parameterId);
  const rulesById = await loadRules(trx, [...byParameter.keys()]);

  const neighbourhoods = [...byParameter].flatMap(([id, own]) => {
    const rules = rulesById.get(id);
    if (!rules) throw new Error(`Parameter ${id} was removed while its readings were written`);

    return findNeighbourhoods(own, id, rules);
  });
  const ranges = neighbourhoods.map((around) => ({ ...around, ...rangeToLoad(around, openDay) }));
  const stored = groupBy(await loadDays(trx, ranges), (found) => found.parameterId);
  const days = neighbourhoods.flatMap((one) => applyEdits(one, stored.get(one.parameterId) ?? []));
  const changes = await saveDays(trx, days, openDay);

  await updateLatest(trx, changes.written);
  await rebuildLatest(trx, changes.removed);
  return changes;
}
