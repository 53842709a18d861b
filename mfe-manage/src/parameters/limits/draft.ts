import type { QartodLimits, QartodOverride } from '@tern/shared/contract';
import { LONGEST_FLAT_SECONDS, toCanonical, type Unit } from '@tern/shared/domain';
import {
  numbersOf,
  showNumber,
  unitOf,
  type Field,
  type Numbers,
  type Test,
  type TestKey,
} from './limits';

/** One test in the form. Only what was typed is held, so the other limits keep every digit. */
export interface TestDraft {
  isOn?: boolean;
  typed?: Partial<Record<string, string>>;
}

export type Draft = Partial<Record<TestKey, TestDraft>>;

/** By the key of the field. */
export type Errors = Partial<Record<string, string>>;

export interface Basis {
  limits: QartodLimits;
  unit: Unit;
}

export function isTestOn({ key }: Test, draft: Draft, { limits }: Basis): boolean {
  return draft[key]?.isOn ?? limits[key] !== undefined;
}

function storedText(test: Test, field: Field, { limits, unit }: Basis): string {
  const value = numbersOf(test.key, limits)?.[field.key];

  return value === undefined ? '' : showNumber(value, unitOf(field, unit));
}

export function textOf(test: Test, field: Field, draft: Draft, basis: Basis): string {
  return draft[test.key]?.typed?.[field.key] ?? storedText(test, field, basis);
}

function readNumbers(test: Test, draft: Draft, basis: Basis): Numbers {
  const entries = test.fields.map((field): [string, number | undefined] => {
    const text = textOf(test, field, draft, basis).trim();

    if (text === storedText(test, field, basis))
      return [field.key, numbersOf(test.key, basis.limits)?.[field.key]];
    if (text === '') return [field.key, undefined];

    const isNumber = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text);
    return [field.key, isNumber ? toCanonical(Number(text), unitOf(field, basis.unit)) : NaN];
  });

  return Object.fromEntries(entries);
}

function fieldError(
  { key, measure, isRequired }: Field,
  value: number | undefined,
): string | undefined {
  if (value === undefined) return isRequired ? 'This limit is required' : undefined;
  if (!Number.isFinite(value)) return 'Enter a number, such as 2.5';
  if (measure === 'duration' && value > LONGEST_FLAT_SECONDS) return 'Must be at most 168 h';
  if (key === 'tolerance') return value < 0 ? 'Must not be negative' : undefined;

  return measure !== 'value' && value <= 0 ? 'Must be above 0' : undefined;
}

function orderErrors(numbers: Numbers): Errors {
  const { fail_low: low, fail_high: high, fail_threshold: fail } = numbers;

  if (low === undefined || high === undefined) {
    const suspect = numbers.suspect_threshold ?? numbers.threshold;

    if ((suspect ?? fail) === undefined)
      return { suspect_threshold: 'Enter a limit, or turn the test off' };
    return (fail ?? Infinity) < (suspect ?? 0)
      ? { fail_threshold: 'Must not be below the suspect limit' }
      : {};
  }

  const { suspect_low = low, suspect_high = high } = numbers;
  const OUTSIDE = 'Must lie between the fail limits';

  if (low >= high) return { fail_high: 'Must be above the lower limit' };
  if (suspect_low < low || suspect_low > high) return { suspect_low: OUTSIDE };
  if (suspect_high < low || suspect_high > high) return { suspect_high: OUTSIDE };
  return suspect_low > suspect_high ? { suspect_high: 'Must be above the lower limit' } : {};
}

export function errorsOf(test: Test, draft: Draft, basis: Basis): Errors {
  if (!isTestOn(test, draft, basis)) return {};

  const numbers = readNumbers(test, draft, basis);
  const own = test.fields.flatMap((field): [string, string][] => {
    const error = fieldError(field, numbers[field.key]);

    return error ? [[field.key, error]] : [];
  });

  return own.length > 0 ? Object.fromEntries(own) : orderErrors(numbers);
}

function toLimits(key: TestKey, numbers: Numbers, { limits }: Basis): object {
  if (key === 'spike_test') {
    // A new spike test takes the defaults' method, which lets a front by.
    return { ...numbers, method: limits.spike_test ? limits.spike_test.method : 'differential' };
  }
  if (key !== 'gross_range_test') return numbers;

  const { fail_low, fail_high, suspect_low, suspect_high } = numbers;
  const isNarrowed = (suspect_low ?? suspect_high) !== undefined;

  return {
    fail_span: [fail_low, fail_high],
    suspect_span: isNarrowed ? [suspect_low ?? fail_low, suspect_high ?? fail_high] : undefined,
  };
}

/** The tests that a draft without errors changes. The others go on following their defaults. */
export function changesOf(tests: readonly Test[], draft: Draft, basis: Basis): QartodOverride {
  const entries = tests.flatMap((test): [TestKey, object | null][] => {
    const isOn = isTestOn(test, draft, basis);
    const isRetyped = test.fields.some(
      (field) => textOf(test, field, draft, basis).trim() !== storedText(test, field, basis),
    );

    if (isOn === isTestOn(test, {}, basis) && !(isOn && isRetyped)) return [];
    return [[test.key, isOn ? toLimits(test.key, readNumbers(test, draft, basis), basis) : null]];
  });

  return Object.fromEntries(entries);
}
