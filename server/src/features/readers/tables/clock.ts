import type { DateOrder, FileNeed } from '@tern/shared/contract';
import { DAY_SECONDS, toIsoTime } from '@tern/shared/domain';
import { noonOf, type WrittenDate } from '../cells/dates';
import type { Stamp } from '../cells/stamps';
import { findZone, isUniversal, onStandardTime, type Zone } from '../cells/zones';
import { conflictNote, joinNotes } from '../columns/mapping';
import { quote } from '../quote';
import { ambiguous } from '../refusal';
import type { Row } from '../sources/table';
import type { Column } from './columns';
import { needOrder, orderInWords } from './date-order';
import { Fault } from './fault';
import type { TimeColumns } from './time-columns';
import { TwelveHourWatch } from './twelve-hour';

export interface RowTime {
  time: number;
  isDateOnly?: boolean;
  /** In the hour that autumn repeats, the later of the two times that it could be. */
  orLater?: number;
}

const ZONE_CHOICES = [
  'America/Detroit',
  'America/Toronto',
  'America/Chicago',
  'UTC',
  '-05:00',
  '-06:00',
];
const HOW_TO_GIVE =
  'Give timeZone: a name such as America/Detroit for a clock that follows summer time, or else UTC or an offset such as -05:00.';

function needZone(cause: string): FileNeed {
  return { option: 'timeZone', message: `${cause} ${HOW_TO_GIVE}`, choices: ZONE_CHOICES };
}

/** R and some loggers write midnight as a bare date, among the day's other times. */
function omitsMidnight(stamps: Stamp[]): boolean {
  const timed = stamps.filter(({ clock, offset }) => clock && offset === undefined);
  const distinct = (key: (stamp: Stamp) => unknown): number =>
    new Set(stamps.map((stamp) => JSON.stringify(key(stamp)))).size;

  return (
    timed.length > stamps.length / 2 &&
    stamps.every(({ clock }) => clock !== 0) &&
    distinct(({ date, clock }) => [date, clock]) > distinct(({ date }) => date)
  );
}

/** The file's own zone outranks the given one, which may have been meant for an earlier file. */
function chooseZone(columns: TimeColumns, given: Zone | undefined): { zone?: Zone; note?: string } {
  const { mention, isLocal, isStandard, used } = columns;
  const stated = columns.zone ? findZone(columns.zone) : undefined;
  const isOverruled = used.some(({ mapping }) => mapping?.overrule);
  const note =
    stated && given && stated.name !== given.name
      ? conflictNote(stated.name, `timeZone ${given.name}`, isOverruled)
      : undefined;

  if (given && isOverruled) return { zone: given, note };
  if (!stated && (isLocal || isStandard) && isUniversal(given?.name ?? '')) return {};

  const zone = stated ?? given;

  return {
    zone: zone && isStandard ? onStandardTime(zone) : zone,
    note:
      stated || !mention
        ? note
        : `Check this against line ${mention.line}, which names ${mention.zone}.`,
  };
}

/** Turns what a row says of its time into an instant. */
export class Clock {
  order?: DateOrder;
  readonly needs: FileNeed[] = [];
  private readonly zone?: Zone;
  private readonly zoneNote?: string;
  private readonly zonesOfRows = new Map<string, Zone | undefined>();
  private readonly isBareMidnight: boolean;
  private readonly twelveHour = new TwelveHourWatch();
  private usedZone = false;

  constructor(
    private readonly columns: TimeColumns,
    private readonly zoneColumn: Column | undefined,
    options: { sample: Row[]; timeZone?: string; isSamples: boolean },
  ) {
    const { sample, timeZone, isSamples } = options;
    const stamps = sample
      .map(({ cells }) => columns.read(cells))
      .filter((one): one is Stamp => !(one instanceof Fault));
    const given = timeZone ? findZone(timeZone) : undefined;
    const { zone, note } = chooseZone(columns, given);

    this.zone = zone;
    this.zoneNote = note;
    this.isBareMidnight = columns.used.length === 1 && !isSamples && omitsMidnight(stamps);

    if (timeZone && !given)
      this.needs.push(needZone(`The time zone ${quote(timeZone)} is not known.`));
    else if (
      !this.zone &&
      !zoneColumn &&
      stamps.some((one) => one.clock !== undefined && one.offset === undefined)
    ) {
      this.needs.push(
        needZone(
          given
            ? `The file's times are local, and so not in ${given.name}.`
            : 'The file does not say what zone its times are in.',
        ),
      );
    }
  }

  get note(): string | undefined {
    return joinNotes(
      this.usedZone && joinNotes(`In ${this.zone?.name}.`, this.zoneNote),
      this.order && `Dates are ${orderInWords(this.order)}.`,
    );
  }

  read(row: Row): RowTime | Fault {
    const stamp = this.columns.read(row.cells);
    if (stamp instanceof Fault) return stamp;

    const date = this.dateOf(stamp.date ?? NaN, row.line);
    if (date instanceof Fault) return date;

    const clock = stamp.clock ?? (this.isBareMidnight ? 0 : undefined);
    if (clock === undefined) return { time: noonOf(date), isDateOnly: true };
    if (stamp.offset !== undefined) return { time: date + clock - stamp.offset };

    this.twelveHour.see(date, clock, row.line);

    const zone = this.zoneOf(row);
    if (zone instanceof Fault) return zone;

    const [time, orLater] = zone.instants(date + clock);
    if (time !== undefined) return { time, orLater };

    const shown = toIsoTime(date + (clock % DAY_SECONDS))
      .slice(0, 16)
      .replace('T', ' ');

    return new Fault(
      `clocks in ${zone.name} skipped ${shown}; if this one stays on standard time, give its offset as the zone`,
    );
  }

  private dateOf(date: WrittenDate, line: number): number | Fault {
    if (typeof date === 'number') return date;
    if (this.order)
      return date[this.order] ?? new Fault(`its date cannot be ${orderInWords(this.order)}`);

    const [only, other] = new Set(Object.values(date).filter((one) => one !== undefined));

    if (only !== undefined && other === undefined) return only;
    throw ambiguous([
      needOrder(`The date in line ${line} reads in more than one way.`, ['mdy', 'dmy']),
    ]);
  }

  private zoneOf({ cells, line }: Row): Zone | Fault {
    const name = this.zoneColumn ? String(cells[this.zoneColumn.index] ?? '') : '';

    if (name !== '') {
      if (this.zonesOfRows.size > 100) this.zonesOfRows.clear();
      if (!this.zonesOfRows.has(name)) this.zonesOfRows.set(name, findZone(name));
      return this.zonesOfRows.get(name) ?? new Fault(`the time zone ${quote(name)} is not known`);
    }
    if (!this.zone) throw ambiguous([needZone(`The time in line ${line} has no zone.`)]);

    this.usedZone = true;
    return this.zone;
  }
}
