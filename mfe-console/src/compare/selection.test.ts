import fc from 'fast-check';
import { markerOf } from '../testing/markers';
import { datasetIdsOf, readSelection } from './selection';

const FLEET = [
  markerOf({ obs_dataset_id: 1, org_platform_id: '4' }),
  markerOf({ obs_dataset_id: 2, org_platform_id: '45029' }),
  markerOf({ obs_dataset_id: 3, org_platform_id: 'BUFN6' }),
  markerOf({ obs_dataset_id: 4, org_platform_id: 'pier' }),
];

test.each([
  [null, [], ''],
  ['3,1', [3, 1], ''],
  [' 2, ,2,45029,bufn6,', [2, 3], ''],
  ['4', [4], ''],
  ['1,99,<b>,2', [1, 2], 'No platform has the ID “99” or “<b>”.'],
  ['1e0,0x2,-3', [], 'No platform has the ID “1e0” or “0x2” or “-3”.'],
  ['4,3,2,1', [4, 3, 2], 'Only the first 3 of 4 platforms are compared.'],
])('ids=%s compares %j', (list, ids, problem) => {
  const { platforms, problems } = readSelection(list, FLEET);

  expect(datasetIdsOf(platforms)).toEqual(ids);
  expect(problems.join(' ')).toBe(problem);
});

test('no list gives more than three platforms, or one twice', () => {
  const id = fc.oneof(fc.string(), fc.constantFrom('1', '2', '3', '4', 'PIER', '45029'));

  fc.assert(
    fc.property(fc.array(id), (ids) => {
      const { platforms } = readSelection(ids.join(','), FLEET);

      expect(platforms).toEqual([...new Set(platforms)].slice(0, 3));
    }),
  );
});
