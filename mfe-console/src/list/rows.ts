import type { ParameterConfiguration, PlatformMarker } from '@tern/shared/contract';
import {
  HEADLINES,
  dayAt,
  displayUnit,
  isShownAsCurrent,
  links,
  platformStatus,
  type Clock,
  type Flag,
  type Headline,
  type PlatformStatus,
  type Unit,
  type UnitPreferences,
} from '@tern/shared/domain';
import { findConfiguration, isMeasuredTogether, type Bearing } from '@tern/shared/scene';
import type { ListedPlatform } from './filters';

export const COLUMNS = [
  { key: 'water', label: 'Water', hasSparkline: true },
  { key: 'wind', label: 'Wind', hasSparkline: false },
  { key: 'air', label: 'Air', hasSparkline: false },
  { key: 'wave', label: 'Wave', hasSparkline: true },
] as const satisfies { key: Headline; label: string; hasSparkline: boolean }[];
export type Column = (typeof COLUMNS)[number];

export interface Cell {
  parameterId: number;
  timestamp: number;
  /** Canonical. */
  value: number;
  flag: Flag;
  intervalSeconds: number | null;
  unit: Unit;
  bearing?: Bearing;
}

export interface Row {
  marker: ListedPlatform;
  status: PlatformStatus;
  /** Only the readings that the cutoff does not hide. */
  cells: Partial<Record<Column['key'], Cell>>;
  /** Its nickname can be edited in place. */
  isRenamable?: boolean;
  /** Set when the platform is not reporting. */
  silence?: { message: string; pastReadings: string | null; testReadings?: string };
}

export interface RowContext {
  configurations: readonly ParameterConfiguration[];
  preferences: UnitPreferences & { timeZone: string };
  /** The viewer belongs to the platforms' groups, and so may see their test readings. */
  isOwn?: boolean;
  clock: Clock;
}

function cellOf(marker: PlatformMarker, key: Column['key'], context: RowContext): Cell | undefined {
  const reading = marker.readings[key];
  const configuration = findConfiguration(context.configurations, HEADLINES[key]);
  if (!reading || !configuration) return undefined;

  const [parameterId, timestamp, value, flag, intervalSeconds] = reading;
  if (!isShownAsCurrent(marker.platform_type, timestamp, context.clock)) return undefined;

  const direction = key === 'wind' ? marker.readings.wind_direction : undefined;
  const bearing: Bearing | undefined =
    direction && isMeasuredTogether(direction[1], timestamp)
      ? { degrees: direction[2], sense: 'from' }
      : undefined;

  return {
    parameterId,
    timestamp,
    value,
    flag,
    intervalSeconds,
    bearing,
    unit: displayUnit(configuration, context.preferences),
  };
}

/** The chart of the newest headline reading, or else the platform's page, which lists the rest. */
function pastReadingsLink(
  { obs_dataset_id: id, readings, last_updated }: PlatformMarker,
  timeZone: string,
): string | null {
  const [newest] = COLUMNS.map(({ key }) => readings[key])
    .filter((reading) => reading !== undefined)
    .sort((a, b) => b[1] - a[1]);

  if (newest) return links.parameter(id, newest[0], { date: dayAt(newest[1], timeZone) });
  return last_updated === null ? null : links.platform(id);
}

function silenceMessage(event: PlatformMarker['platform_event']): string {
  if (event === 'testing') return 'This platform is being tested, and its readings are not shown';
  // Being activated does not explain a silence.
  if (event === null || event === 'activated') return 'There is no reporting data';

  return `This platform has been ${event.replace('_', ' ')} and is not reporting data`;
}

function silenceOf(
  marker: PlatformMarker,
  { clock, preferences, isOwn }: RowContext,
): Row['silence'] {
  const { platform_event: event, platform_type: type, last_updated: lastUpdated } = marker;
  if (lastUpdated !== null && isShownAsCurrent(type, lastUpdated, clock)) return undefined;

  const pastReadings = pastReadingsLink(marker, preferences.timeZone);
  if (event !== 'testing' || !isOwn) return { message: silenceMessage(event), pastReadings };

  const testReadings = links.platform(marker.obs_dataset_id, { collectionStatus: 'testing' });
  return { message: 'This platform is being tested', pastReadings, testReadings };
}

export function buildRow(marker: ListedPlatform, context: RowContext): Row {
  return {
    marker,
    status: platformStatus(marker, context.clock),
    cells: Object.fromEntries(COLUMNS.map(({ key }) => [key, cellOf(marker, key, context)])),
    silence: silenceOf(marker, context),
  };
}

/** The parameters whose last day the rows draw. */
export function sparklineIds(rows: readonly Row[]): number[] {
  return rows.flatMap(({ cells }) =>
    COLUMNS.flatMap(({ key, hasSparkline }) =>
      hasSparkline ? (cells[key]?.parameterId ?? []) : [],
    ),
  );
}
