import { formatFileSize } from '@tern/shared/domain';
import { readCatalogState } from './catalog-state';

test.each([
  ['', { text: '', filters: [], sort: 'recent' }],
  ['search=a', { text: '', sort: 'recent' }],
  ['search=ab', { text: 'ab', sort: 'relevance' }],
  ['search=ab&sort=oldest', { sort: 'oldest' }],
  ['sort=relevance', { sort: 'recent' }],
  ['filters=lake-erie,,nonsense,org-34,lake-erie', { filters: ['lake-erie', 'org-34'] }],
])('the address %j is read as %j', (query, state) => {
  expect(readCatalogState(new URLSearchParams(query))).toMatchObject(state);
});

test.each([
  [1, false, '1 byte'],
  [999, false, '999 bytes'],
  [12_345, false, '12.3 kB'],
  [999_999, false, '1 MB'],
  [1_249_000, true, 'about 1.2 MB'],
])('%d bytes (estimated: %s) read as %s', (size_bytes, size_is_estimate, text) => {
  expect(formatFileSize({ size_bytes, size_is_estimate })).toBe(text);
});
