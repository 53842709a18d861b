import type { HealthAlerts } from '@tern/shared/contract';
import { DAY_SECONDS, distanceMeters, FLAG } from '@tern/shared/domain';
import type { Sensor } from './faults';
import type { News } from './state';

/** A deployed platform. Times are epoch seconds. */
export interface Deployed {
  since: number;
  sensors: (Sensor & { parameterId: number; standardName: string })[];
  position: { time: number; latitude: number; longitude: number } | null;
}

export interface Trouble extends News {
  parameterId?: number;
  minThreshold?: number;
}

/** When each lasting trouble was told, by its kind and parameter. */
export type Told = Record<string, number>;

// A trouble ends only well inside its limit, or a buoy swinging on its chain would write all day.
const RECHARGED = 1.05;
const BACK_ON_STATION = 0.8;

interface Finding extends Trouble {
  begins: boolean;
  lasts: (toldAt: number) => boolean;
}

function* examine(checks: HealthAlerts, platform: Deployed, now: number): Generator<Finding> {
  const { silent_after_seconds: patience, min_battery_volts: volts, station } = checks;
  const { since, sensors, position } = platform;

  if (patience !== null) {
    const times = sensors.flatMap(({ latest }) => latest?.time ?? []);
    const begins = now - Math.max(since, ...times) > patience;
    const time = times.length > 0 ? Math.max(...times) : null;

    yield { kind: 'platform_silent', time, begins, lasts: () => begins };
  }

  for (const { parameterId, standardName, latest, failingSince } of sensors) {
    if (!latest || latest.time < since) continue;

    const hasFailed = latest.qartod === FLAG.fail;

    if (checks.failing_sensors) {
      yield {
        kind: 'platform_sensor_failing',
        parameterId,
        time: failingSince,
        begins: failingSince !== null,
        lasts: (toldAt) => hasFailed || now - toldAt < DAY_SECONDS,
      };
    }
    if (volts !== null && standardName === 'battery_voltage') {
      yield {
        kind: 'low_battery',
        parameterId,
        reading: latest,
        minThreshold: volts,
        begins: !hasFailed && !latest.qualifier && latest.value < volts,
        lasts: (toldAt) =>
          hasFailed || latest.value < volts * RECHARGED || now - toldAt < DAY_SECONDS,
      };
    }
  }

  if (station && position && position.time >= since) {
    const meters = distanceMeters(station, position);

    yield {
      kind: 'off_station',
      reading: { time: position.time, value: meters, qartod: FLAG.notEvaluated, qualifier: null },
      begins: meters > station.radius_meters,
      lasts: () => meters > station.radius_meters * BACK_ON_STATION,
    };
  }
}

/** The troubles that are new, and all that last. A platform that is not deployed has none. */
export function checkHealth(
  checks: HealthAlerts,
  platform: Deployed | undefined,
  before: Told,
  now: number,
): { troubles: Trouble[]; told: Told } {
  const troubles: Trouble[] = [];
  const told: Told = {};

  for (const { begins, lasts, ...trouble } of platform ? examine(checks, platform, now) : []) {
    const key = [trouble.kind, trouble.parameterId ?? []].flat().join(' ');
    const toldAt = before[key];

    if (toldAt !== undefined && lasts(toldAt)) told[key] = toldAt;
    else if (begins) {
      told[key] = now;
      troubles.push(trouble);
    }
  }
  return { troubles, told };
}
