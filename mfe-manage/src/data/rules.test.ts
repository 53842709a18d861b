import type { ColumnReport, ImportResult, ParameterConfiguration } from '@tern/shared/contract';
import { readDepth, toColumn, withValues } from './mapping/column-choice';
import { between, findString, mapString } from './mapping/sensor-string';
import { longestStep, previewPath } from './upload/preview-shapes';
import { verdictOf } from './upload/verdict';

const WATER = {
  standard_name: 'sea_water_temperature',
  submerged: true,
  units: [{ id: 'celsius' }, { id: 'fahrenheit' }],
} as ParameterConfiguration;

const column = (name: string, read = {}) =>
  toColumn({ name, role: 'ignore', ...read } as ColumnReport, undefined, undefined, [WATER]);

test.each([
  [
    ['BattV', 'wtr_surface', 'wtr_1', 'wtr_10', 'do_1', 'do_2'],
    [1, 3],
  ],
  [
    ['a1', 'a2', 'T0.5m', 'T2m', 'T10m'],
    [2, 4],
  ],
  [
    ['air', 'wind'],
    [0, 0],
  ],
])('the string in %j is %j', (names, run) => {
  expect(findString(names)).toEqual(run);
});

test('a string that is listed from the bottom up gets its depths from the top down', () => {
  const columns = between([column('T1'), column('T2'), column('T3')], 2, 0);
  const string = { parameter: WATER, unit: 'celsius', firstDepthMeters: 0, spacingMeters: 0.1 };

  expect(mapString(columns, string)).toEqual({
    T3: { standard_name: WATER.standard_name, unit: 'celsius', depth: 0 },
    T2: { standard_name: WATER.standard_name, unit: 'celsius', depth: 0.1 },
    T1: { standard_name: WATER.standard_name, unit: 'celsius', depth: 0.2 },
  });
});

test('only a choice that contradicts the file overrules it', () => {
  const read = column('T', { role: 'value', standard_name: WATER.standard_name, unit: 'celsius' });

  expect(withValues(read, { unit: 'celsius', depth: 2 }).overrule).toBeUndefined();
  expect(withValues(read, { unit: 'fahrenheit' }).overrule).toBe(true);
});

test('a depth is a plain number, at or below the surface', () => {
  expect(['0', ' 1,5 ', '.5'].map(readDepth)).toEqual([0, 1.5, 0.5]);
  expect(['', '-1', '1e3', '5 m', '12000'].filter((text) => readDepth(text) !== undefined)).toEqual(
    [],
  );
});

test.each([
  ['every reading', [0, 1, 2, 5, 6, 10], 6, 'MLLLLM'],
  ['thinned readings', [0, 3, 4, 7, 8, 11, 36, 39, 40, 47], 24, 'MLLLLLMLLL'],
  ['one reading', [5], 1, 'M'],
])('the preview of %s breaks its line at a gap, and only there', (_, times, count, moves) => {
  const points = times.map((time): [number, number] => [time, 5]);
  const path = previewPath(points, [0, 100], [5, 5], longestStep(points, count));

  expect(path.match(/[ML]/g)).toEqual([...moves]);
});

test.each([
  [5, [], 'Checked. Nothing is stored until you import.'],
  [5, ['Batt'], 'The column Batt is not read. Nothing is stored until you import.'],
  [0, ['Batt', 'T2'], '2 columns are not read. The file holds nothing new.'],
  [0, [], 'The file holds nothing new.'],
])('a check that finds %d readings and leaves out %j says so', (accepted, unread, text) => {
  const columns = [
    { name: 'T', role: 'value' },
    ...unread.map((name) => ({ name, role: 'ignore' })),
  ];

  expect(verdictOf({ accepted, replaced: 0, columns } as ImportResult)).toBe(text);
});
