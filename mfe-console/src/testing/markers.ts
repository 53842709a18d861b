export const CLOCK = { nowSeconds: Date.parse('2026-07-10T12:00:00Z') / 1000, cutoffHours: 24 };

export const hoursAgo = (hours: number) => CLOCK.nowSeconds - hours * 3600;

export function markerOf(fields = {}) {
  return {
    obs_dataset_id: 7,
    org_platform_id: '45001',
    platform_name: 'Test Buoy',
    platform_type: 'moored_buoy',
    platform_event: 'activated',
    body_of_water: 'lake-erie',
    last_updated: hoursAgo(0),
    readings: {},
    ...fields,
  };
}
