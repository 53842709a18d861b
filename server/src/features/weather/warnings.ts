import { weatherWarning, type WeatherWarning } from '@tern/shared/contract';

const SEVERITIES = weatherWarning.shape.severity.options;

export function bySeverity(a: WeatherWarning, b: WeatherWarning): number {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}

/** Those that have not run out, most severe first. Of two with one id, the first is kept. */
export function stillInForce(warnings: WeatherWarning[], now: number): WeatherWarning[] {
  return warnings
    .filter(({ id }, index) => warnings.findIndex((other) => other.id === id) === index)
    .filter(({ ends }) => ends === null || ends > now)
    .sort(bySeverity);
}
