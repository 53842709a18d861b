import { buildReadings, espHeading } from './readings';
import { toxinNote } from './toxin-note';

const unit = { id: 'ugl', symbol: 'µg/L', scale: 1, offset: 0 };

test.each([
  [{}, ''],
  [{ microcystin_is_estimate: 0, microcystin_lt_llod: 0, microcystin_gt_uloq: 0 }, ''],
  [
    { microcystin_lt_llod: 1, microcystin_is_estimate: 1, microcystin_llod: 0.005 },
    'Not detected: below the limit of detection. Detectable from 0.005 µg/L.',
  ],
  [
    { microcystin_is_estimate: 1, microcystin_lloq: 0.2 },
    'An estimate: detected, but not measured exactly. Measurable from 0.2 µg/L.',
  ],
  [{ microcystin_gt_uloq: 1 }, 'Too high to measure: the true level may be higher.'],
])('%j reads as %j', (meta, text) => {
  expect(toxinNote(meta, unit)).toBe(text);
});

describe('an ESP with a thermometer between its two intakes', () => {
  const rows = [
    ['microcystin', 1, null, 200],
    ['microcystin', 5, null, 200],
    ['microcystin_gt_uloq', 1, 0, 200],
    ['microcystin_gt_uloq', 5, 1, 100],
    ['sea_water_temperature', 3, null, 200],
  ];
  const readings = buildReadings(
    {
      parameters: rows.map(([standard_name, depth, parent_parameter_id], parameter_id) => ({
        parameter_id,
        standard_name,
        depth,
        parent_parameter_id,
      })),
      latest: rows.map(([, , , timestamp], parameter_id) => ({
        parameter_id,
        observations: [{ timestamp, value: 1, qartod: 1 }],
      })),
      configurations: rows.map(([standard_name, , parent]) => ({
        standard_name,
        display_name: { en: standard_name },
        preferred_metric_unit_id: unit.id,
        units: [unit],
        parent_standard_name: parent === null ? undefined : 'microcystin',
      })),
    },
    { system: 'metric', temperature: 'celsius' },
  );

  test('explains a sample by its own meta readings only', () => {
    expect(readings.map(({ note }) => note)).toEqual([
      expect.stringContaining('Too high'),
      undefined,
      undefined,
    ]);
  });

  test('names the intakes, and no other depth', () => {
    expect([1, 3, 5].map((depth) => espHeading(readings, depth))).toEqual([
      'SHALLOW',
      undefined,
      'DEEP',
    ]);
  });
});
