import { FLAG } from '@tern/shared/domain';
import { describeLimits } from '../wording';
import { canonicalLimits, findProblem, parseLimit, rangeIn } from './limits';
import { describeOutlook } from './outlook';

const FOOT = { id: 'foot', symbol: 'ft', scale: 0.3048, offset: 0 };
const KNOT = { id: 'knot', symbol: 'kt', scale: 1852 / 3600, offset: 0 };
const FAHRENHEIT = { id: 'fahrenheit', symbol: '°F', scale: 5 / 9, offset: (459.67 * 5) / 9 };
const NOW = 1_800_000_000;

const bounded = (threshold_min, threshold_max) => ({ alerts: { threshold_min, threshold_max } });
const draft = (above?: string, below?: string) => ({
  above: { isOn: above !== undefined, text: above ?? '99' },
  below: { isOn: below !== undefined, text: below ?? '99' },
});

test.each([FOOT, KNOT, FAHRENHEIT])('every slider step in $symbol reads back as itself', (unit) => {
  const steps = Array.from({ length: 12_001 }, (_, index) => `${(index - 4000) / 100}`);
  const readBack = (text: string) =>
    describeLimits(
      { max_threshold: canonicalLimits(draft(text), unit).above, min_threshold: null },
      unit,
    );

  expect(steps.filter((text) => readBack(text) !== `above ${text} ${unit.symbol}`)).toEqual([]);
});

test('a slider stays inside the range, and keeps an end that is a round number', () => {
  expect(rangeIn(bounded(0, 10), FOOT)).toEqual({ min: 0, max: 32.8 });
  expect(rangeIn(bounded(233.15, 318.15), FAHRENHEIT)).toEqual({ min: -40, max: 113 });
  expect(rangeIn(bounded(0, null), FOOT)).toEqual({ min: 0, max: Infinity });
});

test.each([
  [' 3 ', 3],
  ['0', 0],
  ['.5', 0.5],
  ['2,5', 2.5],
  ['−4', -4],
  ...['', '1,000', '3 ft', '1e3', '0x10', 'Infinity', '1.2.3'].map((text) => [text, undefined]),
])('%j is read as %s', (text, value) => {
  expect(parseLimit(text)).toBe(value);
});

test.each([
  [undefined, undefined, 'At least one threshold value is required'],
  ['', undefined, 'Max threshold is required'],
  ['3', ' ', 'Min threshold is required'],
  ['high', undefined, 'Max threshold must be a number, such as 2.5'],
  ['33', undefined, 'Max threshold must be at most 32.8 ft'],
  [undefined, '-1', 'Min threshold must be at least 0 ft'],
  ['2', '3', 'Max threshold cannot be less than min threshold value'],
  ['3', '3', undefined],
  ['0', undefined, undefined],
])('above %j and below %j: %s', (above, below, message) => {
  expect(findProblem(draft(above, below), { min: 0, max: 32.8 }, FOOT)?.message).toBe(message);
});

test.each([
  ['inside', {}, { above: 2, below: 0.5 }, undefined],
  ['on the limit', {}, { above: 1 }, undefined],
  ['over', {}, { above: 0.9 }, 'already above'],
  ['under', {}, { below: 1.1 }, 'already below'],
  ['under a limit of detection', { qualifier: '<' }, { above: 0.9 }, undefined],
  ['over a limit of detection', { qualifier: '>' }, { above: 1 }, 'already above'],
  ['on a converted limit', { value: 0.9144 }, { below: 3 * FOOT.scale }, undefined],
  ['failed', { qartod: FLAG.fail }, { above: 0.9 }, 'failed quality control'],
  ['old', { timestamp: NOW - 86_400 }, { above: 0.9 }, 'is old, and already above'],
])('a latest reading that is %s', (_name, change, limits, words) => {
  const reading = { value: 1, qartod: FLAG.pass, timestamp: NOW, intervalSeconds: 600, ...change };

  expect(describeOutlook(reading, limits, NOW)).toEqual(words && expect.stringContaining(words));
});
