import type { HealthAlerts } from '@tern/shared/contract';
import { HOUR_SECONDS, METERS_PER_FOOT, type UnitSystem } from '@tern/shared/domain';

export type LimitKey = 'silence' | 'battery' | 'station';

/** A check that has a number. Its bounds and its first offer are in the API's unit. */
export interface Limit {
  symbol: string;
  /** The API's units in one of those that are shown. */
  scale: number;
  least: number;
  most: number;
  offered: number;
}

export function limitsIn(system: UnitSystem): Record<LimitKey, Limit> {
  const distance =
    system === 'imperial'
      ? { symbol: 'ft', scale: METERS_PER_FOOT, offered: 1500 * METERS_PER_FOOT }
      : { symbol: 'm', scale: 1, offered: 500 };

  return {
    silence: {
      symbol: 'hours',
      scale: HOUR_SECONDS,
      least: 600,
      most: 366 * 24 * HOUR_SECONDS,
      offered: 6 * HOUR_SECONDS,
    },
    battery: { symbol: 'volts', scale: 1, least: 0.1, most: 1000, offered: 11.5 },
    station: { ...distance, least: 10, most: 1_000_000 },
  };
}

export function savedLimits(saved: HealthAlerts): Record<LimitKey, number | null> {
  return {
    silence: saved.silent_after_seconds,
    battery: saved.min_battery_volts,
    station: saved.station?.radius_meters ?? null,
  };
}

export function showLimit(value: number, { scale }: Limit): string {
  return String(Number((value / scale).toPrecision(6)));
}

/** The value in the API's unit, or what is wrong with the text. */
export function readLimit(text: string, { symbol, scale, least, most }: Limit): number | string {
  const value = /^\s*(\d+\.?\d*|\.\d+)\s*$/.test(text) ? Number(text) * scale : NaN;
  if (value >= least && value <= most) return value;

  const lowest = Math.ceil((least / scale) * 100) / 100;
  return `Enter ${lowest} to ${Math.floor(most / scale).toLocaleString('en-US')} ${symbol}`;
}
