import { changesOf, errorsOf } from './draft';
import { describeLimits, testsOf } from './limits';

const FAHRENHEIT = { id: 'fahrenheit', symbol: '°F', scale: 5 / 9, offset: 273.15 - 160 / 9 };
const limits = {
  gross_range_test: { fail_span: [268.15, 313.15123456789] },
  spike_test: { suspect_threshold: 4, fail_threshold: 7, method: 'average' },
  rate_of_change_test: { threshold: 0.01 },
};
const basis = { limits, unit: FAHRENHEIT };
const sensor = (group_name, profiling = false) => ({
  parameter: { profiling },
  configuration: { standard_name: 'any', group_name },
});
const tests = testsOf(sensor('water_temperature'));

test('limits read in the user’s unit, and a difference takes no offset', () => {
  expect(tests.map((one) => describeLimits(one, limits, FAHRENHEIT).split(': ').at(-1))).toEqual([
    'fail below 23 °F, fail above 104.002 °F.',
    'suspect over 7.2 °F, fail over 12.6 °F.',
    'suspect over 10.8 °F.',
    'This test is off.',
  ]);
});

test('only changed tests are sent, and limits that were not typed keep every digit', () => {
  const draft = {
    gross_range_test: { typed: { suspect_low: '32' } },
    spike_test: { typed: { suspect_threshold: '7.2' } },
    rate_of_change_test: { isOn: false },
    flat_line_test: { isOn: true, typed: { suspect_threshold: '2', tolerance: '0.9' } },
  };

  expect(changesOf(tests, draft, basis)).toEqual({
    gross_range_test: {
      fail_span: limits.gross_range_test.fail_span,
      suspect_span: [expect.closeTo(273.15, 9), 313.15123456789],
    },
    rate_of_change_test: null,
    flat_line_test: { suspect_threshold: 7200, tolerance: 0.5 },
  });
});

test.each([
  [0, { fail_low: '' }, 'fail_low', 'required'],
  [0, { fail_low: '1,5' }, 'fail_low', 'a number'],
  [0, { fail_low: '200' }, 'fail_high', 'above the lower'],
  [0, { suspect_high: '200' }, 'suspect_high', 'between'],
  [0, { suspect_low: '60', suspect_high: '50' }, 'suspect_high', 'above the lower'],
  [1, { suspect_threshold: '', fail_threshold: '' }, 'suspect_threshold', 'turn the test off'],
  [1, { fail_threshold: '1' }, 'fail_threshold', 'below the suspect'],
  [2, { threshold: '0' }, 'threshold', 'above 0'],
  [3, { suspect_threshold: '169', tolerance: '0' }, 'suspect_threshold', '168'],
])('test %i refuses %j at %s', (index, typed, field, words) => {
  const draft = { [tests[index].key]: { isOn: true, typed } };

  expect(errorsOf(tests[index], draft, basis)).toEqual({ [field]: expect.stringContaining(words) });
});

test('wind is offered no other way to fail than its range, and a profile no other test', () => {
  const keys = testsOf(sensor('wind')).flatMap(({ fields }) => fields.map(({ key }) => key));

  expect(keys).not.toContain('fail_threshold');
  expect(testsOf(sensor('water_temperature', true))).toHaveLength(1);
});
