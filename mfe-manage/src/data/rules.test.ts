import type { ColumnReport, ParameterConfiguration } from '@tern/shared/contract';
import { readDepth, toColumn, withValues } from './mapping/column-choice';
import { between, findString, mapString } from './mapping/sensor-string';
import { previewPath } from './upload/preview-shapes';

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

test('the preview breaks its line at a gap, and draws a lone point', () => {
  const points = [0, 1, 2, 3, 100].map((time): [number, number] => [time, 5]);

  expect(previewPath(points, [0, 100], [5, 5], true).match(/[ML]/g)).toEqual([...'MLLLM']);
});
