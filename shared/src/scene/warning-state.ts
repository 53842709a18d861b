import type { Weather, WeatherWarning } from '@tern/shared/contract';

/** What is known of one place's warnings. */
export interface WarningCheck {
  /** Named beside its warnings, where several places are checked. */
  place?: string;
  weather: Weather | undefined;
  /** When the reply came, in epoch seconds by this device's clock. */
  receivedAt: number;
  hasFailed: boolean;
}

export interface ShownWarning extends WeatherWarning {
  place?: string;
}

export interface WarningState {
  warnings: ShownWarning[];
  /** Why there may be others. */
  gap: string | undefined;
  isChecking: boolean;
  isSimulated: boolean;
}

/** An older reply cannot vouch that there are none. */
const TRUSTED_SECONDS = 600;

const NO_ANSWER = 'Warnings cannot be checked just now, and some may be in force. See weather.gov.';
const SEVERITIES = ['extreme', 'severe', 'moderate', 'minor', 'unknown'];

function listed({ weather, place }: WarningCheck): ShownWarning[] {
  const reply = weather?.warnings;
  const warnings = reply?.status === 'available' ? reply.in_force : reply?.last_known;

  return warnings?.map((warning) => ({ ...warning, place })) ?? [];
}

/** Whether the first makes the second needless: the same hazard, for all that is left of its span. */
function covers(first: ShownWarning, second: ShownWarning, nowSeconds: number): boolean {
  const startOf = ({ starts }: ShownWarning): number => Math.max(starts ?? 0, nowSeconds);
  const endOf = ({ ends }: ShownWarning): number => ends ?? Infinity;
  const isSameHazard =
    first.id === second.id || (first.place !== second.place && first.event === second.event);

  return isSameHazard && startOf(first) <= startOf(second) && endOf(first) >= endOf(second);
}

function gapOf({ weather, hasFailed, place }: WarningCheck): string | undefined {
  if (weather?.warnings.status === 'unavailable')
    return `${place ? `${place}: ` : ''}${weather.warnings.message}`;
  return hasFailed ? NO_ANSWER : undefined;
}

export function warningState(checks: readonly WarningCheck[], nowSeconds: number): WarningState {
  const all = checks.flatMap(listed).filter(({ ends }) => ends === null || ends > nowSeconds);

  return {
    warnings: all
      .filter(
        (warning, index) =>
          !all.slice(0, index).some((other) => covers(other, warning, nowSeconds)),
      )
      .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity)),
    gap: checks.map(gapOf).find(Boolean),
    isChecking: checks.some(
      ({ weather, receivedAt, hasFailed }) =>
        !hasFailed && (!weather || nowSeconds - receivedAt > TRUSTED_SECONDS),
    ),
    isSimulated: checks.some(({ weather }) => weather?.source === 'demo'),
  };
}

/** Red for what the service calls a warning or rates as severe, and amber for the rest. */
export function warningColors({ severity, event }: ShownWarning): { bg: string; color: string } {
  return severity === 'extreme' || severity === 'severe' || event.endsWith('Warning')
    ? { bg: '#FBE7E8', color: 'fail' }
    : { bg: 'suspectTint', color: 'suspectInk' };
}
