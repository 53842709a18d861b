import { toCanonical } from '@tern/shared/domain';
import { findParameterKind, readUnit } from '../../parameters';
import { quote, type ReadBatch, type ReadSeries } from '../../readers';
import type { First } from './meetings';
import type { FileValue } from './rows';

const MAX_CLASHES = 100_000;
/** Two samples on a day or two are a table's own affair. One value in five is a missed column. */
const MANY = { count: 5, share: 0.2 };
const COLUMNS = ['times', 'values', 'lines', 'depthsMeters', 'latitudes', 'longitudes'] as const;

const CLASH_HINT = 'a column that tells them apart, such as a site or a depth, may need mapping';

function isSame(first: First, { series, value }: FileValue): boolean {
  if (first.unit === series.unit) return first.value === value;
  if (typeof first.value === 'string' || typeof value === 'string') return false;

  const canonicalId = findParameterKind(series.standardName)?.configuration.canonical_unit_id ?? '';
  const [one, other] = [readUnit(first.unit, canonicalId), readUnit(series.unit, canonicalId)];
  if ('reason' in one || 'reason' in other) return false;

  const canonical = toCanonical(value, other);
  return Math.abs(toCanonical(first.value, one) - canonical) <= Math.abs(canonical) * 1e-12;
}

/** The values that differ from an earlier one of their parameter, time and depth. */
export class Clashes {
  /** By line and column. */
  private readonly firsts = new Map<string, First>();
  private example = '';

  /** Whether there are more than can be kept track of. */
  get isFull(): boolean {
    return this.firsts.size >= MAX_CLASHES;
  }

  add(first: First, later: FileValue): void {
    const { line, series } = later;
    if (this.isFull || isSame(first, later)) return;

    this.firsts.set(`${line} ${series.column}`, first);
    this.example ||= `lines ${first.line} and ${line}, for ${quote(series.column)}`;
  }

  /** Why a file of this many values cannot be trusted, if it cannot. */
  refusal(values: number): string | undefined {
    const { size } = this.firsts;
    if (!this.isFull && (size < MANY.count || size < values * MANY.share)) return undefined;

    return (
      `${this.isFull ? 'At least ' : ''}${size} of the file's ${values} values differ from another of the same parameter, time and depth, as in ${this.example}. ` +
      'A column that tells the rows apart has been missed: map it to the role site, depth or time. If they are replicates, send one value for each.'
    );
  }

  /** Moves them from a batch's series to its rejections. */
  reject({ series: all, rejected }: ReadBatch): void {
    for (const series of this.firsts.size > 0 ? all : []) {
      const isKept = series.lines.map((line, row) => {
        const first = this.firsts.get(`${line} ${series.column}`);
        if (!first) return true;

        const reason = `${series.column} ${series.values[row]} is left out, as line ${first.line} gives ${first.value} for the same time and depth; ${CLASH_HINT}`;

        rejected.push({ line, reason });
        return false;
      });

      if (isKept.includes(false)) keepRows(series, isKept);
    }
  }
}

function keepRows(series: ReadSeries, isKept: boolean[]): void {
  for (const name of COLUMNS) {
    const kept = series[name]?.filter((_, row) => isKept[row]);

    if (kept) Object.assign(series, { [name]: kept });
  }
}
