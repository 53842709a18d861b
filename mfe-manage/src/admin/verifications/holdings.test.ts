import type { GroupVerification } from '@tern/shared/contract';
import { holdings } from './holdings';

test.each([
  [0, 0, 'no platforms or datasets'],
  [1, 0, '1 platform'],
  [0, 2, '2 datasets'],
  [7, 1, '7 platforms and 1 dataset'],
])('%i platforms and %i datasets read as %s', (platform_count, dataset_count, words) => {
  expect(holdings({ platform_count, dataset_count } as GroupVerification)).toBe(words);
});
