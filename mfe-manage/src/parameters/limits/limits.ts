import type { QartodLimits } from '@tern/shared/contract';
import {
  HOUR_SECONDS,
  failsOnlyOnRange,
  fromCanonical,
  withSymbol,
  type Unit,
} from '@tern/shared/domain';
import type { Sensor } from '../use-sensors';

export type TestKey = keyof QartodLimits;

/** A test's limits side by side, under the keys of its fields, in canonical units. */
export type Numbers = Partial<Record<string, number>>;

export interface Field {
  key: string;
  label: string;
  /** A `step` is a rate, shown as the change in 10 minutes. */
  measure: 'value' | 'difference' | 'step' | 'duration';
  isRequired?: boolean;
}

export interface Test {
  key: TestKey;
  name: string;
  looksFor: string;
  fields: readonly Field[];
}

const STEP_SECONDS = 600;

const GROSS_RANGE: Test = {
  key: 'gross_range_test',
  name: 'Gross range',
  looksFor: 'A value that is out of bounds',
  fields: [
    { key: 'fail_low', label: 'Fail below', measure: 'value', isRequired: true },
    { key: 'fail_high', label: 'Fail above', measure: 'value', isRequired: true },
    { key: 'suspect_low', label: 'Suspect below', measure: 'value' },
    { key: 'suspect_high', label: 'Suspect above', measure: 'value' },
  ],
};

const NEIGHBOR_TESTS: readonly Test[] = [
  {
    key: 'spike_test',
    name: 'Spike',
    looksFor: 'A value that stands out from the readings on both sides',
    fields: [
      { key: 'suspect_threshold', label: 'Suspect over', measure: 'difference' },
      { key: 'fail_threshold', label: 'Fail over', measure: 'difference' },
    ],
  },
  {
    key: 'rate_of_change_test',
    name: 'Rate of change',
    looksFor: 'The change in 10 minutes',
    fields: [
      { key: 'threshold', label: 'Suspect over', measure: 'step', isRequired: true },
      { key: 'fail_threshold', label: 'Fail over', measure: 'step' },
    ],
  },
  {
    key: 'flat_line_test',
    name: 'Flat line',
    looksFor: 'A value that stands still',
    fields: [
      { key: 'suspect_threshold', label: 'Suspect after', measure: 'duration', isRequired: true },
      { key: 'fail_threshold', label: 'Fail after', measure: 'duration' },
      { key: 'tolerance', label: 'Still within', measure: 'difference', isRequired: true },
    ],
  },
];

/** The tests that can judge a sensor, with the limits that it may have. */
export function testsOf({
  parameter,
  configuration,
}: Pick<Sensor, 'parameter' | 'configuration'>): Test[] {
  if (parameter.profiling) return [GROSS_RANGE];

  const mayFail = !failsOnlyOnRange(configuration.standard_name, configuration.group_name);

  return [GROSS_RANGE, ...NEIGHBOR_TESTS].map((test) => ({
    ...test,
    fields: test.fields.filter(({ key }) => mayFail || key !== 'fail_threshold'),
  }));
}

/** How a field's numbers are shown. A difference has no offset: 1 K is 1.8 °F. */
export function unitOf({ measure }: Field, unit: Unit): Unit {
  if (measure === 'duration') return { id: 'hour', symbol: 'h', scale: HOUR_SECONDS, offset: 0 };
  if (measure === 'value') return unit;

  return { ...unit, scale: unit.scale / (measure === 'step' ? STEP_SECONDS : 1), offset: 0 };
}

/** Conversion leaves noise in the last digits, also around zero. */
export function showNumber(canonical: number, unit: Unit): string {
  return String(Number(Number(fromCanonical(canonical, unit).toFixed(9)).toPrecision(6)));
}

/** Undefined for a test that is off. A threshold of 0 is off too. */
export function numbersOf(key: TestKey, limits: QartodLimits): Numbers | undefined {
  const test = limits[key];
  if (!test) return undefined;

  if ('fail_span' in test) {
    const [fail_low, fail_high] = test.fail_span.toSorted((a, b) => a - b);
    const [suspect_low, suspect_high] = test.suspect_span?.toSorted((a, b) => a - b) ?? [];

    return { fail_low, fail_high, suspect_low, suspect_high };
  }
  return Object.fromEntries(
    Object.entries(test).filter(
      (entry): entry is [string, number] =>
        typeof entry[1] === 'number' && (entry[1] > 0 || entry[0] === 'tolerance'),
    ),
  );
}

/** 'The change in 10 minutes. Suspect over 10.8 °F.' */
export function describeLimits(test: Test, limits: QartodLimits, unit: Unit): string {
  const numbers = numbersOf(test.key, limits);
  if (!numbers) return 'This test is off.';

  const parts = test.fields.flatMap((field) => {
    const value = numbers[field.key];
    const own = unitOf(field, unit);

    return value === undefined
      ? []
      : `${field.label.toLowerCase()} ${withSymbol(showNumber(value, own), own)}`;
  });

  return `${test.looksFor}: ${parts.join(', ')}.`;
}
