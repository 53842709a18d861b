import { compareReadings, isSameValue, type Reading } from '../reading';

export interface Counts {
  accepted: number;
  duplicates: number;
  replaced: number;
}

export interface Merge extends Counts {
  readings: Reading[];
  /** The new and replacing readings: all that has to be written. */
  changed: Reading[];
  /** The sent readings that they replace. */
  displaced: Reading[];
}

export function noCounts(): Counts {
  return { accepted: 0, duplicates: 0, replaced: 0 };
}

export function addCounts(total: Counts, part: Counts): void {
  total.accepted += part.accepted;
  total.duplicates += part.duplicates;
  total.replaced += part.replaced;
}

/** Orders readings as they were sent, and keeps the last of those that share a time and depth. */
export function inOrder(sent: readonly Reading[]): Counts & { readings: Reading[] } {
  const isOrdered = sent.every(
    (one, at) => at === 0 || compareReadings(sent[at - 1] ?? one, one) < 0,
  );
  if (isOrdered) return { ...noCounts(), readings: [...sent] };

  const result = { ...noCounts(), readings: [] as Reading[] };

  for (const reading of sent.toSorted(compareReadings)) {
    const previous = result.readings.at(-1);

    if (previous && compareReadings(previous, reading) === 0) {
      result[isSameValue(previous, reading) ? 'duplicates' : 'replaced'] += 1;
      result.readings.pop();
    }
    result.readings.push(reading);
  }
  return result;
}

/** Merges two ordered lists. An unchanged reading stays as stored, with its flags and import. */
export function mergeReadings(stored: readonly Reading[], incoming: readonly Reading[]): Merge {
  const merge: Merge = {
    accepted: 0,
    duplicates: 0,
    replaced: 0,
    readings: [],
    changed: [],
    displaced: [],
  };
  let next = 0;

  for (const reading of incoming) {
    let old = stored[next];

    for (; old && compareReadings(old, reading) < 0; old = stored[++next]) merge.readings.push(old);

    const twin = old && compareReadings(old, reading) === 0 ? old : undefined;
    const sent = twin?.derived ? undefined : twin;

    if (sent && isSameValue(sent, reading)) {
      merge.duplicates += 1;
      continue;
    }

    // A correction changes what was measured, not what the platform was doing at the time.
    const changed = twin ? { ...reading, status: twin.status } : reading;

    if (sent) merge.replaced += 1;
    else merge.accepted += 1;
    if (sent) merge.displaced.push(sent);
    merge.readings.push(changed);
    merge.changed.push(changed);
    if (twin) next += 1;
  }

  merge.readings = merge.readings.concat(stored.slice(next));
  return merge;
}
