import type { ForecastPoint } from '@tern/shared/contract';
import {
  GREAT_LAKES,
  KELVIN_AT_ZERO_CELSIUS,
  bearingOfFlow,
  type DirectionSense,
} from '@tern/shared/domain';
import type { Archive, Position } from './archive';
import { framesOf, isOldRun, newestIssue, type ByVariable } from './run';

function rounded(value: number, decimals: number): number | null {
  return Number.isNaN(value) ? null : Number(value.toFixed(decimals));
}

function bearing(east: number, north: number, sense: DirectionSense): number | null {
  const degrees = Number.isNaN(east + north) ? null : bearingOfFlow(east, north, sense);

  return degrees === null ? null : Math.round(degrees) % 360;
}

function toSeries(steps: ByVariable<number>[]): ForecastPoint['values'] {
  const full = steps.map((step) => ({
    temp: NaN,
    u: NaN,
    v: NaN,
    windU: NaN,
    windV: NaN,
    ...step,
  }));

  return {
    sea_water_temperature: full.map(({ temp }) => rounded(temp + KELVIN_AT_ZERO_CELSIUS, 2)),
    sea_water_speed: full.map(({ u, v }) => rounded(Math.hypot(u, v), 3)),
    sea_water_velocity_to_direction: full.map(({ u, v }) => bearing(u, v, 'toward')),
    wind_speed: full.map(({ windU, windV }) => rounded(Math.hypot(windU, windV), 2)),
    wind_from_direction: full.map(({ windU, windV }) => bearing(windU, windV, 'from')),
  };
}

/** The model's values at a position, over every hour that is held. */
export async function forecastAt(
  archive: Archive,
  { latitude, longitude }: Position,
  now: number,
): Promise<ForecastPoint> {
  const runs = await archive.runs(now);
  const place = { latitude, longitude, simulated: archive.simulated };

  for (const lake of GREAT_LAKES) {
    const frames = framesOf(runs, lake);
    const steps = await archive.values(lake, frames, place);
    if (!steps.some((step) => Object.keys(step).length > 0)) continue;

    return {
      ...place,
      lake,
      issued_at: newestIssue(frames),
      is_old: isOldRun(newestIssue(frames), now),
      timestamps: frames.map(({ time }) => time),
      values: toSeries(steps),
    };
  }

  const none = { lake: null, issued_at: null, is_old: false, timestamps: [] };
  return { ...place, ...none, values: toSeries([]) };
}
