import { toPin } from '@tern/shared/scene';

export const CLOCK = { nowSeconds: 1_800_000_000, cutoffHours: 24 };
const FAHRENHEIT = {
  id: 'fahrenheit',
  symbol: '°F',
  scale: 5 / 9,
  offset: (459.67 * 5) / 9,
};

export function water(kelvin: number, { ageHours = 0.5, flag = 1, intervalSeconds = 600 } = {}) {
  return { water: [1, CLOCK.nowSeconds - ageHours * 3600, kelvin, flag, intervalSeconds] };
}

/** An active buoy in Lake Michigan, with no reading unless it is given one. */
export function pin(id: number, fields = {}, unit = FAHRENHEIT) {
  const platform = {
    obs_dataset_id: id,
    platform_id: id,
    organization_id: 1,
    org_platform_id: `B${id}`,
    platform_name: `Buoy ${id}`,
    platform_type: 'moored_buoy',
    platform_event: 'activated',
    body_of_water: 'lake-michigan',
    longitude: -87,
    latitude: 43,
    last_updated: CLOCK.nowSeconds,
    readings: {},
    ...fields,
  };

  return toPin(platform, unit, CLOCK);
}
