import { acceptedEncoding } from './accepted-encoding';

it.each([
  [undefined, undefined],
  ['identity', undefined],
  ['gzip, deflate, br', 'br'],
  ['GZIP', 'gzip'],
  ['br;q=0, gzip;q=0.05', 'gzip'],
  ['br; q=0.000, gzip;q=0', undefined],
])('answers Accept-Encoding: %s with %s', (header, encoding) => {
  const request = { headers: { 'accept-encoding': header } };

  expect(acceptedEncoding(request, ['br', 'gzip'])).toBe(encoding);
});
