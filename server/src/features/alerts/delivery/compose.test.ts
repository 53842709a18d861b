import { toCanonical } from '@tern/shared/domain';
import { findParameterKind } from '../../parameters';
import { composeMail, composeSms } from './compose';

const NOW = Date.parse('2026-11-01T06:30Z') / 1000;
const USER = {
  unit_preference: null,
  temp_preference: null,
  time_zone_preference: null,
  unit_preferences: [],
};

function letter(event = {}, user = {}, rest = {}) {
  return {
    event: {
      alert: 'above_max_threshold',
      alert_name: 'Gale',
      alert_time: new Date(NOW * 1000).toISOString(),
      obs_dataset_id: 3,
      platform_name: 'North Crib',
      parameter_id: 12,
      parameter_name: 'Wind',
      parameter_standard_name: 'wind_speed',
      parameter_depth: null,
      value: 19.5,
      timestamp: NOW,
      min_threshold: null,
      max_threshold: (34 * 1852) / 3600,
      ...event,
    },
    user: { ...USER, ...user },
    timeZone: 'America/Detroit',
    language: 'en-US',
    siteUrl: 'https://lakes.example.org',
    unsubscribeUrl: 'https://lakes.example.org/stop',
    nowSeconds: NOW,
    ...rest,
  };
}

const text = (...args: Parameters<typeof letter>) => composeSms(letter(...args), 'Tern', false);

test('19.5 m/s is 37.90 kt, at a time with its zone', () => {
  expect(text()).toBe(
    'Tern: Wind is above 34 kt at North Crib. It read 37.90 kt on Nov 1, 2026, 1:30 am EST. ' +
      'https://lakes.example.org/data-console/3/parameter/12 Unsubscribe: https://lakes.example.org/stop',
  );
  expect(text({}, { time_zone_preference: 'utc' })).toMatch('6:30 am UTC');
});

test("units follow the user's choices, and without any their language", () => {
  const water = {
    parameter_standard_name: 'sea_water_temperature',
    parameter_depth: 5,
    value: 295.1,
    max_threshold: 294.15,
  };
  const own = { unit_preferences: [{ name: 'sea_water_temperature', value: 'celsius' }] };

  expect(text(water)).toMatch(/\(16 ft deep\) is above 69\.8 °F.*71\.51 °F/);
  expect(text(water, {}, { language: 'en-CA' })).toMatch(/\(5 m deep\) is above 21 °C/);
  expect(text(water, { temp_preference: 'celsius' })).toMatch('21.95 °C');
  expect(text(water, own)).toMatch('21.95 °C');
});

test('a value just past its limit does not read as the limit', () => {
  const knot = findParameterKind('wind_speed')!.configuration.units.find((u) => u.symbol === 'kt')!;

  expect(text({ value: toCanonical(34.003, knot) })).toMatch(
    'above 34 kt at North Crib. It read 34.003 kt',
  );
});

test('a limit of detection keeps its sign', () => {
  const toxin = { parameter_standard_name: 'microcystin', alert: 'all_clear', qualifier: '<' };
  const { units, preferred_imperial_unit_id: id } = findParameterKind('microcystin')!.configuration;
  const value = toCanonical(
    0.1,
    units.find((unit) => unit.id === id)!,
  );

  expect(text({ ...toxin, value, max_threshold: 16 * value })).toMatch(/below 1\.6 .* read <0\.1 /);
});

test('a notice says when it, or its reading, is late', () => {
  expect(text({}, {}, { nowSeconds: NOW + 600 })).not.toMatch(/late/i);
  expect(text({}, {}, { nowSeconds: NOW + 3600 })).toMatch('late: it was due on Nov 1, 2026, 1:30');
  expect(text({ timestamp: NOW - 5 * 3600 })).toMatch('late: the reading was taken 5 h ago');
});

test("a demo's notices are labelled", () => {
  const mail = composeMail(letter({ simulated: true }));

  expect(mail.subject).toMatch(/^\[Simulated\] /);
  expect(mail.paragraphs.at(-1)).toMatch('Its data is simulated');
  expect(text({ simulated: true })).toMatch('[Simulated]');
});
