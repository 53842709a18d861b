import { formatTime } from './time';

/** Ingest reads this far around every new reading, so it has to be bounded. */
export const LONGEST_FLAT_SECONDS = 7 * 86_400;

export const MAX_REASON_LENGTH = 200;

/** A squall or a bloom looks like a spike, and must never be hidden as one. */
export function failsOnlyOnRange(standardName: string, groupName = ''): boolean {
  return groupName === 'wind' || groupName === 'waves' || standardName.includes('microcystin');
}

interface MarkedRange {
  parameter_id: number | null;
  start_time: string;
  end_time: string | null;
}

/** Those of a platform's bad ranges that cover a parameter at any of these times. */
export function badRangesAt<Range extends MarkedRange>(
  ranges: readonly Range[],
  parameterId: number,
  timestamps: readonly number[],
): Range[] {
  return ranges.filter(({ parameter_id, start_time, end_time }) => {
    const start = Date.parse(start_time) / 1000;
    const end = end_time === null ? Infinity : Date.parse(end_time) / 1000;

    return (
      (parameter_id ?? parameterId) === parameterId &&
      timestamps.some((timestamp) => timestamp >= start && timestamp <= end)
    );
  });
}

export function formatBadRange({ start_time, end_time }: MarkedRange, timeZone: string): string {
  const format = (time: string): string => formatTime(Date.parse(time) / 1000, timeZone, 'dated');

  return end_time
    ? `from ${format(start_time)} to ${format(end_time)}`
    : `since ${format(start_time)}`;
}
