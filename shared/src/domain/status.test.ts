import { connectivity, platformStatus } from './status';

const clock = { nowSeconds: 1e9, cutoffHours: 24 };
const hoursAgo = (hours) => (hours === null ? null : 1e9 - hours * 3600);

test.each([
  ['moored_buoy', 'activated', 24, 'active'],
  ['moored_buoy', 'activated', 24.1, 'unavailable'],
  ['moored_buoy', 'activated', null, 'unavailable'],
  ['esp_site', 'activated', 200, 'active'],
  ['tower', 'deactivated', 0, 'unavailable'],
  ['tower', 'temporarily_unavailable', 0, 'unavailable'],
  ['glider', 'recovered', 0, 'recovered'],
  ['fixed', 'decommissioned', 0, 'decommissioned'],
  ['moored_buoy', 'testing', 0, 'inactive'],
  ['moored_buoy', null, 0, 'inactive'],
  ['sampling_location', 'activated', 900, 'sampling'],
])(
  'a %s that is %s and reported %s hours ago shows as %s',
  (platform_type, platform_event, hours, status) => {
    expect(
      platformStatus({ platform_type, platform_event, last_updated: hoursAgo(hours) }, clock),
    ).toBe(status);
  },
);

test.each([
  [24, 'Online'],
  [48, 'Delayed'],
  [49, 'Offline'],
  [null, 'Offline'],
])('a last reading %s hours ago is %s', (hours, label) =>
  expect(connectivity(hoursAgo(hours), 1e9)).toBe(label),
);
