import { returnPath } from './return-path';

test('a page of this site is returned to', () => {
  expect(returnPath('/map?lake=erie#top')).toBe('/map?lake=erie#top');
});

test.each([
  null,
  'https://example.org/map',
  '//example.org',
  '/\\example.org',
  '/.//example.org',
  'javascript:alert(1)',
  'http://[',
  '/login?next=/login',
])('%s leads to the home page', (next) => {
  expect(returnPath(next)).toBe('/');
});
