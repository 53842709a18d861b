import { DAY_SECONDS, HOUR_SECONDS, MINUTE_SECONDS } from '@tern/shared/domain';
import type { Settings } from '../../../infra/settings';
import { ARMED, stateOf, type Alert, type Fault, type Observed, type Step } from './state';
import { allClear, placeOf, REARM_SECONDS } from './thresholds';

/** What is known of a parameter now. Times are epoch seconds. */
export interface Sensor {
  latest: Observed | null;
  arrivedAt: number | null;
  intervalSeconds: number | null;
  isSampled: boolean;
  /** Set while it keeps failing quality control. */
  failingSince: number | null;
}

export type SilenceSettings = Pick<Settings, 'alertSilenceMinutes' | 'alertSampleSilenceDays'>;

/** Readings further apart than this are samples, each of which stands until the next. */
const SAMPLE_INTERVAL_SECONDS = 3 * HOUR_SECONDS;

function lastHeard({ latest, arrivedAt }: Sensor): number {
  return latest ? Math.max(latest.time, arrivedAt ?? -Infinity) : -Infinity;
}

export function faultOf(sensor: Sensor, settings: SilenceSettings, now: number): Fault | null {
  const leastSeconds = sensor.isSampled
    ? settings.alertSampleSilenceDays * DAY_SECONDS
    : settings.alertSilenceMinutes * MINUTE_SECONDS;

  if (now - lastHeard(sensor) > Math.max(leastSeconds, 3 * (sensor.intervalSeconds ?? 0))) {
    return 'silent';
  }
  return sensor.failingSince === null ? null : 'failing';
}

/** Whether its one reading is enough for an all clear by now, as the next may be a week away. */
export function hasSettled(sensor: Sensor, now: number): boolean {
  const isSlow = sensor.isSampled || (sensor.intervalSeconds ?? 0) > SAMPLE_INTERVAL_SECONDS;

  return isSlow && now - lastHeard(sensor) >= REARM_SECONDS;
}

/** What the passing of time does to an alert. */
export function takeTime(alert: Alert, sensor: Sensor, fault: Fault | null, now: number): Step {
  const { latest } = sensor;

  if (fault === null) {
    const isInside = latest && alert.inside_since !== null && placeOf(latest, alert) === 'inside';

    return isInside && hasSettled(sensor, now)
      ? allClear(latest)
      : { state: { ...stateOf(alert), fault } };
  }

  const kept = fault === 'unavailable' ? ARMED : stateOf(alert);
  const state = { ...kept, inside_since: null, fault, fault_told_at: alert.fault_told_at };

  // A sensor that fails on and off is reported once a day, and one that fails and then dies, once.
  const isKnown = {
    silent: alert.fault === 'failing',
    failing: alert.fault === 'silent' || now - (alert.fault_told_at ?? -Infinity) < DAY_SECONDS,
    unavailable: false,
  }[fault];
  if (isKnown || fault === alert.fault) return { state };

  const time = { silent: latest?.time, failing: sensor.failingSince, unavailable: null }[fault];
  return { state: { ...state, fault_told_at: now }, news: { kind: `sensor_${fault}`, time } };
}
