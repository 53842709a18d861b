import type { PlatformHealth } from '@tern/shared/contract';
import {
  FLAG,
  eventStatus,
  formatDuration,
  isOld,
  isSampledSite,
  isShownAsCurrent,
  type Clock,
  type Flag,
} from '@tern/shared/domain';
import type { PlatformRef } from '@tern/shared/platform';
import { isAbsentOrganism, type Reading } from '@tern/shared/scene';

const CAUSES: Record<string, string> = {
  gross_range: 'Gross range',
  spike: 'Spike',
  rate_of_change: 'Rate of change',
  flat_line: 'Flat line',
  manual: 'Marked as bad',
};

const COUNTS = ['One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine'];

/** What needs a look stands first. */
const ORDER: Record<Flag, number> = { 4: 0, 3: 1, 1: 2, 2: 2, 9: 3 };

export interface SensorRow {
  reading: Reading;
  /** Missing once the reading is too old to show. */
  flag: Flag;
  cause: string | undefined;
  history: readonly Flag[] | undefined;
}

export function sensorRows(
  platform: PlatformRef,
  readings: readonly Reading[],
  health: PlatformHealth | undefined,
  clock: Clock,
): SensorRow[] {
  return readings
    .filter((reading) => !isAbsentOrganism(reading))
    .map((reading): SensorRow => {
      const { flags, doubt } =
        health?.parameters.find((one) => one.parameter_id === reading.parameter.parameter_id) ?? {};
      const isCurrent = isShownAsCurrent(platform.platform_type, reading.timestamp, clock);

      return {
        reading,
        flag: isCurrent ? reading.qartod : FLAG.missing,
        cause: isCurrent && doubt?.timestamp === reading.timestamp ? CAUSES[doubt.test] : undefined,
        history: flags,
      };
    })
    .sort((a, b) => ORDER[a.flag] - ORDER[b.flag]);
}

/** The dashboard in two sentences. The second is there only when something is wrong. */
export function verdictOf(
  { platform_event: event, platform_type: type }: PlatformRef,
  rows: readonly SensorRow[],
  { nowSeconds }: Clock,
): { connection: string; sensors?: string } {
  const isLate = ({ reading }: SensorRow): boolean =>
    !isSampledSite(type) && isOld(reading.timestamp, reading.intervalSeconds, nowSeconds);
  const newest = Math.max(...rows.map(({ reading }) => reading.timestamp));

  if (
    event !== 'testing' &&
    ['recovered', 'decommissioned', 'inactive'].includes(eventStatus(event))
  ) {
    return { connection: 'Not deployed.' };
  }
  if (rows.length === 0) {
    return { connection: `Waiting for the first ${event === 'testing' ? 'test ' : ''}report.` };
  }
  if (rows.every(isLate))
    return { connection: `Silent for ${formatDuration(nowSeconds - newest)}.` };

  // A sensor that has been missing for longer was most likely taken off.
  const count = rows.filter(
    (row) =>
      row.flag === FLAG.fail ||
      row.flag === FLAG.suspect ||
      (row.flag !== FLAG.missing && isLate(row)),
  ).length;
  const subject = `${COUNTS[count - 1] ?? count} ${count === 1 ? 'sensor needs' : 'sensors need'}`;

  return {
    connection: isSampledSite(type) ? 'Sampled by visit.' : 'Reporting now.',
    sensors: count > 0 ? `${subject} a look.` : undefined,
  };
}
