import { readSeriesIds, withSeriesIds } from './series-ids';

const pairs = ({ ids }) => ids.map((id) => `${id.obsDatasetId}:${id.parameterId}`).join(' ');

test.each([
  [null, null, '', 0],
  ['1,1,2', '10,11,20', '1:10 1:11 2:20', 0],
  ['1,1', '10,10', '1:10', 0],
  ['1,2', '10', '1:10', 1],
  ['x,2,3,0', '10,20,1e3,40', '2:20', 1],
  ['1,99999999999', '10,20', '1:10', 1],
  ['1,1,1,1', '1,2,3,4', '1:1 1:2 1:3', 1],
])(
  'datasets %s and parameters %s give "%s" and %d problems',
  (datasets, parameters, expected, problemCount) => {
    const read = readSeriesIds(datasets, parameters, 3);

    expect(pairs(read)).toBe(expected);
    expect(read.problems).toHaveLength(problemCount);
  },
);

test('changing the series keeps the period', () => {
  const query = new URLSearchParams('datasetIds=1&parameterIds=2&period=Custom');

  expect(String(withSeriesIds(query, []))).toBe('period=Custom');
  expect(String(withSeriesIds(query, [{ obsDatasetId: 3, parameterId: 4 }]))).toBe(
    'period=Custom&datasetIds=3&parameterIds=4',
  );
});
